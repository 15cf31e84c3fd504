import { expect, test } from "vitest";
import { Interference } from "../../src/assistant/interference.ts";
import { hints, objectionTo } from "../../src/assistant/presses.ts";

const button = { x: 100, y: 100, width: 80, height: 40 };
const click = { button, shownAtMs: 10_000, atMs: 10_700 };
const press = { source: "physical", point: { x: 120, y: 110 }, atMs: 10_600 };

test.for([
  ["a physical press on the button", press, undefined],
  ["no press", undefined, hints.noPress],
  ["a press beside the button", { ...press, point: { x: 180, y: 110 } }, hints.noPress],
  ["a press of long ago", { ...press, atMs: 1000 }, hints.noPress],
  ["a press in the first half second", { ...press, atMs: 10_499 }, hints.tooSoon],
  ["an injected press", { ...press, source: "software" }, hints.software],
])("%s", ([, seen, objection]) => {
  expect(objectionTo(click, seen, false)).toBe(objection);
});

test("a move pauses beyond 40 pixels, in autonomous mode, and not just after a card", () => {
  const reasonAfter = (x, context = {}) => {
    const interference = new Interference();
    interference.restingPoint = { x: 0, y: 0 };
    const move = { kind: "move", source: "physical", point: { x, y: 0 } };
    return interference.reasonIn(move, { working: true, mode: "autonomous", ...context }, 5000);
  };
  expect(reasonAfter(40)).toBeUndefined();
  expect(reasonAfter(41)).toBe("You moved the mouse.");
  expect(reasonAfter(400, { mode: "supervised" })).toBeUndefined();
  expect(reasonAfter(400, { working: false })).toBeUndefined();
  expect(reasonAfter(400, { lastAnswer: { button, atMs: 4100 } })).toBeUndefined();
});
