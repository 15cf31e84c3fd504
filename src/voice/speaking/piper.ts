import { readFile } from "node:fs/promises";
import { Tensor } from "onnxruntime-node";
import { z } from "zod";
import { type Clip, joined } from "../../core/sound.ts";
import type { SpeakerFiles } from "../../core/speech-models.ts";
import { partOf, readModel } from "../onnx-graph.ts";
import { floatsOf, integers, openSession, unprepared } from "../session.ts";
import { phonemesOf } from "./phonemes.ts";

const configSchema = z.object({
  audio: z.object({ sample_rate: z.number() }),
  espeak: z.object({ voice: z.string() }),
  inference: z.object({ length_scale: z.number() }),
  phoneme_id_map: z.record(z.string(), z.array(z.number())),
});

/** A sentence before it is sound: a row of `frames` values for each channel. A frame lasts about 12 ms. */
export type Score = Readonly<{ values: Float32Array; frames: number }>;

/** Most of the work is in `perform`, so speech can start once a sentence's first frames have been through it. */
export type Piper = Readonly<{
  compose(sentence: string, speed: number): Promise<Score>;
  /** The sound of those frames, just as it is in the sound of them all. */
  perform(score: Score, from: number, to: number): Promise<Clip>;
}>;

/** How many frames on each side of one bear on its sound. */
const reach = 14;

export async function loadPiper(files: SpeakerFiles, threads: number): Promise<Piper> {
  const config = configSchema.parse(JSON.parse(await readFile(files.config, "utf8")));
  const { composer, vocoder, seam } = await openHalves(files.model, threads);
  const idsOf = (symbol: string) => config.phoneme_id_map[symbol] ?? [];
  const padded = (symbol: string) => (idsOf(symbol).length > 0 ? [...idsOf(symbol), ...idsOf("_")] : []);

  return {
    async compose(sentence, speed) {
      const phonemes = await phonemesOf(sentence, config.espeak.voice);
      const ids = [...[...`^${phonemes}`].flatMap(padded), ...idsOf("$")];
      const { [seam]: score } = await composer.run({
        input: integers(ids, [1, ids.length]),
        input_lengths: integers([ids.length], [1]),
        // With both kinds of noise at zero, the same words always make the same sound.
        scales: new Tensor(Float32Array.of(0, config.inference.length_scale / speed, 0)),
      });
      return { values: floatsOf(score), frames: score?.dims.at(-1) ?? 0 };
    },

    async perform({ values, frames }, from, to) {
      const [start, end] = [Math.max(0, from - reach), Math.min(frames, to + reach)];
      const rows = Array.from({ length: values.length / frames }, (_, row) =>
        values.subarray(row * frames + start, row * frames + end),
      );
      const sound = floatsOf(
        (await vocoder.run({ [seam]: new Tensor(joined(rows), [1, rows.length, end - start]) })).output,
      );
      const sampleAt = (frame: number) => ((frame - start) * sound.length) / (end - start);
      return { samples: sound.slice(sampleAt(from), sampleAt(to)), sampleRateHz: config.audio.sample_rate };
    },
  };
}

async function openHalves(file: string, threads: number) {
  const { graph, withGraph } = readModel(await readFile(file));
  const [seam] = graph.nodes.find(({ inputs }) => inputs.includes("dec.conv_pre.weight"))?.inputs ?? [];
  if (!seam) throw new Error(`${file} is not a Piper voice`);
  const composer = await openSession(withGraph(partOf(graph, { to: seam })), threads, unprepared);
  const vocoder = await openSession(withGraph(partOf(graph, { from: seam, to: "output" })), threads);
  return { composer, vocoder, seam };
}
