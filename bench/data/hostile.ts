import * as fc from "fast-check";
import { families } from "../../src/agent/commands/table.ts";
import { rowsOf } from "./tables.ts";

// Texts that are made to crash a parser or slow it down: a real start, one short piece over and over, and an odd end.

// biome-ignore format: a list
const marks = [
  " ", "\t", "\n", ",", ", ", ".", ". ", "?", "-", "+", "/", ":", "@", "(", ")", '"', "“", "'", "&", "_", "$", "1", "1,", "a", "A", "a.",
  "aB", "ing", "re", "é", "\u0301", "\u200b", "\ud800", "ﷺ", "⌘", "and ", "then ", "dot ", "__proto__ ", "constructor ",
];

function repeating(samples: readonly string[], maxLength: number) {
  const beginnings = samples.flatMap((sample) => [sample, sample.split(" ")[0], sample.replace(/\S+$/, "")]);
  const words = [...new Set(samples.flatMap((sample) => sample.split(" ")))].map((word) => `${word} `);
  const piece = fc.oneof(fc.constantFrom(...marks), fc.constantFrom(...words), fc.constantFrom(...beginnings));
  const unit = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join(""));
  return fc
    .tuple(fc.constantFrom("", ...beginnings), unit, fc.constantFrom(2, 5, 12, 40, 190, 2000, maxLength), piece)
    .map(([start, middle, times, end]) => {
      const repeated = middle.repeat(Math.min(times, Math.ceil(maxLength / (middle.length || 1))));
      return `${start} ${repeated}`.slice(0, maxLength - end.length) + end;
    });
}

const examples = families.flatMap(({ phrasings }) => phrasings.flatMap((phrasing) => phrasing.examples));
const labels = rowsOf("labels", "tuning").filter((_, at) => at % 10 === 0);

export const hostileRequests = repeating([...examples, "please could you", "um okay so", "one hundred"], 100_000);
export const hostileKeys = repeating(["ctrl+shift+t", "Page Up", "⌘ ⇧ 4", "control alt delete"], 100_000);
/** For names, dialogs, addresses and file names. */
export const hostileScreenTexts = repeating(
  [
    ...labels.map(({ name, dialog }) => dialog || name),
    "https://example.org/",
    "javascript:void",
    "Open terminal",
    "~/a/../b.exe",
  ],
  100_000,
);
