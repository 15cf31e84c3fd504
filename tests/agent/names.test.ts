import { expect, test } from "vitest";
import { findApp, findControl } from "../../src/agent/find.ts";
import { bestMatches } from "../../src/agent/names.ts";
import { Ambiguity, NotFound } from "../../src/agent/setbacks.ts";
import { control } from "../guard/places.ts";

const names = [
  "Mousepad",
  "Firefox ESR",
  "Chrome",
  "Mail",
  "Save",
  "Save As…",
  "Sent",
  "Cut",
  "Canada",
  "Café menu",
  "Item 12",
  "+",
  "Terms & Conditions",
];

test.for([
  ["mouse pad", ["Mousepad"]],
  ["mouse pat", ["Mousepad"]],
  ["fire fox", ["Firefox ESR"]],
  ["crome", ["Chrome"]],
  ["canadar", ["Canada"]],
  ["male", ["Mail"]],
  ["save", ["Save"]],
  ["SAVE AS", ["Save As…"]],
  ["cafe", ["Café menu"]],
  ["terms and conditions", ["Terms & Conditions"]],
  ["+", ["+"]],
  ["item twelve", ["Item 12"]],
  ["send", []],
  ["cat", []],
  ["item 13", []],
  ["pad", []],
])("“%s” names %j", ([said, matches]) => {
  expect(bestMatches(said, names, (name) => [name])).toEqual(matches);
});

test("a field wins over its label, and two equal buttons are a question", () => {
  const [label, field] = [control("text", "City"), control("textbox", "City")];
  expect(findControl("city", undefined, [label, field])).toBe(field);
  const far = control("button", "Open", { bounds: { x: 500, y: 0, width: 50, height: 20 } });
  expect(() => findControl("open", undefined, [control("button", "Open"), far])).toThrow(Ambiguity);
  expect(() => findControl("close", undefined, [far])).toThrow(NotFound);
});

test("of two editors, the one that is running is meant", () => {
  const [kate, gedit] = ["Kate", "gedit"].map((name) => ({ id: `/usr/bin/${name}`, name, categories: ["TextEditor"] }));
  expect(findApp("editor", [kate, gedit], (app) => app === gedit)).toBe(gedit);
  expect(() => findApp("editor", [kate, gedit], () => false)).toThrow(Ambiguity);
});

test.for(["twenty twenty-seven", "two thousand and twenty seven"])("“%s” finds the year", (said) => {
  expect(bestMatches(said, ["20", "2026", "2027"], (name) => [name])).toEqual(["2027"]);
});
