import type { Rect } from "../core/geometry.ts";
import type { Bitmap } from "../core/screen.ts";

export const blankBitmap = (area: Rect): Bitmap => ({ area, pixels: new Uint8Array(area.width * area.height * 4) });

const rowStart = ({ area }: Bitmap, part: Rect, row: number) => (part.y - area.y + row) * area.width + part.x - area.x;

/** Copies in the rows of `part`, which lies within the bitmap's area. */
export function paintRgba(bitmap: Bitmap, part: Rect, rows: Uint8Array): void {
  const rowBytes = part.width * 4;
  for (let row = 0; row < part.height; row++) {
    bitmap.pixels.set(rows.subarray(row * rowBytes, (row + 1) * rowBytes), rowStart(bitmap, part, row) * 4);
  }
}

/** The same for rows as X11 and Windows give them: blue, green, red and an unused byte. */
export function paintBgrx(bitmap: Bitmap, part: Rect, rows: Uint8Array): void {
  const source = new DataView(rows.buffer, rows.byteOffset, rows.length);
  const pixels = new Uint32Array(bitmap.pixels.buffer);
  for (let row = 0, from = 0; row < part.height; row++) {
    const start = rowStart(bitmap, part, row);
    // Read big-endian and written little-endian, the bytes turn round.
    for (let to = start; to < start + part.width; to++, from += 4)
      pixels[to] = (source.getUint32(from) >>> 8) | 0xff000000;
  }
}
