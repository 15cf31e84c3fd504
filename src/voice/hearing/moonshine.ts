import { readFile } from "node:fs/promises";
import { type InferenceSession, Tensor } from "onnxruntime-node";
import type { RecogniserFiles } from "../../core/speech-models.ts";
import { floatsOf, integers, openSession } from "../session.ts";

const startToken = 1;
export const endToken = 2;

/** A transcript in the making. It never changes, so several continuations can branch from one. */
export type Draft = Readonly<{
  tokens: readonly number[];
  /** The logits for the next token. */
  next: Float32Array;
  /** The token with the highest of them. */
  best: number;
  append(token: number): Promise<Draft>;
}>;

export type Moonshine = Readonly<{
  /** Encodes 16 kHz sound and gives its empty transcript. */
  begin(samples: Float32Array): Promise<Draft>;
  /** The text of each token. Those that begin a word begin with a space. */
  pieces: readonly string[];
}>;

type Tensors = Readonly<Record<string, Tensor>>;

export async function loadMoonshine(files: RecogniserFiles, threads: number): Promise<Moonshine> {
  const encoder = await openSession(files.encoder, threads);
  const decoder = await openSession(files.decoder, threads);
  const emptyCache = emptyCacheOf(decoder);

  async function decode(sound: Tensors, cache: Tensors, tokens: readonly number[]): Promise<Draft> {
    const cached = tokens.length > 0;
    const { logits, ...present } = await decoder.run({
      ...sound,
      ...cache,
      input_ids: integers([tokens.at(-1) ?? startToken], [1, 1]),
      use_cache_branch: new Tensor("bool", [cached]),
    });
    const nextCache = { ...cache };
    for (const [name, tensor] of Object.entries(present)) {
      // Attention over the sound is worked out in the first step; later steps return placeholders for it.
      if (!cached || name.includes(".decoder.")) nextCache[name.replace("present", "past_key_values")] = tensor;
    }
    const next = floatsOf(logits);
    return { tokens, next, best: indexOfMost(next), append: (token) => decode(sound, nextCache, [...tokens, token]) };
  }

  return {
    async begin(samples) {
      const { last_hidden_state } = await encoder.run({ input_values: new Tensor(samples, [1, samples.length]) });
      const states = new Tensor(floatsOf(last_hidden_state), last_hidden_state?.dims);
      return decode({ encoder_hidden_states: states }, emptyCache, []);
    },
    pieces: await readPieces(files.tokenizer),
  };
}

function emptyCacheOf(decoder: InferenceSession): Tensors {
  const cache: Record<string, Tensor> = {};
  for (const input of decoder.inputMetadata) {
    if (!input.isTensor || !input.name.startsWith("past_key_values")) continue;
    const [, heads, , width] = input.shape;
    cache[input.name] = new Tensor(new Float32Array(), [1, Number(heads), 0, Number(width)]);
  }
  return cache;
}

/** Control tokens and raw bytes, such as <s> and <0xE2>, have no text. */
async function readPieces(tokenizerFile: string): Promise<string[]> {
  const vocabulary: Record<string, number> = JSON.parse(await readFile(tokenizerFile, "utf8")).model.vocab;
  const pieces: string[] = [];
  for (const [piece, token] of Object.entries(vocabulary)) {
    pieces[token] = /^<.+>$/.test(piece) ? "" : piece.replaceAll("▁", " ");
  }
  return pieces;
}

function indexOfMost(values: Float32Array): number {
  let most = 0;
  for (let index = 1; index < values.length; index++) if ((values[index] ?? 0) > (values[most] ?? 0)) most = index;
  return most;
}
