import { type InferenceSession, Tensor } from "onnxruntime-node";
import { joined } from "../../core/sound.ts";
import type { RecogniserFiles } from "../../core/speech-models.ts";
import { floatsOf, integers, openSession, rowOf } from "../session.ts";
import { openDecoder, readVocabulary } from "./decoder.ts";
import type { Choice, Drafts, SpeechModel } from "./speech-model.ts";
import { createSpeller } from "./spelling.ts";

const startToken = 1;
const endToken = 2;

type Tensors = Readonly<Record<string, Tensor>>;

export async function loadMoonshine(files: RecogniserFiles, threads: number): Promise<SpeechModel> {
  const encoder = await openSession(files.encoder, threads);
  const decoder = await openDecoder(files.decoder, threads);
  const pieces = await readPieces(files.tokenizer);
  const emptyCache = emptyCacheOf(decoder);

  async function decode(inputs: Tensors, tokens: readonly number[], cached: boolean): Promise<Drafts> {
    const { logits, ...present } = await decoder.run({
      ...inputs,
      input_ids: integers(tokens, [tokens.length, 1]),
      use_cache_branch: new Tensor("bool", [cached]),
    });

    function extend(choices: readonly Choice[]): Promise<Drafts> {
      const next = { ...inputs };
      for (const [output, tensor] of Object.entries(present)) {
        const input = output.replace("present", "past_key_values");
        if (output.includes(".decoder.")) next[input] = pickRows(tensor, choices);
        // Attention over the sound is worked out in the first step, and all rows share it.
        else if (!cached) next[input] = tensor;
      }
      const chosen = choices.map(({ token }) => token);
      return decode(next, chosen, true);
    }
    return { logits: tokens.map((_, row) => rowOf(logits, row)), extend };
  }

  return {
    async begin(samples) {
      const { last_hidden_state } = await encoder.run({ input_values: new Tensor(samples, [1, samples.length]) });
      const states = new Tensor(floatsOf(last_hidden_state), last_hidden_state?.dims);
      return decode({ ...emptyCache, encoder_hidden_states: states }, [startToken], false);
    },
    pieces,
    endToken,
    tokensFor: createSpeller(pieces),
  };
}

const pickRows = (tensor: Tensor, choices: readonly Choice[]): Tensor =>
  new Tensor(joined(choices.map(({ row }) => rowOf(tensor, row))), tensor.dims.with(0, choices.length));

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
  const pieces: string[] = [];
  for (const [piece, token] of await readVocabulary(tokenizerFile)) {
    pieces[token] = /^<.+>$/.test(piece) ? "" : piece.replaceAll("▁", " ");
  }
  return pieces;
}
