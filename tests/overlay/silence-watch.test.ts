import { expect, test } from "vitest";
import { SilenceWatch } from "../../src/overlay/sound/silence-watch.ts";

test.each([
  ["hiss that stops", true, [20, -5]],
  ["hiss that stops, comes back and stops again", true, [20, -5, 1, -5]],
  ["hiss that has come back", false, [20, -5, 1]],
  ["a gate that has not opened yet", false, [-60]],
  ["a gate that opens for one long speech", false, [-2, 20, -60]],
  ["a gate between long sentences", false, [3, -2, 20, -60]],
])("%s: dead is %s", (_, dead, stretches) => {
  const watch = new SilenceWatch();
  for (const seconds of stretches)
    watch.hear(new Float32Array(Math.abs(seconds) * 16_000).fill(seconds > 0 ? 1e-4 : 0));
  expect(watch.isDead).toBe(dead);
});
