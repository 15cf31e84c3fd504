import type { Point } from "../core/geometry.ts";

const stepsOnTheWay = 10;
const stepsOverTheTarget = 8;

/** Apps start a drag only after some movement, and find the place to drop only after some movement over it. */
export function dragPath(from: Point, to: Point): Point[] {
  const along = (part: number) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
  return [
    ...Array.from({ length: stepsOnTheWay }, (_, step) => along((step + 1) / stepsOnTheWay)),
    ...Array.from({ length: stepsOverTheTarget }, (_, step) => ({ x: to.x + ((step + 1) % 2), y: to.y })),
  ];
}
