import type { Command, Control } from "./command.ts";
import { compile, firstWordsOf } from "./notation.ts";
import type { Phrasing } from "./phrasing.ts";
import { canOpenCommand } from "./sentences.ts";
import { patternOf, type SlotName, type SlotValues, slots } from "./slots.ts";
import { families } from "./table.ts";
import { type Filling, plainOf, type Word } from "./words.ts";

export type Meaning = Command | Control;

/** Slots that take almost any words are tried last, so that "close this tab" does not quit an app called "this tab". */
function looseness(wording: string): number {
  if (/^[^{]*\{(app|target|words|name|path)\}$|\{query\}/.test(wording)) return 2;
  return /\{(app|target|words|name|path)\}/.test(wording) ? 1 : 0;
}

type Entry = Readonly<{ phrasing: Phrasing; wording: string; pattern: RegExp; looseness: number }>;

/** The wordings that can open with a word, in the order in which they are tried. A pattern is compiled at its first try. */
export function entriesOf(phrasings: readonly Phrasing[]): (firstWord: string) => readonly Entry[] {
  const all = phrasings
    .flatMap((phrasing) =>
      phrasing.wordings.map((wording) => ({
        phrasing,
        wording,
        pattern: compile(wording, (slot) => patternOf(slot as SlotName)),
        firstWords: firstWordsOf(wording),
        looseness: looseness(wording),
      })),
    )
    .sort((a, b) => a.looseness - b.looseness);
  const known = new Set(all.flatMap(({ firstWords }) => [...firstWords]));
  const byFirstWord = new Map<string, Entry[]>();
  const openingWith = (word: string) => all.filter(({ firstWords }) => firstWords.has(word) || firstWords.has("*"));
  return (word) => byFirstWord.getOrInsertComputed(known.has(word) ? word : "*", openingWith);
}

const everyday = entriesOf(families.flatMap(({ phrasings }) => phrasings));

/** The meaning of the first wording that fits all of these words. */
export function match(
  request: string,
  words: readonly Word[],
  only: (entry: Entry) => boolean,
  entries = everyday,
): Meaning[] | undefined {
  const line = `${plainOf(words)} `;
  const wordAt = (offset: number) => line.slice(0, offset).split(" ").length - 1;
  for (const entry of entries(words[0]?.plain ?? "")) {
    const found = only(entry) && entry.pattern.exec(line);
    if (!found) continue;
    // An optional slot that was not filled has no range.
    const ranges = Object.entries(found.indices?.groups ?? {}).filter(([, range]) => range);
    const values = ranges.map(([name, [from, to]]) => {
      const filling = fillingOf(name, request, words, wordAt(from), wordAt(to) - 1);
      const isSentence = from === 0 && (name === "target" || name === "app") && !canOpenCommand(filling.plain);
      return [name, isSentence ? undefined : slots[name as SlotName][1](filling)] as const;
    });
    const meaning =
      values.every(([, value]) => value !== undefined) &&
      entry.phrasing.means(Object.fromEntries(values) as SlotValues);
    if (meaning) return [meaning].flat();
  }
  return undefined;
}

function fillingOf(slot: string, request: string, words: readonly Word[], first: number, last: number): Filling {
  const exact =
    slot === "rest" ? restOf(request, words[first - 1]) : request.slice(words[first]?.start, words[last]?.end);
  const quoted =
    /["“‘]$/.test(request.slice(words[first - 1]?.end, words[first]?.start)) &&
    (slot === "rest" || /^[.,]?["”’]/.test(request.slice(words[last]?.end)));
  // Only text to be typed keeps its spacing. A long run of spaces would take the other slots' patterns minutes.
  const given = slot === "rest" || slot === "text" ? exact : exact.replace(/\s+/g, " ");
  return { plain: plainOf(words.slice(first, last + 1)), given: given + closerOf(exact, request, words[last]), quoted };
}

/** A bracket or quotation mark that was opened within a slot, and closes just after its last word. */
function closerOf(given: string, request: string, last: Word | undefined): string {
  const next = last && request.length > last.end && !request.endsWith(given) ? request.charAt(last.end) : "";
  return (next === ")" && given.includes("(")) || (/["”]/.test(next) && /["“]/.test(given)) ? next : "";
}

/** All that follows a word and the one separator after it. */
const restOf = (request: string, before: Word | undefined) => request.slice(before?.end).replace(/^[,:.]?\s/, "");
