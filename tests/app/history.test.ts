import { mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { withEvent, withPicture } from "../../src/cli/window/history.ts";
import { log, logFile } from "../../src/store/log.ts";

const heard = (text) => ({ type: "heard", text });
const step = (text) => ({ type: "step", text });
const ended = (summary) => ({ type: "ended", outcome: "done", summary });

test("only the newest 24 pictures are kept, each with its step", () => {
  let turns = [];
  for (let number = 1; number <= 30; number++) {
    turns = withPicture([heard("go"), step(`step ${number}`)].reduce(withEvent, turns), `picture ${number}`);
    turns = withEvent(turns, ended("Done."));
  }
  const pictured = turns.flatMap(({ steps }) => steps).filter(({ picture }) => picture);
  expect([turns.length, pictured.length]).toEqual([30, 24]);
  expect(pictured[0]).toEqual({ text: "step 7", picture: "picture 7" });
});

test("a request that begins and ends within another gets its own ending", () => {
  const events = [heard("long"), heard("short"), ended("of short"), step("of long"), ended("of long"), ended("stray")];
  expect(events.reduce(withEvent, [])).toMatchObject([
    { request: "long", steps: [{ text: "of long" }], ending: { summary: "of long" } },
    { request: "short", steps: [], ending: { summary: "of short" } },
  ]);
});

test("the log is bounded, private, and holds no words of a request", async () => {
  const home = await mkdtemp(join(tmpdir(), "sayso-log-"));
  vi.stubEnv("SAYSO_HOME", home);
  onTestFinished(() => rm(home, { recursive: true }).finally(vi.unstubAllEnvs));
  for (let count = 0; count < 1500; count++) void log({ type: "problem", text: "A fault. ".repeat(100) });
  const question = { type: "question", id: "1", kind: "action", text: "secret", sensitive: true, buttons: [] };
  const spoken = [
    { type: "speaking", text: "secret" },
    { type: "paused", reason: "secret" },
  ];
  await Promise.all([heard("secret"), step("secret"), question, ...spoken, ended("secret")].map(log));

  const kept = await Promise.all((await readdir(home)).map((file) => readFile(join(home, file), "utf8")));
  expect(kept.join("").length).toBeLessThan(260 * 1024);
  expect(kept.join("")).not.toContain("secret");
  expect(kept[0]).toMatch(/ ended done\n$/);
  expect((await stat(logFile())).mode & 0o077).toBe(0);
});
