import type { Ear } from "./ear.ts";
import { frameCutter } from "./frame-cutter.ts";
import { Utterance } from "./utterance.ts";
import type { Vocabulary } from "./vocabulary.ts";

const gapMs = 800;

/** All the words in a stream of 16 kHz sound. Only the utterance in hand is held in memory. */
export async function transcribeSound(
  ear: Ear,
  sound: AsyncIterable<Float32Array> | Iterable<Float32Array>,
  vocabulary: Vocabulary,
): Promise<string> {
  const cut = frameCutter(ear);
  const utterance = new Utterance();
  const texts: string[] = [];
  const recognise = async (samples: Float32Array) => texts.push((await ear.use().recognise(samples, vocabulary)).text);

  for await (const samples of sound) {
    for (const frame of await cut(samples)) {
      utterance.add(frame);
      if (utterance.isTooLong) await recognise(utterance.cut());
      if (utterance.silenceMs < gapMs) continue;
      if (!utterance.isBlip) await recognise(utterance.sound);
      utterance.clear();
    }
  }
  if (!utterance.isBlip) await recognise(utterance.sound);
  return texts.filter(Boolean).join(" ");
}
