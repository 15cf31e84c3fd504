import * as fc from "fast-check";
import { expect, test } from "vitest";
import { intersect } from "../../src/core/geometry.ts";
import { layOut } from "../../src/overlay/screen/layout.ts";

const workArea = { x: -1366, y: 30, width: 1366, height: 738 };
const between = (min, max) => fc.integer({ min, max });
const rectUpTo = (size) =>
  fc.record({ x: between(-1366, -1), y: between(30, 767), width: between(1, size), height: between(1, size) });
const sizes = fc.record({
  card: fc.record({ width: fc.constant(500), height: between(150, 480) }),
  panel: fc.record({ width: fc.constant(350), height: between(60, 320) }),
});
const covering = (layout, clear) =>
  Object.keys(layout).filter((surface) => layout[surface] && clear.some((rect) => intersect(rect, layout[surface])));

test("nothing covers a click, and the card stays on the screen", async () => {
  const holds = (sizes, clear, outline) => {
    const layout = layOut({ workArea, glow: workArea, sizes, clear, outline });
    expect(covering(layout, clear)).toEqual([]);
    expect(intersect(layout.card, workArea)).toEqual(layout.card);
    expect(layout.panel && intersect(layout.panel, layout.card)).toBeUndefined();
  };
  const points = fc.array(rectUpTo(60), { maxLength: 1 });
  await fc.assert(fc.property(sizes, points, rectUpTo(900), holds), { seed: 1, numRuns: 1000 });
});

test("only a card covers a target that leaves it no room", async () => {
  const holds = (sizes, clear) => {
    const layout = layOut({ workArea, glow: workArea, sizes, clear, outline: clear[0] });
    expect(layout.card).toBeDefined();
    expect(covering({ ...layout, card: undefined }, clear)).toEqual([]);
  };
  await fc.assert(fc.property(sizes, fc.array(rectUpTo(1400)), holds), { seed: 1, numRuns: 500 });
});
