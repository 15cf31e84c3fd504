import { withoutClosing, withoutOpening } from "./clause.ts";
import { inView } from "./families/adjusting.ts";
import { entriesOf, match } from "./match.ts";
import { wordsOf } from "./words.ts";

const entries = entriesOf(inView.phrasings);

/** What a request would mean if a control of that `name` were in view, and of a kind that `fits`. */
export function readingsIfInView(request: string) {
  const words = withoutClosing(request, withoutOpening(request, wordsOf(request)), false);
  return inView.phrasings.flatMap((phrasing) => {
    const commands = match(request, words, (entry) => entry.phrasing === phrasing, entries) ?? [];
    const [first, ...later] = commands.filter((command) => command.kind !== "control");
    const isNamed = first && "target" in first && first.target && "name" in first.target;
    return isNamed ? { first, later, name: first.target.name, fits: phrasing.fits } : [];
  });
}
