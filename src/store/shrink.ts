import { createWriteStream } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { headerFor, type Weight, weightsIn } from "../core/weights.ts";

/** Processors without VNNI add two products in 16 bits, which a full byte would overflow. */
const largest = 63;

const isMatrix = (name: string, { shape }: Weight) => shape.length === 2 && !name.includes("positions");

/**
 * Copies a safetensors file at a quarter of its size. Each matrix is transposed and rounded to a byte a value, and the
 * scale of each of its columns goes in `NAME.scale`. The same file always gives the same bytes.
 */
export async function shrink(source: string, target: string, signal: AbortSignal): Promise<void> {
  await using file = await open(source);
  await pipeline(shrunk(file), createWriteStream(target), { signal });
}

async function* shrunk(file: FileHandle): AsyncIterable<Uint8Array> {
  const weights = [...(await weightsIn(file))];
  yield headerFor(
    weights.flatMap(([name, weight]): [string, Omit<Weight, "start">][] => {
      if (!isMatrix(name, weight)) return [[name, weight]];
      const [rows = 0, columns = 0] = weight.shape;
      return [
        [name, { type: "I8", shape: [columns, rows], bytes: rows * columns }],
        [`${name}.scale`, { type: "F32", shape: [rows], bytes: rows * 4 }],
      ];
    }),
  );
  for (const [name, weight] of weights) {
    const values = new Float32Array(weight.bytes / 4);
    await file.read({ buffer: values, position: weight.start });
    const parts = isMatrix(name, weight) ? rounded(values, weight.shape[0] ?? 0) : [values];
    for (const { buffer } of parts) yield new Uint8Array(buffer);
  }
}

function rounded(values: Float32Array, rows: number): [Int8Array, Float32Array] {
  const [bytes, scales] = [new Int8Array(values.length), new Float32Array(rows)];
  const columns = values.length / rows;
  for (let row = 0; row < rows; row++) {
    let most = Number.MIN_VALUE;
    for (let at = row * columns; at < (row + 1) * columns; at++) most = Math.max(most, Math.abs(values[at] ?? 0));
    scales[row] = most / largest;
    for (let column = 0; column < columns; column++)
      bytes[column * rows + row] = Math.floor(((values[row * columns + column] ?? 0) / most) * largest + 0.5);
  }
  return [bytes, scales];
}
