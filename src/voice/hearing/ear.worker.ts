import type { RecogniserFiles } from "../../core/speech-models.ts";
import { inferenceThreads } from "../session.ts";
import { serve } from "../thread.ts";
import { loadActivityDetector } from "./activity.ts";
import { silence } from "./frames.ts";
import { endToken, loadMoonshine } from "./moonshine.ts";
import { createRecogniser } from "./recogniser.ts";

async function load(files: RecogniserFiles) {
  const model = await loadMoonshine(files, inferenceThreads);
  const warmUp = await model.begin(silence(1000));
  await warmUp.extend([{ row: 0, token: endToken }]);
  return { ...createRecogniser(model), detectActivity: await loadActivityDetector() };
}

export type EarService = Awaited<ReturnType<typeof load>>;

await serve(load);
