import type { SpeakerFiles } from "../../core/speech-models.ts";
import { inferenceThreads } from "../session.ts";
import { serve } from "../thread.ts";
import { loadPiper } from "./piper.ts";

async function load(files: SpeakerFiles) {
  const piper = await loadPiper(files, inferenceThreads);
  await piper.perform(await piper.compose("Hi.", 1), 0, 1);
  // The phonemizer is three times slower until it has run for a while. That need not hold up the launch.
  setTimeout(() => piper.compose("This is the window that you asked for, with two buttons.", 1), 1000).unref();
  return piper;
}

export type MouthService = Awaited<ReturnType<typeof load>>;

await serve(load);
