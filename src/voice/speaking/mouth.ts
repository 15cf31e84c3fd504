import type { Clip } from "../../core/sound.ts";
import type { SpeakerFiles } from "../../core/speech-models.ts";
import { startThread } from "../thread.ts";
import type { Voice } from "../voice.ts";
import type { MouthService } from "./mouth.worker.ts";
import { readable } from "./readable.ts";
import { sentencesOf } from "./sentences.ts";

export type Mouth = Pick<Voice, "synthesise" | "close">;

/** Sayso says the same few short things all day, so the latest of them are kept. */
const mostKept = 24;
const longestKept = 50;
/** The length of a sentence's first part. Only the first sentence has a person waiting for it. */
const openingFrames = 32;
const laterFrames = 256;

/** Piper, on its own thread. */
export async function startMouth(files: SpeakerFiles, speed: number): Promise<Mouth> {
  const thread = await startThread<MouthService>("mouth", files);
  const kept = new Map<string, readonly Clip[]>();

  /** Each part is twice as long as the one before, and is made while that plays. */
  async function* partsOf(text: string, firstFrames: number): AsyncIterable<Clip> {
    const score = await thread.use().compose(text, speed);
    for (let from = 0, length = firstFrames; from < score.frames; length *= 2) {
      const to = from + length * 2 > score.frames ? score.frames : from + length;
      yield await thread.use().perform(score, from, to);
      from = to;
    }
  }

  function keep(text: string, clips: readonly Clip[]): void {
    kept.delete(text);
    if (text.length <= longestKept) kept.set(text, clips);
    for (const oldest of [...kept.keys()].slice(0, -mostKept)) kept.delete(oldest);
  }

  return {
    async *synthesise(words, signal) {
      for (const [at, text] of [...sentencesOf(readable(words))].entries()) {
        const clips: Clip[] = [];
        if (signal.aborted) return;
        for await (const clip of kept.get(text) ?? partsOf(text, at === 0 ? openingFrames : laterFrames)) {
          if (signal.aborted) return;
          clips.push(clip);
          yield { ...clip, text };
        }
        keep(text, clips);
      }
    },
    close: thread.close,
  };
}
