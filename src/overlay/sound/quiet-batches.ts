import { joined } from "../../core/sound.ts";

/** Half a second. */
const mostHeld = 16;
/** Longer than any silence that ends a request, which must be timed as it passes. */
const framesAfterSound = 75;
/** Sound is this many times the level of the room, which is taken to rise slowly unless a frame shows it lower. */
const soundAbove = 2;
const risePerFrame = 1.005;
const faintest = 0.005;

/**
 * Passes frames on at once while there is sound, and several together in a quiet room, where waking the engine for each
 * would cost more than its work. None is dropped.
 */
export function inQuietBatches(send: (samples: Float32Array) => void): (frame: Float32Array) => void {
  const held: Float32Array[] = [];
  let roomLevel = Infinity;
  let quietFrames = 0;
  return (frame) => {
    const level = Math.max(faintest, Math.hypot(...frame));
    quietFrames = level > roomLevel * soundAbove ? 0 : quietFrames + 1;
    roomLevel = Math.min(level, roomLevel * risePerFrame);
    held.push(frame);
    if (quietFrames < framesAfterSound || held.length >= mostHeld) send(joined(held.splice(0)));
  };
}
