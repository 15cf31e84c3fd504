/** Where an item lies against the view. `nowhere` is an item that is hidden, or does not say. */
export type Side = "in" | "above" | "below" | "left" | "right" | "nowhere";

const probesPerRound = 16;
/** Headers, toolbars and banners stay in view wherever the rest has scrolled to, and they come first or last. */
const alwaysReadAtEachEnd = 12;

/**
 * The indexes of a long list's items that are in view, found without asking about most of them: a stretch is skipped
 * when both its ends lie on the same side of the view. `hints` are indexes that are thought to be in view.
 */
export async function indexesInView(
  count: number,
  sideOf: (index: number) => Promise<Side>,
  hints: readonly number[] = [],
): Promise<number[]> {
  const sides = new Map<number, Promise<Side>>();
  const side = (index: number) => sides.getOrInsertComputed(index, sideOf);

  async function search(marks: readonly number[]): Promise<void> {
    const found = await Promise.all(marks.map(side));
    await Promise.all(
      marks.map((from, at) => {
        const to = marks[at + 1] ?? from;
        const isOutside = found[at] === found[at + 1] && found[at] !== "in";
        return to - from > 1 && !isOutside ? search(spread(from, to)) : undefined;
      }),
    );
  }

  const ends = Array.from({ length: alwaysReadAtEachEnd }, (_, index) => [index, count - 1 - index]).flat();
  const marks = new Set([...ends, ...hints, ...spread(0, count - 1)].filter((index) => index >= 0 && index < count));
  await search([...marks].sort((a, b) => a - b));
  const asked = await Promise.all([...sides].map(async ([index, found]) => ((await found) === "in" ? [index] : [])));
  return asked.flat().sort((a, b) => a - b);
}

function spread(from: number, to: number): number[] {
  const steps = Math.max(1, Math.min(probesPerRound, to - from));
  return Array.from({ length: steps + 1 }, (_, step) => from + Math.round(((to - from) * step) / steps));
}
