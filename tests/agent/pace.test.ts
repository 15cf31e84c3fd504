import { expect, test } from "vitest";
import { Pace } from "../../src/agent/path/pace.ts";

function paceAt(caret: number, unread: string) {
  const pace = new Pace();
  pace.allowsMore(caret, 0);
  pace.sent(unread);
  return pace;
}

test("a piece waits until the app has at most one left to read", () => {
  const pace = paceAt(40, "ten keys..");
  expect([40, 44, 45].map((caret) => pace.allowsMore(caret, 10))).toEqual([false, false, true]);
});

test("a caret that goes back is not trusted at once, as it may be another field's", () => {
  const pace = paceAt(40, "ten keys..");
  expect([10, 100, 200].map((nowMs) => pace.allowsMore(1, nowMs))).toEqual([false, false, true]);
});
