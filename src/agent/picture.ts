import { intersect, type Rect, subtract } from "../core/geometry.ts";
import type { Bitmap, Window } from "../core/screen.ts";

/** The parts of the shown windows that nothing covers. `windows` is topmost first. */
export function visibleParts(windows: readonly Window[], shown: readonly Window[]): Rect[] {
  const stack = windows.filter(({ visible }) => visible);
  const bounds = stack.map((window) => window.bounds);
  return stack.flatMap((window, depth) =>
    shown.some(({ id }) => id === window.id) ? subtract(window.bounds, bounds.slice(0, depth)) : [],
  );
}

/** A blank picture that gets only these parts of the captured one. */
export function keepOnly({ area, pixels }: Bitmap, parts: readonly Rect[]): Bitmap {
  const kept = new Uint8Array(new Uint32Array(area.width * area.height).fill(0xff808080).buffer);
  for (const { x, y, width, height } of parts.flatMap((part) => intersect(part, area) ?? [])) {
    for (let row = y - area.y; row < y - area.y + height; row++) {
      const start = (row * area.width + x - area.x) * 4;
      kept.set(pixels.subarray(start, start + width * 4), start);
    }
  }
  return { area, pixels: kept };
}

/** Whether two pictures of one area differ by more than a tint or a few stray pixels. */
export function differ(a: Bitmap, b: Bitmap, strayBytes = 12): boolean {
  let changedBytes = 0;
  for (let at = 0; at < a.pixels.length && changedBytes <= strayBytes; at++) {
    if (Math.abs((a.pixels[at] ?? 0) - (b.pixels[at] ?? 0)) > 48) changedBytes++;
  }
  return changedBytes > strayBytes;
}
