import type { Point } from "../core/geometry.ts";

/** A whole drag stays within the tenth of a second in which Stop must take effect. */
export const dragStepMs = 12;

/** Apps start a drag only after some movement, and find the place to drop only after some movement over it. */
export function dragPath(from: Point, to: Point): Point[] {
  const along = (part: number) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
  return [along(0.2), along(0.5), along(0.9), { x: to.x + 1, y: to.y }, to, to];
}
