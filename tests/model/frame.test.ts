import * as fc from "fast-check";
import { expect, test } from "vitest";
import { areaAround, frameOf, quarterOf, quarters, toDesktop } from "../../src/agent/model/frame.ts";
import { contains } from "../../src/core/geometry.ts";

const origin = fc.integer({ min: -8000, max: 8000 });
const side = fc.integer({ min: 600, max: 5120 });
const display = fc.record({ x: origin, y: origin, width: side, height: side });
const share = fc.double({ min: 0, max: 0.9999, noNaN: true });
const scale = fc.constantFrom(1, 1.25, 1.5, 2, 3);
const pointIn = ({ x, y, width, height }, across, down) => ({
  x: x + Math.floor(across * width),
  y: y + Math.floor(down * height),
});

test("a point that is named in a picture of any display, or of a quarter, comes back to within rounding", async () => {
  const crop = fc.constantFrom(undefined, ...quarters);
  const property = fc.property(display, scale, crop, share, share, (bounds, scale, quarter, across, down) => {
    const area = quarter ? quarterOf(bounds, quarter) : bounds;
    const frame = frameOf(area, scale, 1_000_000);
    expect(frame.width * frame.height).toBeLessThanOrEqual(1_000_000);
    expect(frame.width).toBeLessThanOrEqual(area.width / scale);
    expect([frame.width % 28, frame.height % 28]).toEqual([0, 0]);

    const point = pointIn(area, across, down);
    for (const [unit, width, height] of [
      ["thousandths", 1000, 1000],
      ["pixels", frame.width, frame.height],
    ]) {
      const found = toDesktop(frame, { x: Math.round(across * width), y: Math.round(down * height) }, unit);
      expect(contains(bounds, found)).toBe(true);
      expect(Math.abs(found.x - point.x)).toBeLessThanOrEqual(1 + area.width / width / 2);
      expect(Math.abs(found.y - point.y)).toBeLessThanOrEqual(1 + area.height / height / 2);
    }
  });
  await fc.assert(property, { seed: 4 });
});

test("a HiDPI display left of and above the main one", () => {
  const frame = frameOf({ x: -2800, y: -1400, width: 2800, height: 1400 }, 2, 1_000_000);
  expect(frame).toMatchObject({ width: 1400, height: 700 });
  expect(toDesktop(frame, { x: 100, y: 50 }, "pixels")).toEqual({ x: -2600, y: -1300 });
  expect(toDesktop(frame, { x: 1000, y: 1000 }, "thousandths")).toEqual({ x: -1, y: -1 });
  for (const x of [-1, 1001, Number.NaN]) expect(toDesktop(frame, { x, y: 0 }, "thousandths")).toBeUndefined();
});

test.each([
  ["a window", 1, [{ x: 100, y: 50, width: 650, height: 514 }], { x: 100, y: 50, width: 672, height: 532 }],
  ["one at scale 2", 2, [{ x: 100, y: 50, width: 650, height: 514 }], { x: 100, y: 50, width: 672, height: 560 }],
  [
    "one over the edge",
    1,
    [{ x: 1500, y: 800, width: 300, height: 300 }],
    { x: 1488, y: 788, width: 112, height: 112 },
  ],
  ["a full screen", 1, [{ x: 0, y: 0, width: 1600, height: 900 }], { x: 0, y: 0, width: 1600, height: 900 }],
  [
    "nothing on this display",
    1,
    [{ x: -500, y: 0, width: 300, height: 300 }],
    { x: 0, y: 0, width: 1600, height: 900 },
  ],
])("the picture of %s is in whole patches where it can be, and within the display", (_, scale, parts, expected) => {
  expect(areaAround(parts, { bounds: { x: 0, y: 0, width: 1600, height: 900 }, scale })).toEqual(expected);
});
