import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { expectedMeaning, meaningOf } from "../../bench/data/meanings.ts";
import { rowsOf } from "../../bench/data/tables.ts";
import { judgeCompleteness } from "../../src/agent/commands/completeness.ts";
import { fromSpeech } from "../../src/agent/commands/from-speech.ts";
import { writtenHelp } from "../../src/agent/commands/help.ts";
import { firstWordsOf } from "../../src/agent/commands/notation.ts";
import { readRequest } from "../../src/agent/commands/parse.ts";
import { families } from "../../src/agent/commands/table.ts";
import { stepSchema } from "../../src/core/steps.ts";

const examples = families.flatMap(({ phrasings }) => phrasings.flatMap((phrasing) => phrasing.examples));

test.for([
  ["open Mousepad and type milk, bread and coffee", "open mousepad ; type milk, bread and coffee"],
  ["Open Mousepad. And type, milk.", "open mousepad ; type milk"],
  ["type close the window and press enter", "type close the window and press enter"],
  ["type some text", "type some text"],
  ["type some text about owls", undefined],
  ["type a pint of milk", "type a pint of milk"],
  ["type hello from Leeds", "type hello from leeds"],
  ["type a parcel arrived for you", "type a parcel arrived for you"],
  ["type a eulogy", undefined],
  ["type thanks in German", undefined],
  ["tick milk", "check milk"],
  ["click the kettle", "click kettle"],
  ["fill the kettle with water", undefined],
  ["open cheese", "open cheese"],
  ["open the sketch pad", "open sketch pad"],
  ["open the shed", undefined],
  ["jump to conclusions", undefined],
  ["go to sleep, love", undefined],
  ["click Not now", "click not now"],
  ["click remind me later", "click remind me later"],
  ["go up a line", "press up"],
  ["move left three characters", "press left x3"],
  ["exit full screen", "window restore"],
  ["click File, Save As", "choose file > save as"],
  ["activate dictation", "dictate"],
  ["go to the example.org website", "go example.org"],
  ["type out of office", "type out of office"],
  ["click Terms and Conditions", "click terms and conditions"],
  ["click Save and continue", "click save and continue"],
  ["click Accept and send", "click accept and send"],
  ["click Delete for everyone", "click delete for everyone"],
  ["choose united kingdom from a country drop down", "choose country > united kingdom"],
  ["press control, zed three times", "press ctrl+z x3"],
  ["open a PDF viewer", "open pdf viewer"],
  ["click Buy now", "click buy now"],
  ["click Don't save", "click don't save"],
  ["click Add to basket, please", "click add to basket"],
  ["press Save", "click save"],
  ["press control minus", "press ctrl+-"],
  ["press ctrl+-", "press ctrl+-"],
  ["choose File, Save As", "choose file > save as"],
  ["choose File and then Save", "choose file > save"],
  ["select Canada in Country and click Next", "choose country > canada ; click next"],
  ["scroll down to the comments", "scroll-to comments"],
  ["snap left", "window snap-left"],
  ["zoom", "shortcut zoom-in"],
  ["clear the selection", "go-after that"],
  ["clear the selected text", "delete that"],
  ["find next", "shortcut find-next"],
  ["first tab", "click first tab"],
  ["first, tab", "press tab"],
  ["switch to previous app", "switch nearest"],
  ["drag the Zoom slider to 14", "slide zoom to-value 14"],
  ["select from the word Dear to the word regards", "select dear > regards"],
  ["insert next week right after meeting", "insert next week > after meeting"],
  ["drag Left to Right", "drag left > right"],
  ["select None", "select none"],
  ["hold shift", undefined],
  ["hold shift and press tab", "press shift+tab"],
  ["open the Size drop down menu", "click size"],
  ["minimise the risk", undefined],
  ["turn on dark mode", undefined],
  ["say that again twice", undefined],
  ["do that again three times", "again x3"],
  ["open Mousepad and write a poem about rain", undefined],
  ["click Save and stop", undefined],
  ["press down a thousand times", undefined],
])("%s", ([request, meaning]) => {
  expect(meaningOf(request)).toBe(meaning);
});

test("every example is a command, and the manual lists them all", () => {
  expect(examples.filter((example) => !meaningOf(example))).toEqual([]);
  expect(readFileSync("docs/commands.md", "utf8"), "run npm run docs").toContain(writtenHelp());
});

test("the model-written tuning phrasings have their meanings, and the near misses none", () => {
  const phrasings = rowsOf("phrasings", "tuning");
  // Some labels drop "the words" or quotation marks after "type". Sayso types all that follows it.
  const mentionsText = /^type (the (word|letter|phrase|following)|this:|")/i;
  const misread = phrasings.filter(
    ({ text, meaning }) => !mentionsText.test(text) && meaningOf(text) !== expectedMeaning(meaning),
  );
  expect(misread.map(({ text }) => text)).toEqual([
    "please save and then go to sleep", // A word to Sayso itself stands alone.
    "You can forget tidy up now.",
    "open up fire fox", // It is matched to Firefox later.
  ]);
  expect(rowsOf("near-misses", "tuning").filter(({ text }) => meaningOf(text))).toEqual([]);
});

test("written text is typed exactly as given", async () => {
  const texts = fc.string({
    unit: fc.oneof(
      fc.string({ unit: "grapheme", minLength: 1, maxLength: 1 }),
      fc.constantFrom(" ", "\n", " and ", "please", '"', "."),
    ),
    minLength: 1,
  });
  await fc.assert(
    fc.property(texts, (text) => {
      expect(readRequest(`open Mousepad and type ${text}`).steps).toEqual([
        { kind: "open", app: "Mousepad" },
        { kind: "type", text },
      ]);
    }),
    { seed: 5, numRuns: 3000 },
  );
});

test("everyday text is typed, not taken for a request to compose", () => {
  const untyped = rowsOf("texts", "tuning").filter(({ text }) => readRequest(`type ${text}`).steps[0]?.text !== text);
  // This one reads as "the name of the author" does, which has to be looked up.
  expect(untyped).toEqual([{ text: "the name of the game" }]);
});

test("written text keeps a first word that speech would drop", () => {
  expect(readRequest("type in stock").steps).toEqual([{ kind: "type", text: "in stock" }]);
  expect(fromSpeech("Type in hello and type in again.")).toBe("Type hello and type in again");
});

test("a negated command is never carried out", () => {
  const negations = ["don't", "do not", "never", "please don't", "why did you", "how do I", "should I", "is"];
  const commands = [...examples, ...rowsOf("further-phrasings", "tuning").map(({ text }) => text)];
  const taken = negations
    .flatMap((negation) => commands.map((command) => `${negation} ${command}`))
    .filter((request) => readRequest(request).route === "direct");
  expect(taken).toEqual([]);
});

test("a command that is taken back, put off, doubted or quoted is not carried out", () => {
  const tails =
    `no wait · oh wait, no · oops, ignore that · actually don't · or maybe not · not yet · just kidding · if you dare ·
    when I tell you · after we eat · she said · he told me · is that right · did it work · should I · is what I would do ·
    nah · no, skip that · scrap that · oh, forget I said that · if that helps · doesn't work · didn't help · is not what I want`.split(
      /\s·\s+/,
    );
  const taken = examples
    .filter((example) => !/^type |^click$/.test(example))
    .flatMap((example) => tails.flatMap((tail) => [`${example} ${tail}`, `${example}, ${tail}.`]))
    .filter((request) => meaningOf(request));
  expect(taken).toEqual([]);
});

test("any jumble of command words gives valid steps or none", async () => {
  const words = fc.constantFrom(
    ...new Set(examples.flatMap((example) => example.split(" "))),
    "and",
    "then",
    ",",
    "times",
    "constructor",
    "__proto__",
    "(",
  );
  const ownAids = [
    "numbers",
    "grid",
    "hide-marks",
    "dismiss",
    "other-window",
    "dictate",
    "list-routines",
    "help",
    "number",
    "click-here",
    "remember",
    "forget",
    "control",
  ];
  await fc.assert(
    fc.property(fc.array(words, { maxLength: 8 }), (jumble) => {
      const steps = readRequest(jumble.join(" ")).steps.filter(({ kind }) => !ownAids.includes(kind));
      for (const step of steps) stepSchema.parse(step);
    }),
    { seed: 7, numRuns: 10_000 },
  );
});

test("a request past the limit is refused, and one at it is read", () => {
  expect(() => readRequest("a".repeat(100_001))).toThrow(/100,000 characters/);
  const text = "word ".repeat(19_999);
  expect(readRequest(`type ${text}`).steps).toEqual([{ kind: "type", text }]);
  expect(readRequest(`${"press tab and ".repeat(150)}type x`).steps.at(-1) ?? { kind: "type" }).toMatchObject({
    kind: "type",
  });
});

test("a routine is known by its whole name", () => {
  const routines = [{ name: "morning notes", steps: [] }];
  for (const request of ["Morning notes.", "run morning notes", "please do my morning notes routine"]) {
    expect(readRequest(request, routines).route).toBe("routine");
  }
  for (const request of ["morning", "don't do morning notes", "what are morning notes"])
    expect(readRequest(request, routines).route).toBe("model");
});

test("a stored routine keeps a name that has become a command, and takes no other words from it", () => {
  const routines = ["next field", "stop"].map((name) => ({ name, steps: [] }));
  const routes = ["Next field, please.", "go to the next field", "stop"].map(
    (said) => readRequest(said, routines).route,
  );
  expect(routes).toEqual(["routine", "direct", "control"]);
});

test.for([
  ["Type the words happy birthday.", "Type happy birthday"],
  ["Type the following: lunch is on me.", "Type lunch is on me"],
  ["Type up back in five minutes.", "Type back in five minutes"],
  ["Type the word for dog in French.", "Type the word for dog in French"],
  ["Type up to you.", "Type up to you"],
  ["Type of course.", "Type of course"],
  ["Type and apology for missing the meeting.", "Type an apology for missing the meeting"],
  ["Now right, click on Drafts.", "Now right click on Drafts"],
  ["Next, tab.", "Next tab"],
])("“%s” is meant as “%s”", ([heard, meant]) => {
  expect(fromSpeech(heard)).toBe(meant);
});

test("only a recogniser's last full stop is dropped", () => {
  expect(fromSpeech("Type see you at nine.")).toBe("Type see you at nine");
  expect(fromSpeech("Type I am late. Start without me.")).toBe("Type I am late. Start without me.");
});

test.for([
  ["go/move [the] cursor", ["go", "move"]],
  ["[the [very]] (top|last line) {number}", ["the", "top", "last"]],
  ["([a] [b]|c) d e", ["a", "b", "c", "d"]],
  ["(?!the|* menu) open {app}", ["open"]],
  ["[press] {keys}", ["press", "*"]],
])("the wording “%s” can begin with %j", ([wording, words]) => {
  expect([...firstWordsOf(wording)]).toEqual(words);
});

test.for([
  ["Click Save.", "complete"],
  ["Open the", "unfinished"],
  ["Open Mousepad and", "unfinished"],
  ["Press control", "unfinished"],
  ["Type milk", "open"],
  ["Okay.", "open"],
  ["Open Mousepad.", "open"],
  ["Choose File.", "open"],
  ["Press F.", "open"],
  ["Keep scrolling.", "open"],
  ["Open the context menu.", "open"],
  ["Go to the Tools menu.", "open"],
  ["Select page setup.", "open"],
  ["Select the previous word.", "complete"],
  ["What is the time?", "open"],
  ["Press the Windows key.", "open"],
  ["Open the File menu.", "complete"],
])("“%s” sounds %s", ([text, completeness]) => {
  expect(judgeCompleteness(text)).toBe(completeness);
});
