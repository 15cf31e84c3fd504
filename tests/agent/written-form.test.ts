import { expect, test } from "vitest";
import { fromSpeech } from "../../src/agent/commands/from-speech.ts";
import { fitPhrase } from "../../src/agent/prose.ts";

test.for([
  ["Fill age with forty-two.", "Fill age with 42"],
  ["type twelve", "type 12"],
  ["type two thousand, four hundred and sixty eight,", "type 2468"],
  ["type five five five one", "type 5551"],
  ["type born in nineteen ninety-five", "type born in 1995"],
  ["search for bank holidays two thousand and twenty seven.", "search for bank holidays 2027"],
  ["fill in email with Ada at example dot com.", "fill in email with ada@example.com"],
  ["type have a look at example dot org", "type have a look at example.org"],
  ["type, in garden furniture,", "type garden furniture"],
  ["untick send, me offers.", "untick send me offers"],
  ["in a sort by list, pick newest.", "in the sort by list, pick newest"],
  ["right, click on trash.", "right click on trash"],
  ["and dictation.", "end dictation"],
  ["click the button, labeled skip.", "click the button labeled skip"],
  ["choose edit preferences.", "choose edit, preferences"],
])("“%s” is meant as “%s”", ([heard, meant]) => {
  expect(fromSpeech(heard)).toBe(meant);
});

test.for([
  "type see you at nine",
  "type see you at nine thirty",
  "type no one came for the one-way ticket",
  "type the dot com years",
  "type choose file names with care",
  "click twenty one pilots",
  "choose edit from the list",
])("“%s” is meant as it was heard", (heard) => {
  expect(fromSpeech(heard)).toBe(heard);
});

test("dictation writes long numbers in digits, unless it was typed", () => {
  expect(fitPhrase("one of twenty-five guests", "", true)).toBe("One of 25 guests");
  expect(fitPhrase("one of twenty-five guests", "", false)).toBe("One of twenty-five guests");
});
