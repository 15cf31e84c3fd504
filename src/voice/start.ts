import { messageOf } from "../core/errors.ts";
import type { SpeechModels } from "../core/speech-models.ts";
import type { VoiceSettings } from "../core/voice-settings.ts";
import { startEar } from "./hearing/ear.ts";
import { Listener } from "./hearing/listener.ts";
import type { Grammar } from "./hearing/vocabulary.ts";
import { keepMemoryTrimmed } from "./memory.ts";
import { startMouth } from "./speaking/mouth.ts";
import type { Completeness, Hearing, Voice } from "./voice.ts";

export type VoiceParts = Readonly<{
  models: SpeechModels;
  settings: VoiceSettings;
  grammar: Grammar;
  names: readonly string[];
  judgeCompleteness(text: string): Completeness;
}>;

/** Resolves once the models are warm. */
export async function startVoice({ models, settings, grammar, names, judgeCompleteness }: VoiceParts): Promise<Voice> {
  const starting = [
    startEar(models.recogniser, grammar, settings),
    startMouth(models.speaker, settings.speed),
  ] as const;
  const [ear, mouth] = await Promise.all(starting).catch(async (error) => {
    await Promise.allSettled(starting.map(async (part) => (await part).close()));
    throw error;
  });

  const stopTrimming = await keepMemoryTrimmed();
  const subscribers = new Set<(hearing: Hearing) => void>();
  const report = (hearing: Hearing) => {
    for (const subscriber of subscribers) subscriber(hearing);
  };
  const listener = new Listener({ ear, settings, names, judgeCompleteness, report });

  // The listener may lag behind the microphone, so everything reaches it in the order in which it happened.
  let queue = Promise.resolve();
  const inTurn = (step: () => void | Promise<void>) => {
    queue = queue.then(step).catch((error) => report({ type: "problem", text: messageOf(error) }));
  };

  return {
    hear: (samples) => inTurn(() => listener.hear(samples)),
    wake: () => inTurn(() => listener.wake()),
    overhear: (on) =>
      inTurn(() => {
        listener.overhearing = on;
      }),
    expect(names) {
      if (names.length > 0) listener.names = names;
    },
    ignore(sentence) {
      let end = () => {};
      inTurn(() => {
        end = listener.ignore(sentence);
      });
      return () => inTurn(() => end());
    },
    onHearing(subscriber) {
      subscribers.add(subscriber);
      return () => subscribers.delete(subscriber);
    },
    synthesise: mouth.synthesise,
    async close() {
      subscribers.clear();
      stopTrimming();
      await Promise.all([ear.close(), mouth.close()]);
    },
  };
}
