import type { Command, Control } from "./command.ts";
import { compile, type Phrasing } from "./phrasing.ts";
import { type SlotName, type SlotValues, slots } from "./slots.ts";
import { families } from "./table.ts";
import { numberOf, plainOf, type Word } from "./words.ts";

export type Meaning = Command | Control;

/** Slots that take almost any words are tried last, so that "close this tab" does not quit an app called "this tab". */
function looseness(wording: string): number {
  if (/^[^{]*\{(app|target|words|name|path)\}$/.test(wording)) return 2;
  return /\{(app|target|words|name|path)\}/.test(wording) ? 1 : 0;
}

const entries = families
  .flatMap(({ phrasings }) => phrasings)
  .flatMap((phrasing) =>
    phrasing.wordings.map((wording) => ({ phrasing, pattern: compile(wording), looseness: looseness(wording) })),
  )
  .sort((a, b) => a.looseness - b.looseness);

const opening =
  compile(`(oops/thanks/actually/hi/hello/computer/maybe/um/umm/uh/er/erm/ah/oh/hmm/ok/so/now/well/hey/just/please/kindly/sorry/also/first/finally/alright/and/then/quickly
  |all right|can/could/shall we|thank you|if you could|do you mind|try to|be so kind as to|time to|can/could/would/will you [mind]|let's|go ahead and|i'd like [you] to|i would like [you] to|i want/need [you] to)`);
const closing = /^(um|uh|er|please|for me|thank you|if you (would|could|can)|(would|will|could) you)$/;
/** These end names too, as in "Buy now". */
const weakClosing = /^(here|quickly|again|cheers|for a (sec|second|moment)|now|thanks|right now|then|ok)$/;
const counts: Readonly<Record<string, number>> = { once: 1, twice: 2, thrice: 3 };

export const isGreedy = ({ greedy }: Phrasing) => greedy === true;

export function withoutOpening(words: readonly Word[]): readonly Word[] {
  const length = [5, 4, 3, 2, 1].find(
    (count) => count < words.length && opening.test(`${plainOf(words.slice(0, count))} `),
  );
  if (!length) return words;
  const [verb, ...rest] = words.slice(length);
  // "Would you mind opening…"
  const plain =
    words[length - 1]?.plain === "mind" &&
    verb?.plain.replace(/ing$/, "").replace(/(clos|typ|sav|past|mis|choos|delet|mov)$/, "$1e");
  return withoutOpening(verb ? [{ ...verb, plain: plain || verb.plain }, ...rest] : rest);
}

function withoutClosing(request: string, words: readonly Word[], evenWeak: boolean): readonly Word[] {
  for (let from = Math.max(1, words.length - 3); from < words.length; from++) {
    const tail = plainOf(words.slice(from));
    const isSetOff = /[,.]/.test(request.slice(words[from - 1]?.end, words[from]?.start));
    if (closing.test(tail) || (weakClosing.test(tail) && (evenWeak || isSetOff)))
      return withoutClosing(request, words.slice(0, from), evenWeak);
  }
  return words;
}

/** The meaning of the first wording that fits all of these words. */
export function match(
  request: string,
  words: readonly Word[],
  only: (phrasing: Phrasing) => boolean,
): Meaning | undefined {
  const line = `${plainOf(words)} `;
  const wordAt = (offset: number) => line.slice(0, offset).split(" ").length - 1;
  for (const { phrasing, pattern } of entries) {
    const found = only(phrasing) && pattern.exec(line);
    if (!found) continue;
    const values = Object.entries(found.indices?.groups ?? {}).map(([name, [from, to]]) => {
      const [first, last] = [wordAt(from), wordAt(to) - 1];
      const given =
        name === "rest" ? restOf(request, words[first - 1]) : request.slice(words[first]?.start, words[last]?.end);
      const quoted =
        /["“‘]$/.test(request.slice(words[first - 1]?.end, words[first]?.start)) &&
        (name === "rest" || /^[.,]?["”’]/.test(request.slice(words[last]?.end)));
      return [
        name,
        slots[name as SlotName][1]({
          plain: line.slice(from, to - 1),
          given: given + closerOf(given, request, words[last]),
          quoted,
        }),
      ] as const;
    });
    const meaning =
      values.every(([, value]) => value !== undefined) && phrasing.means(Object.fromEntries(values) as SlotValues);
    if (meaning) return meaning;
  }
  return undefined;
}

/** A bracket or quotation mark that was opened within a slot, and closes just after its last word. */
function closerOf(given: string, request: string, last: Word | undefined): string {
  const next = last && request.length > last.end && !request.endsWith(given) ? request.charAt(last.end) : "";
  return (next === ")" && given.includes("(")) || (/["”]/.test(next) && /["“]/.test(given)) ? next : "";
}

/** All that follows a word and the one separator after it. */
const restOf = (request: string, before: Word | undefined) => request.slice(before?.end).replace(/^[,:.]?\s/, "");

/** The commands of one clause, which may be polite and may end in a count. */
export function readClause(request: string, clause: readonly Word[]): Meaning[] | undefined {
  const opened = withoutOpening(clause);
  for (const evenWeak of [false, true]) {
    const words = withoutClosing(request, opened, evenWeak);
    const counted = splitCount(words);
    const repeated =
      counted && match(request, withoutClosing(request, counted.words, false), (phrasing) => !isGreedy(phrasing));
    const meanings = repeated && repeat(repeated, counted.times);
    if (meanings) return meanings;
    const meaning = match(request, words, ({ wordings }) => !wordings[0]?.includes("{rest}"));
    if (meaning) return [meaning];
  }
  // "Right, open…" and "Next, click…" start with a word that commands start with too.
  const [first, second] = opened;
  const isFiller =
    second && /^(right|next|good|great|fine|yes|yeah)$/.test(first?.plain ?? "") && request[first?.end ?? 0] === ",";
  return isFiller ? readClause(request, opened.slice(1)) : undefined;
}

function splitCount(words: readonly Word[]): { words: readonly Word[]; times: number } | undefined {
  const last = words.at(-1)?.plain ?? "";
  if (Object.hasOwn(counts, last)) return { words: words.slice(0, -1), times: counts[last] ?? 1 };
  if (last !== "times" && last !== "time") return undefined;
  for (const length of [3, 2]) {
    const times = words.length > length ? numberOf(plainOf(words.slice(-length, -1))) : undefined;
    if (times) return { words: words.slice(0, -length), times };
  }
  return undefined;
}

function repeat(meaning: Meaning, times: number): Meaning[] | undefined {
  if (times > 100) return undefined;
  if ("times" in meaning) return [{ ...meaning, times }];
  if (meaning.kind === "scroll") return [{ ...meaning, notches: Math.min(500, meaning.notches * times) }];
  return ["click", "edit", "number"].includes(meaning.kind) ? Array.from({ length: times }, () => meaning) : undefined;
}
