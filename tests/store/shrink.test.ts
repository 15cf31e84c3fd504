import { createHash } from "node:crypto";
import { mkdtemp, open, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test } from "vitest";
import { headerFor, weightsIn } from "../../src/core/weights.ts";
import { download } from "../../src/store/download.ts";
import { shrink } from "../../src/store/shrink.ts";

const never = new AbortController().signal;
let folder: string;
let source: string;
let target: string;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "sayso-shrink-"));
  [source, target] = [join(folder, "model"), join(folder, "small")];
});
afterEach(() => rm(folder, { recursive: true }));

async function writeWeights(tensors: Record<string, [number[], number[]]>) {
  const all = Object.entries(tensors);
  const header = headerFor(all.map(([name, [shape, { length }]]) => [name, { type: "F32", shape, bytes: length * 4 }]));
  await writeFile(source, [header, ...all.map(([, [, values]]) => Float32Array.from(values))]);
}

async function readWeights(path: string) {
  const file = await open(path);
  const weights = await weightsIn(file).finally(() => file.close());
  const { buffer } = new Uint8Array(await readFile(path));
  return (name: string) => {
    const { type, shape, start, bytes } = weights.get(name);
    return { shape, values: [...new (type === "I8" ? Int8Array : Float32Array)(buffer.slice(start, start + bytes))] };
  };
}

const pinned = async (file: string) => {
  const contents = await readFile(file);
  return { file, bytes: contents.length, sha256: createHash("sha256").update(contents).digest("hex") };
};

test("a matrix comes back transposed, to within half a step, and all else exactly", async () => {
  const sixValues = fc.array(fc.integer({ min: -999, max: 999 }), { minLength: 6, maxLength: 6 });
  await fc.assert(
    fc.property(sixValues, async (values) => {
      await writeWeights({ matrix: [[2, 3], values], bias: [[6], values], positions: [[2, 3], values] });
      await shrink(source, target, never);
      const read = await readWeights(target);
      const [matrix, scales] = [read("matrix"), read("matrix.scale").values];
      expect([matrix.shape, read("bias").values, read("positions").values]).toEqual([[3, 2], values, values]);
      for (const [at, value] of values.entries()) {
        const row = Math.floor(at / 3);
        const restored = matrix.values[(at % 3) * 2 + row] * scales[row];
        expect(Math.abs(restored - value)).toBeLessThanOrEqual(scales[row] * 0.501);
      }
    }),
    { seed: 1, numRuns: 40, examples: [[[0, 0, 0, 1, 2, 3]]] },
  );
});

test("only a verified copy is kept, and the original stays until there is one", async () => {
  await writeWeights({
    matrix: [
      [2, 2],
      [1, 2, 3, 4],
    ],
  });
  await shrink(source, target, never);
  const [original, shrunk] = [await pinned(source), await pinned(target)];
  const pull = (pin) => download({ ...original, url: "not an address", shrunk: pin }, () => {}, never);
  await writeFile(target, "damaged");

  await expect(pull({ ...shrunk, sha256: "0" })).rejects.toThrow(/came out wrong/);
  expect(await readdir(folder)).toContain("model");
  await pull(shrunk);
  await pull(shrunk);
  expect(await readdir(folder)).toEqual(["small"]);
  expect(await pinned(target)).toEqual(shrunk);
});
