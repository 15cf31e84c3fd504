import { type NativeImage, nativeImage } from "electron";
import { mark } from "../core/mark.ts";
import type { Scene } from "../core/scene.ts";

export const statusColours: Record<Scene["status"], number> = {
  starting: 0x77738a,
  asleep: 0x6d3be0,
  listening: 0x12915a,
  thinking: 0xa335e6,
  working: 0xa335e6,
  paused: 0xc27400,
  muted: 0x77738a,
  failed: 0xcf2e3c,
  deaf: 0xcf2e3c,
};

const pixels = 64;
const scale = pixels / mark.size;
/** A Mac's menu bar shows an icon at its own size. Other systems scale it to fit. */
const scaleFactor = process.platform === "darwin" ? 4 : 1;
const middle = mark.size / 2;

/** How much of a pixel lies inside a shape whose edge is `distance` away (negative inside). */
const coverage = (distance: number) => Math.min(1, Math.max(0, 0.5 - distance * scale));

/** The mark in one colour, given as 0xRRGGBB. A `silent` one has a flat wave, so that colour is not the only sign. */
export function drawIcon(colour: number, silent = false): NativeImage {
  const bitmap = Buffer.alloc(pixels * pixels * 4);
  for (let pixel = 0; pixel < pixels * pixels; pixel++) {
    const x = ((pixel % pixels) + 0.5) / scale;
    const fromMiddle = Math.abs((Math.floor(pixel / pixels) + 0.5) / scale - middle);
    const toBars = mark.bars.map((bar) =>
      Math.hypot(x - bar.x, Math.max(0, fromMiddle - (silent ? 0 : bar.length / 2))),
    );
    const white = coverage(Math.min(...toBars) - mark.barWidth / 2);
    const alpha = coverage(Math.hypot(x - middle, fromMiddle) - (middle - 0.5));
    const channel = (shift: number) => alpha * (255 * white + ((colour >> shift) & 255) * (1 - white));
    bitmap.set([channel(0), channel(8), channel(16), 255 * alpha], pixel * 4); // Premultiplied BGRA.
  }
  return nativeImage.createFromBitmap(bitmap, { width: pixels, height: pixels, scaleFactor });
}
