import { expect, test } from "vitest";
import { meaningOf } from "../../bench/data/meanings.ts";
import { rowsOf } from "../../bench/data/tables.ts";
import { hearAmong } from "../../src/agent/second-hearing.ts";

const inView = ["Terminal", "Table", "Help", "Save", "Copy"];

test.for([
  ["switch to the terminal press-up then press enter", "switch terminal ; press up ; press enter"],
  ["choose table insert, row above.", "choose table > insert > row above"],
  ["select help about.", "choose help > about"],
  ["right maximize.", "window maximise"],
  ["tight salt and pepper.", "type salt and pepper"],
  ["press queue, please.", "press q"],
  ["click Save copy", undefined],
  ["tight a polite reply to this", undefined],
])("“%s”, having come to nothing, is taken for %j", async ([text, meaning]) => {
  const again = await hearAmong({ text }, inView);
  expect(again && meaningOf(again)).toBe(meaning);
});

test("no near miss becomes a command by being spelt otherwise", async () => {
  const again = await Promise.all(rowsOf("near-misses", "tuning").map(({ text }) => hearAmong({ text }, inView)));
  expect(again.filter(Boolean)).toEqual([]);
});

test("“un” that was heard as “and” in the middle of a request is mended", () => {
  expect(meaningOf("could you and check show ruler?")).toBe("uncheck show ruler");
});
