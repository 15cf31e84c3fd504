/** Longer than any silence that ends a request, which must be timed as it passes. */
const framesAfterSound = 75;
/** Sound is this many times the level of the room, which is taken to rise slowly unless a frame shows it lower. */
const soundAbove = 2;
const risePerFrame = 1.005;
const faintest = 0.005;

export const levelOf = (frame: Float32Array): number => Math.hypot(...frame);

/** Is given each frame's level in turn, and tells whether nothing has risen above the room's own sound for a while. */
export function watchForQuiet(): (level: number) => boolean {
  let roomLevel = Infinity;
  let quietFrames = 0;
  return (given) => {
    const level = Math.max(faintest, given);
    quietFrames = level > roomLevel * soundAbove ? 0 : quietFrames + 1;
    roomLevel = Math.min(level, roomLevel * risePerFrame);
    return quietFrames >= framesAfterSound;
  };
}
