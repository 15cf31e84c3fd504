import { withoutClosing, withoutOpening } from "./clause.ts";
import { ofControlsInView } from "./families/adjusting.ts";
import { ofWordsInField } from "./families/editing.ts";
import { entriesOf, match } from "./match.ts";
import type { Phrasing } from "./phrasing.ts";
import { wordsOf } from "./words.ts";

// Words that are a command only if what they name is there. They do not steer the recogniser.

const entries = entriesOf([...ofControlsInView, ...ofWordsInField]);

function readerOf(request: string) {
  const words = withoutClosing(request, withoutOpening(request, wordsOf(request)), false);
  return (phrasing: Phrasing) =>
    (match(request, words, (entry) => entry.phrasing === phrasing, entries) ?? []).filter(
      (each) => each.kind !== "control",
    );
}

/** What a request would mean if a control of that `name` were in view, and of a kind that `fits`. */
export function readingsIfInView(request: string) {
  const read = readerOf(request);
  return ofControlsInView.flatMap((phrasing) => {
    const [first, ...later] = read(phrasing);
    const isNamed = first && "target" in first && first.target && "name" in first.target;
    return isNamed ? { first, later, name: first.target.name, fits: phrasing.fits } : [];
  });
}

/** What a request would mean if the focused field held its words. */
export const editIfInField = (request: string) =>
  ofWordsInField.flatMap(readerOf(request)).find((step) => step.kind === "edit" || step.kind === "insert");

const mostJoints = 4;

/** The ways in which a request could be one command and then others. */
export function splitsOf(request: string): (readonly [head: string, tail: string])[] {
  const joints = [...request.matchAll(/,? (?:and then|and|then) /gi)];
  return joints.length > mostJoints
    ? []
    : joints.map(({ 0: joint, index }) => [request.slice(0, index), request.slice(index + joint.length)]);
}
