import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fitPhrase } from "../../src/agent/prose.ts";
import { locateSpan } from "../../src/agent/steps/spans.ts";

test.for([
  ["", "Dear Ada, comma, new line. Thank you, full stop.", "Dear Ada,\nThank you."],
  ["I went", "To the shop.", " to the shop"],
  ["I saw", "Ada.", " Ada"],
  ["and", "I left.", " I left"],
  ["It rained.", "then it stopped", " Then it stopped"],
  ["It rained. ", "then", "Then"],
  ["she said", "Open quote, hello, close quote.", " “hello”"],
  ["a", "Hyphen list.", "-list"],
  ["for", "A period of time.", " a period of time"],
  ["the word", "Literal comma.", " comma"],
  ["", "Literal new line", "New line"],
  ["Really", "Question mark.", "?"],
  ["", "Is it far?", "Is it far?"],
])("after “%s”, “%s” is typed as “%s”", ([before, phrase, typed]) => {
  expect(fitPhrase(phrase, before, true)).toBe(typed);
});

const text = "One cat. Two cats sat 👩‍🚀\nA cat's mat.";
const at = (caret) => ({ text, selection: { start: caret, end: caret } });
const units = (side, count, unit) => ({ side, count, unit });

test.for([
  [units("previous", 2, "word"), 17, "Two cats"],
  [units("next", 1, "word"), 3, "cat"],
  [units("previous", 1, "character"), text.indexOf("\n"), "👩‍🚀"],
  [units("previous", 1, "sentence"), text.length, "A cat's mat."],
  [units("previous", 1, "sentence"), 12, "One cat."],
  [units("this", 1, "line"), text.length - 2, "A cat's mat."],
  [{ words: "CATS" }, text.length, "cats"],
  [{ words: "ca" }, text.length, undefined],
  [units("next", 1, "word"), text.length, undefined],
  ["that", text.length, "mat."],
  ["that", 3, undefined],
])("%j at %i is “%s”", ([span, caret, found]) => {
  const range = locateSpan(span, at(caret), "mat.");
  expect(range && text.slice(range.start, range.end)).toBe(found);
});

test.for([
  ["fifteen", "Room 15 or 150", "15"],
  ["forty-two", "42 Mill Lane", "42"],
  ["fifteen", "fifteen, not 15", "fifteen"],
  ["Ada thank you", "Dear Ada, thank you", "Ada, thank you"],
  ["don't", "I don’t mind", "don’t"],
  ["well known", "a well-known face", "well-known"],
  ["C++", "C and Rust", undefined],
  ["-5", "from 5 to 9", undefined],
  ["3,5", "3 5", undefined],
])("“%s” in “%s” is %j", ([words, text, found]) => {
  const range = locateSpan({ words }, { text, selection: { start: text.length, end: text.length } }, undefined);
  expect(range && text.slice(range.start, range.end)).toBe(found);
});

test("what was just typed is found though the page made its space unbreakable", () => {
  const field = { text: "one\u00a0two", selection: { start: 7, end: 7 } };
  expect(locateSpan("that", field, " two")).toEqual({ start: 3, end: 7 });
});

test("the text up to the caret and the text after it make up the whole line, sentence or paragraph", async () => {
  const texts = fc.string({ unit: fc.constantFrom("cat", " ", ". ", "\n", "👩‍🚀"), maxLength: 12 });
  await fc.assert(
    fc.property(texts, texts, fc.constantFrom("line", "sentence", "paragraph"), (before, after, unit) => {
      const field = { text: before + after, selection: { start: before.length, end: before.length } };
      const textOf = (span) => {
        const { start, end } = locateSpan(span, field, undefined) ?? field.selection;
        return field.text.slice(start, end);
      };
      const [head, tail] = ["start", "end"].map((upTo) => textOf({ upTo, of: unit }));
      expect([before.endsWith(head), head + tail]).toEqual([true, textOf(units("this", 1, unit))]);
      expect(textOf({ line: before.split("\n").length })).toBe(textOf(units("this", 1, "line")));
    }),
    { seed: 11, numRuns: 1000 },
  );
});
