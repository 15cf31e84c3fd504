import { readFile } from "node:fs/promises";
import { Tensor } from "onnxruntime-node";
import type { RecogniserFiles } from "../../core/speech-models.ts";
import { partOf, readModel, withFirstRows } from "../onnx-graph.ts";
import { floatsOf, integers, openSession } from "../session.ts";
import { openScorer, readVocabulary } from "./decoder.ts";
import { bands, createLogMel } from "./log-mel.ts";
import { rank } from "./search.ts";

/** The log-probability that a sound begins with a phrase, by a model that has been told to expect it. */
export type SecondOpinion = (samples: Float32Array, phrase: string) => Promise<number>;

/** Four seconds, where the published encoder takes thirty. */
const frames = 400;
const textTokens = 50_258;
const earlierText = 50_361;
/** Start, English, transcribe, no timestamps. */
const task = [50_258, 50_259, 50_359, 50_363];

/** Unlike Moonshine, Whisper can be shown earlier words. A name among them is no longer a rare word to it. */
export async function loadWhisper(files: RecogniserFiles, threads: number): Promise<SecondOpinion> {
  const { graph, withGraph } = readModel(await readFile(files.encoder));
  const shortened = withFirstRows(graph, "embed_positions.weight", frames / 2);
  const encoder = await openSession(withGraph(partOf(shortened, { to: "last_hidden_state" })), threads);
  const decoder = await openScorer(files.decoder, threads);
  const vocabulary = await readVocabulary(files.tokenizer);
  const logMelOf = createLogMel(frames);

  /** The longest piece first. Letters that no piece holds are left out. */
  function tokensOf(text: string): number[] {
    for (let length = text.length; length > 0; length--) {
      const token = vocabulary.get(text.slice(0, length).replaceAll(" ", "Ġ"));
      if (token !== undefined) return [token, ...tokensOf(text.slice(length))];
    }
    return text ? tokensOf(text.slice(1)) : [];
  }

  async function chanceOf(states: Tensor, prompt: readonly number[], tokens: readonly number[]): Promise<number> {
    const input_ids = integers([...prompt, ...tokens], [1, prompt.length + tokens.length]);
    const { logits } = await decoder.run({ encoder_hidden_states: states, input_ids });
    return tokens.reduce((sum, token, at) => {
      const start = (prompt.length - 1 + at) * (logits?.dims[2] ?? 0);
      const row = floatsOf(logits).subarray(start, start + textTokens);
      return sum + (row[token] ?? -Infinity) - rank(row).logTotal;
    }, 0);
  }

  return async (samples, phrase) => {
    const { last_hidden_state } = await encoder.run({
      input_features: new Tensor(logMelOf(samples), [1, bands, frames]),
    });
    const states = new Tensor(floatsOf(last_hidden_state), last_hidden_state?.dims);
    const written = ` ${phrase.normalize("NFD").replace(/(?<!\S)[a-z]/g, (letter) => letter.toUpperCase())}`;
    return chanceOf(states, [earlierText, ...tokensOf(`${written}.`), ...task], tokensOf(written));
  };
}
