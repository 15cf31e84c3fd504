import { levelOf, watchForQuiet } from "../../core/quiet.ts";
import { joined } from "../../core/sound.ts";

/** Half a second. */
const mostHeld = 16;

/**
 * Passes frames on at once while there is sound, and several together in a quiet room, where waking the engine for each
 * would cost more than its work. None is dropped.
 */
export function inQuietBatches(send: (samples: Float32Array) => void): (frame: Float32Array) => void {
  const held: Float32Array[] = [];
  const isQuietAt = watchForQuiet();
  return (frame) => {
    held.push(frame);
    if (!isQuietAt(levelOf(frame)) || held.length >= mostHeld) send(joined(held.splice(0)));
  };
}
