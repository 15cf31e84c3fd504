import type { Clip } from "../../core/sound.ts";
import type { SpeakerFiles } from "../../core/speech-models.ts";
import { startThread } from "../thread.ts";
import type { MouthService } from "./mouth.worker.ts";
import { sentencesOf } from "./sentences.ts";

export type Mouth = Readonly<{
  synthesise(text: string, signal: AbortSignal): AsyncIterable<Clip>;
  close(): Promise<void>;
}>;

/** Piper, on its own thread. */
export async function startMouth(files: SpeakerFiles, speed: number): Promise<Mouth> {
  const thread = await startThread<MouthService>("mouth", files);
  return {
    async *synthesise(text, signal) {
      for (const sentence of sentencesOf(text)) {
        if (signal.aborted) return;
        const clip = await thread.use().speak(sentence, speed);
        if (!signal.aborted) yield clip;
      }
    },
    close: thread.close,
  };
}
