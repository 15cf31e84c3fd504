import { readFile } from "node:fs/promises";
import { Tensor } from "onnxruntime-node";
import { phonemize } from "phonemizer";
import { z } from "zod";
import type { Clip } from "../../core/sound.ts";
import type { SpeakerFiles } from "../../core/speech-models.ts";
import { floatsOf, integers, openSession } from "../session.ts";

const configSchema = z.object({
  audio: z.object({ sample_rate: z.number() }),
  espeak: z.object({ voice: z.string() }),
  inference: z.object({ length_scale: z.number() }),
  phoneme_id_map: z.record(z.string(), z.array(z.number())),
});

export type Piper = Readonly<{ speak(sentence: string, speed: number): Promise<Clip> }>;

export async function loadPiper(files: SpeakerFiles, threads: number): Promise<Piper> {
  const config = configSchema.parse(JSON.parse(await readFile(files.config, "utf8")));
  const session = await openSession(files.model, threads);
  const idsOf = (symbol: string) => config.phoneme_id_map[symbol] ?? [];
  const padded = (symbol: string) => (idsOf(symbol).length > 0 ? [...idsOf(symbol), ...idsOf("_")] : []);

  return {
    async speak(sentence, speed) {
      const phonemes = await phonemesOf(sentence, config.espeak.voice);
      const ids = [...[...`^${phonemes}`].flatMap(padded), ...idsOf("$")];
      const { output } = await session.run({
        input: integers(ids, [1, ids.length]),
        input_lengths: integers([ids.length], [1]),
        // With both kinds of noise at zero, the same words always make the same sound.
        scales: new Tensor(Float32Array.of(0, config.inference.length_scale / speed, 0)),
      });
      return { samples: floatsOf(output), sampleRateHz: config.audio.sample_rate };
    },
  };
}

/** The phonemizer drops punctuation, which Piper needs for its pauses and its tune, so each clause goes alone. */
async function phonemesOf(sentence: string, language: string): Promise<string> {
  const clauses: string[] = [];
  for (const clause of sentence.split(/(?<=[,;:.!?])\s+/)) {
    const mark = /[,;:.!?]$/.exec(clause)?.[0] ?? "";
    clauses.push((await phonemize(clause, language)).join(" ") + mark);
  }
  return clauses.join(" ").normalize("NFD");
}
