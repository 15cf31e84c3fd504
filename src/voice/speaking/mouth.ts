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

/** Piper, on its own thread. */
export async function startMouth(files: SpeakerFiles, speed: number): Promise<Mouth> {
  const thread = await startThread<MouthService>("mouth", files);
  const kept = new Map<string, Clip>();

  async function clipOf(text: string): Promise<Clip> {
    const clip = kept.get(text) ?? (await thread.use().speak(text, speed));
    kept.delete(text);
    if (text.length <= longestKept) kept.set(text, clip);
    for (const oldest of [...kept.keys()].slice(0, -mostKept)) kept.delete(oldest);
    return clip;
  }

  return {
    async *synthesise(words, signal) {
      for (const text of sentencesOf(readable(words))) {
        if (signal.aborted) return;
        const clip = await clipOf(text);
        if (!signal.aborted) yield { ...clip, text };
      }
    },
    close: thread.close,
  };
}
