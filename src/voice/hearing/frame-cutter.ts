import { levelOf, watchForQuiet } from "../../core/quiet.ts";
import { joined } from "../../core/sound.ts";
import type { ActivityMemory } from "./activity.ts";
import type { Ear } from "./ear.ts";
import { frameLength } from "./frames.ts";

/** `endsKeyword` is Porcupine's word, where it is in use. */
export type Frame = Readonly<{ samples: Float32Array; speechChance: number; endsKeyword: boolean }>;

/** About 50 dB below full scale. In a louder room, a soft voice may be no louder than the noise. */
const loudestHush = 0.07;

/** Cuts a stream of sound, in pieces of any length, into frames that are marked with their chance of speech. */
export function frameCutter(ear: Ear) {
  let rest: Float32Array = new Float32Array();
  let memory: ActivityMemory | undefined;
  const isQuietAt = watchForQuiet();

  /** The detector is most of the engine's work in a still room, and is spared that. */
  function needsDetector(frame: Float32Array): boolean {
    const level = levelOf(frame);
    return !isQuietAt(level) || level > loudestHush;
  }

  return async (samples: Float32Array): Promise<Frame[]> => {
    const sound = joined([rest, samples]);
    rest = sound;
    if (sound.length < frameLength) return [];
    const frames = Array.from({ length: Math.floor(sound.length / frameLength) }, (_, index) =>
      sound.slice(index * frameLength, (index + 1) * frameLength),
    );
    rest = sound.subarray(frames.length * frameLength);
    const examined = frames.filter(needsDetector);
    const marks = examined.length > 0 ? await ear.use().mark(examined, memory) : undefined;
    memory = marks?.memory ?? memory;
    const places = new Map(examined.map((frame, index) => [frame, index]));
    return frames.map((samples) => ({
      samples,
      speechChance: marks?.chances[places.get(samples) ?? -1] ?? 0,
      endsKeyword: marks?.keywordEnds[places.get(samples) ?? -1] ?? false,
    }));
  };
}
