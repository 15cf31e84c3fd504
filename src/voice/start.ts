import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../core/errors.ts";
import type { SpeechModels } from "../core/speech-models.ts";
import { startEar } from "./hearing/ear.ts";
import { frameMs } from "./hearing/frames.ts";
import { Listener, type ListenerParts } from "./hearing/listener.ts";
import type { Grammar } from "./hearing/vocabulary.ts";
import { keepMemoryTrimmed } from "./memory.ts";
import { startMouth } from "./speaking/mouth.ts";
import type { Hearing, Sentence, Voice } from "./voice.ts";

export type VoiceParts = Omit<ListenerParts, "ear" | "report"> & Readonly<{ models: SpeechModels; grammar: Grammar }>;

/** The listener's clock stops with the microphone, and a person may talk on. */
const longestSequelMs = 3000;

function withoutLeadIn(sentence: Sentence): Sentence {
  const firstSound = sentence.samples.findIndex((sample) => Math.abs(sample) > 0.004);
  return { ...sentence, samples: sentence.samples.slice(Math.max(0, firstSound)) };
}

/** Resolves once the models are warm. */
export async function startVoice({ models, grammar, ...parts }: VoiceParts): Promise<Voice> {
  const { settings } = parts;
  const starting = [startEar(models, grammar, settings), startMouth(models.speaker, settings.speed)] as const;
  const [ear, mouth] = await Promise.all(starting).catch(async (error) => {
    await Promise.allSettled(starting.map(async (part) => (await part).close()));
    throw error;
  });

  const stopTrimming = await keepMemoryTrimmed();
  const subscribers = new Set<(hearing: Hearing) => void>();
  const report = (hearing: Hearing) => {
    for (const subscriber of subscribers) subscriber(hearing);
  };
  const listener = new Listener({ ...parts, ear, report });

  // The listener may lag behind the microphone, so everything reaches it in the order in which it happened.
  let queue = Promise.resolve();
  const inTurn = (step: () => void | Promise<void>) => {
    queue = queue.then(step).catch((error) => report({ type: "problem", text: messageOf(error) }));
  };

  return {
    hear: (samples) => inTurn(() => listener.hear(samples)),
    wake: () => inTurn(() => listener.wake()),
    overhear: (what) =>
      inTurn(() => {
        listener.overhearing = what;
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
    async *synthesise(text, signal) {
      const deadline = performance.now() + longestSequelMs;
      let isFirst = true;
      for await (const sentence of mouth.synthesise(text, signal)) {
        while (listener.awaitsSequel && performance.now() < deadline && !signal.aborted) await sleep(frameMs);
        yield isFirst ? withoutLeadIn(sentence) : sentence;
        isFirst = false;
      }
    },
    async close() {
      subscribers.clear();
      stopTrimming();
      await Promise.all([ear.close(), mouth.close()]);
    },
  };
}
