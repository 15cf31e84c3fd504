import { joined } from "../../core/sound.ts";
import type { ActivityMemory } from "./activity.ts";
import type { Ear } from "./ear.ts";
import { frameLength } from "./frames.ts";

/** `endsKeyword` is Porcupine's word, where it is in use. */
export type Frame = Readonly<{ samples: Float32Array; speechChance: number; endsKeyword: boolean }>;

/** Cuts a stream of sound, in pieces of any length, into frames that are marked with their chance of speech. */
export function frameCutter(ear: Ear) {
  let rest: Float32Array = new Float32Array();
  let memory: ActivityMemory | undefined;

  return async (samples: Float32Array): Promise<Frame[]> => {
    const sound = joined([rest, samples]);
    rest = sound;
    if (sound.length < frameLength) return [];
    const frames = Array.from({ length: Math.floor(sound.length / frameLength) }, (_, index) =>
      sound.slice(index * frameLength, (index + 1) * frameLength),
    );
    rest = sound.subarray(frames.length * frameLength);
    const marks = await ear.use().mark(frames, memory);
    memory = marks.memory;
    return frames.map((samples, index) => ({
      samples,
      speechChance: marks.chances[index] ?? 0,
      endsKeyword: marks.keywordEnds[index] ?? false,
    }));
  };
}
