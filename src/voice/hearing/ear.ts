import type { HearingModels } from "../../core/speech-models.ts";
import type { VoiceSettings } from "../../core/voice-settings.ts";
import { startThread, type Thread } from "../thread.ts";
import type { EarService, EarSetup } from "./ear.worker.ts";
import type { Grammar } from "./vocabulary.ts";

/** The activity detector and the recogniser, on their own thread. The caller keeps the state, so a restart loses none. */
export type Ear = Thread<EarService>;

/** With settings that hold a Porcupine key, it listens for the wake phrase that way too. */
export function startEar(models: HearingModels, grammar: Grammar, settings?: VoiceSettings): Promise<Ear> {
  const porcupine = settings?.porcupineKey
    ? { key: settings.porcupineKey, phrase: settings.wakePhrase, keywordFile: settings.porcupineKeyword }
    : undefined;
  return startThread<EarService>("ear", { models, grammar, porcupine } satisfies EarSetup);
}
