import type { SpeakerFiles } from "../../core/speech-models.ts";
import { inferenceThreads } from "../session.ts";
import { serve } from "../thread.ts";
import { loadPiper } from "./piper.ts";

async function load(files: SpeakerFiles) {
  const piper = await loadPiper(files, inferenceThreads);
  await piper.perform(await piper.compose("Hi.", 1), 0, 1);
  return piper;
}

export type MouthService = Awaited<ReturnType<typeof load>>;

await serve(load);
