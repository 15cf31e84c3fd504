import * as z from "zod";

// Coordinates are physical pixels on the whole desktop. They are negative left of or above the main display.
export const pointSchema = z.object({ x: z.number(), y: z.number() });
export const rectSchema = pointSchema.extend({ width: z.number(), height: z.number() });

export type Point = Readonly<z.infer<typeof pointSchema>>;
export type Rect = Readonly<z.infer<typeof rectSchema>>;

export const centreOf = ({ x, y, width, height }: Rect): Point => ({
  x: Math.floor(x + width / 2),
  y: Math.floor(y + height / 2),
});

export const areaOf = ({ width, height }: Rect): number => width * height;

export const contains = (rect: Rect, { x, y }: Point): boolean =>
  x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

export const grow = ({ x, y, width, height }: Rect, by: number): Rect => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

export function intersect(a: Rect, b: Rect): Rect | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function union(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  const height = Math.max(a.y + a.height, b.y + b.height) - y;
  return { x, y, width, height };
}

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

/** `rect`, on whole pixels, moved as little as brings it inside `outer`. */
export const keptWithin = (outer: Rect, rect: Rect): Rect => ({
  ...rect,
  x: clamp(Math.round(rect.x), outer.x, outer.x + outer.width - rect.width),
  y: clamp(Math.round(rect.y), outer.y, outer.y + outer.height - rect.height),
});

/** What is left of `rect` once every cover is cut out of it, as pieces that do not overlap. */
export function subtract(rect: Rect, covers: readonly Rect[]): Rect[] {
  return covers.reduce<Rect[]>((pieces, cover) => pieces.flatMap((piece) => cutOut(piece, cover)), [rect]);
}

function cutOut(rect: Rect, cover: Rect): Rect[] {
  const hole = intersect(rect, cover);
  if (!hole) return [rect];
  const right = hole.x + hole.width;
  const bottom = hole.y + hole.height;
  return [
    { ...rect, height: hole.y - rect.y },
    { ...rect, y: bottom, height: rect.y + rect.height - bottom },
    { ...hole, x: rect.x, width: hole.x - rect.x },
    { ...hole, x: right, width: rect.x + rect.width - right },
  ].filter((piece) => areaOf(piece) > 0);
}
