import type { HearingModels } from "../../core/speech-models.ts";
import { inferenceThreads } from "../session.ts";
import { serve } from "../thread.ts";
import { type ActivityMemory, loadActivityDetector } from "./activity.ts";
import { silence } from "./frames.ts";
import { loadMoonshine } from "./moonshine.ts";
import { onDemand } from "./on-demand.ts";
import { loadPorcupine, type PorcupineSetup } from "./porcupine.ts";
import { createRecogniser } from "./recogniser.ts";
import { type Grammar, noVocabulary } from "./vocabulary.ts";
import { loadWhisper } from "./whisper.ts";

export type EarSetup = Readonly<{ models: HearingModels; grammar: Grammar; porcupine: PorcupineSetup | undefined }>;

/** The checker is four times the recogniser's size, and opens in a moment. */
const checkerIdleMs = 60_000;

async function load({ models, grammar, porcupine }: EarSetup) {
  const endsKeyword = porcupine && loadPorcupine(porcupine);
  const detectActivity = await loadActivityDetector();
  const { checker } = models;
  const withChecker = checker && onDemand(() => loadWhisper(checker, inferenceThreads), checkerIdleMs);
  const recogniser = createRecogniser(await loadMoonshine(models.recogniser, inferenceThreads), grammar, withChecker);
  // As dictation, which is searched only once.
  await recogniser.recognise(silence(500), { ...noVocabulary, marks: [] });
  return {
    ...recogniser,
    mark: async (frames: readonly Float32Array[], memory?: ActivityMemory) => ({
      ...(await detectActivity(frames, memory)),
      keywordEnds: endsKeyword ? frames.map(endsKeyword) : [],
    }),
  };
}

export type EarService = Awaited<ReturnType<typeof load>>;

await serve(load);
