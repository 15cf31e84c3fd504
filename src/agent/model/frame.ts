import { intersect, keptWithin, type Point, type Rect, union } from "../../core/geometry.ts";
import type { Display } from "../../core/screen.ts";

/** How a model names a point: in thousandths of the picture's width and height, or in its pixels. */
export type Coordinates = "thousandths" | "pixels";

/** A picture of `width` by `height` pixels that shows `area` of the desktop, which is in physical pixels. */
export type Frame = Readonly<{ area: Rect; width: number; height: number }>;

export const quarters = ["top-left", "top-right", "bottom-left", "bottom-right"] as const;
export type Quarter = (typeof quarters)[number];

/** Models cut a picture into patches of this size. A server that had to resize to fit them would shift the pixels. */
export const patchPixels = 28;

/** The area of a display that holds these parts, grown to whole patches so that it seldom needs resizing. */
export function areaAround(parts: readonly Rect[], { bounds, scale }: Display): Rect {
  const shown = parts.flatMap((part) => intersect(part, bounds) ?? []);
  if (shown.length === 0) return bounds;
  const { x, y, width, height } = shown.reduce(union);
  const patch = patchPixels * scale;
  const grown = (length: number, most: number) => Math.min(most, Math.ceil(Math.ceil(length / patch) * patch));
  return keptWithin(bounds, { x, y, width: grown(width, bounds.width), height: grown(height, bounds.height) });
}

/** A quarter with a margin, so that what lies on the dividing line is whole in it. */
export function quarterOf({ x, y, width, height }: Rect, quarter: Quarter): Rect {
  const size = { width: Math.ceil(width * 0.55), height: Math.ceil(height * 0.55) };
  return {
    x: quarter.endsWith("left") ? x : x + width - size.width,
    y: quarter.startsWith("top") ? y : y + height - size.height,
    ...size,
  };
}

/** The frame for an area of a display with that scale: no sharper than 1x, within `maxPixels`, in whole patches. */
export function frameOf(area: Rect, scale: number, maxPixels: number): Frame {
  const zoom = Math.min(1 / scale, Math.sqrt(maxPixels / (area.width * area.height)));
  const fit = (length: number) => Math.max(1, Math.floor((length * zoom) / patchPixels)) * patchPixels;
  return { area, width: fit(area.width), height: fit(area.height) };
}

/** The physical pixel that a point of the picture shows. A point outside the picture has none. */
export function toDesktop(
  { area, width, height }: Frame,
  { x, y }: Point,
  coordinates: Coordinates,
): Point | undefined {
  const [across, down] = coordinates === "pixels" ? [x / width, y / height] : [x / 1000, y / 1000];
  if (!(across >= 0 && across <= 1 && down >= 0 && down <= 1)) return undefined;
  return {
    x: area.x + Math.min(area.width - 1, Math.floor(across * area.width)),
    y: area.y + Math.min(area.height - 1, Math.floor(down * area.height)),
  };
}

/** The point that two numbers give, or the middle of the box that four give. */
export function pointFrom(numbers: readonly number[]): Point | undefined {
  const [x1, y1, x2 = x1, y2 = y1] = numbers;
  if (x1 === undefined || y1 === undefined || x2 === undefined || y2 === undefined) return undefined;
  return numbers.length === 2 || numbers.length === 4 ? { x: (x1 + x2) / 2, y: (y1 + y2) / 2 } : undefined;
}

export const numbersIn = (text: string): number[] => (text.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
