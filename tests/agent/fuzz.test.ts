import * as fc from "fast-check";
import { expect, test } from "vitest";
import { hostileKeys, hostileRequests, hostileScreenTexts } from "../../bench/data/hostile.ts";
import { judgeCompleteness } from "../../src/agent/commands/completeness.ts";
import { fromSpeech } from "../../src/agent/commands/from-speech.ts";
import { readRequest } from "../../src/agent/commands/parse.ts";
import { parseChord, spellChord } from "../../src/core/keys.ts";
import { apps, click, control, model, type, verdictOf } from "../guard/places.ts";

// A pattern that backtracks takes minutes on these texts, and so runs into the test's time limit.

const runs = { seed: 9, numRuns: 300 };

test("a hostile request is read, and only what it holds is typed", async () => {
  await fc.assert(
    fc.property(hostileRequests, (request) => {
      const { route, steps } = readRequest(request);
      expect(steps.length > 0).toBe(route === "direct" || route === "control");
      const typed = /\bspell/.test(request) ? [] : steps.filter(({ kind }) => kind === "type");
      for (const { text } of typed) expect(request.endsWith(text)).toBe(true);
      expect(["complete", "open", "unfinished"]).toContain(judgeCompleteness(fromSpeech(request)));
    }),
    runs,
  );
});

test.for([
  ["click Save", "as", { target: { name: "Save as" } }],
  ["go to example", "dot org", { text: "example.org" }],
  ["choose File, Save", "As", { path: ["Save As"] }],
  ["open text", "editor", { app: "text editor" }],
])("a long run of spaces after “%s” is one space", ([start, end, step]) => {
  expect(readRequest(start + " ".repeat(99_000) + end).steps).toMatchObject([step]);
});

test("hostile keys are one chord or none", async () => {
  await fc.assert(
    fc.property(hostileKeys, (keys) => {
      const chord = parseChord(keys);
      expect(chord && parseChord(spellChord(chord))).toEqual(chord);
    }),
    runs,
  );
});

test("no text on the screen makes a click or typing free, or gets a grave verb past the guard", async () => {
  await fc.assert(
    fc.property(hostileScreenTexts, (text) => {
      const inBrowser = { app: apps.browser, window: { title: text }, model: model({ said: [text] }) };
      const levels = [
        verdictOf(click(2), control("item", text, { files: { folder: text, name: text } }), { app: apps.files }),
        verdictOf(click(), control("link", text, { linkUrl: text, pageUrl: text }), inBrowser),
        verdictOf(type(text), control("searchbox", "Address", { value: text }), inBrowser),
      ].map(({ level }) => level);
      expect(levels).not.toContain("free");
      expect(verdictOf(click(), control("button", `Delete ${text}`)).level).toBe("sensitive");
      const dialog = { text: `${text} This will delete your files.` };
      expect(verdictOf(click(), control("button", "OK", { dialog })).level).toBe("sensitive");
    }),
    runs,
  );
});
