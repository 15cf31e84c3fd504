import { expect, test } from "vitest";
import { meaningOf } from "../../bench/data/meanings.ts";
import { rowsOf } from "../../bench/data/tables.ts";
import { otherSpellingsOf } from "../../src/agent/commands/respelling.ts";
import { hearAmong } from "../../src/agent/second-hearing.ts";

const inView = ["File", "Terminal", "Table", "Help", "Save", "Copy"];

test.for([
  ["switch to the terminal press-up then press enter", "switch terminal ; press up ; press enter"],
  ["choose table insert, row above.", "choose table > insert > row above"],
  ["select help about.", "choose help > about"],
  ["file menu save.", "choose file > save"],
  ["select all copy, then press enter", "select all ; shortcut copy ; press enter"],
  ["on-type running late.", "type running late"],
  ["openexample.org", "go example.org"],
  ["right maximize.", "window maximise"],
  ["tight salt and pepper.", "type salt and pepper"],
  ["press queue, please.", "press q"],
  ["press the control as shortcut.", "press ctrl+s"],
  ["press control in.", "press ctrl+n"],
  ["navigate to file save", "choose file > save"],
  ['Select "Canadar" and "Table".', "choose table > canadar"],
  ["select salt and pepper.", undefined],
  ["click on the button save.", "click save"],
  ["click save again.", "click save"],
  ["uncheck table too.", "uncheck table"],
  ["click the link print.", undefined],
  ["click Save copy", undefined],
  ["tight a polite reply to this", undefined],
])("“%s”, having come to nothing, is taken for %j", async ([text, meaning]) => {
  const again = await hearAmong({ text }, inView);
  expect(again && meaningOf(again)).toBe(meaning);
});

test("no near miss becomes a command by being spelt otherwise", async () => {
  const respelt = rowsOf("near-misses", "tuning").filter(({ text }) => otherSpellingsOf(text).length > 0);
  const again = await Promise.all(respelt.map(({ text }) => hearAmong({ text }, inView)));
  expect(again.length).toBeGreaterThan(100);
  expect(again.filter(Boolean)).toEqual([]);
});

test.for([
  ["could you and check show ruler?", "uncheck show ruler"],
  ["now, and tick auto play.", "uncheck auto play"],
  ["scroll down to the heading shipping.", "scroll-to shipping"],
  ["click the heading button.", "click heading"],
  ["type the letters P, D, F.", "type pdf"],
  ["and do my last edit.", "shortcut undo"],
  ["type C, you on Friday.", "type see you on friday"],
  ["type quick note explaining the delay.", undefined],
  ["type your note explaining the delay helped.", "type your note explaining the delay helped"],
  ["type the letter I sent.", "type the letter i sent"],
  ["um, on check match case.", "uncheck match case"],
  ["click Save and check Autoplay.", "click save ; check autoplay"],
  ["uncheck the box that says, keep me signed in.", "uncheck keep me signed in"],
  ["type the following. Lunch is on me", "type lunch is on me"],
  ["type red button that says, hello", "type red button that says, hello"],
])("“%s” means %s at once", ([heard, meaning]) => {
  expect(meaningOf(heard)).toBe(meaning);
});
