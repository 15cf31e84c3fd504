import * as fc from "fast-check";
import { expect, test } from "vitest";
import { indexesInView } from "../../src/desktop/long-lists.ts";

const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
const lists = fc
  .tuple(fc.integer({ min: 1, max: 100_000 }), fc.nat(), fc.integer({ min: 1, max: 300 }))
  .map(([count, start, length]) => ({ count, first: start % count, end: Math.min(count, (start % count) + length) }));

test("finds exactly what is in view, asking about few others", async () => {
  const property = fc.property(lists, async ({ count, first, end }) => {
    let asked = 0;
    const found = await indexesInView(count, async (index) => {
      asked++;
      return index < first ? "above" : index < end ? "in" : "below";
    });
    expect(found).toEqual(range(first, end));
    expect(asked).toBeLessThan(end - first + 200);
  });
  await fc.assert(property, { seed: 1 });
});

test("where hidden items do not say where they are, one hint is enough", async () => {
  const property = fc.property(lists, async ({ count, first, end }) => {
    const sideOf = async (index) => (index >= first && index < end ? "in" : "nowhere");
    expect(await indexesInView(count, sideOf, [(first + end - 1) >> 1])).toEqual(range(first, end));
  });
  await fc.assert(property, { seed: 2 });
});

test("a banner fixed at the end of the list is found", async () => {
  const found = await indexesInView(5000, async (index) => (index < 3 || index === 4995 ? "in" : "below"));
  expect(found).toEqual([0, 1, 2, 4995]);
});
