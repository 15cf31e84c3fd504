import { type Meaning, match } from "./match.ts";
import { compile } from "./notation.ts";
import { isRoomTalk } from "./room-talk.ts";
import { countOf, plainOf, type Word } from "./words.ts";

// One command, with the politeness, fillers and count that people put around it.

export const openingWording = `(um/umm/uh/er/erm/ah/oh/hmm/oops/whoa/ok/so/now/well/hey/hi/hello/computer/sayso/actually/maybe/just/please
  |can i get you to|i'll have/take|kindly/sorry/thanks/also/first/finally/alright/and/then/quickly/anyway/lastly/afterwards|after that|all right|thank you|let's|go ahead and
  |can/could/would/will you [mind/possibly]|can/could/shall we|you can/may|if you could|do you mind|try to/and|be so kind as to|time to
  |go on and|do me a favour/favor and|i wanna|right then|followed by|i'd like [you] to|i would like [you] to|i want/need [you] to)`;
export const closingWording =
  "(um/uh/er/please|real quick|for me/us|thank you|if you (would/could/can|don't mind)|would/will/could/can you)";
const opening = compile(openingWording);
const closing = compile(closingWording);
/** These end names too, as in "Buy now". */
const weakClosing =
  /^(here|there|quickly|again|cheers|ta|thanks|now|right now|for now|then|ok|computer|sayso|once more|for a (sec|second|moment|bit|while))$/;
/** Within a command that has no names in it, these change nothing. */
const idleWords = new Set(
  "um uh er just over across whole entire current very one completely altogether right straight back up out".split(" "),
);
const counts: Readonly<Record<string, number>> = { once: 1, twice: 2, thrice: 3 };

const withoutIng = (verb: string) =>
  verb
    .replace(/([gnpt])\1ing$|ing$/, "$1")
    .replace(/miz$/, "mis")
    .replace(/(clos|typ|sav|past|mis|choos|delet|mov|plac|chang|restor|eras)$/, "$1e");

export function withoutOpening(request: string, words: readonly Word[]): readonly Word[] {
  const isOpening = (count: number) => {
    const plain = plainOf(words.slice(0, count));
    // Commands start with these too, so they need their comma.
    if (/^(right|next|good|great|fine|yes|yeah)$/.test(plain) || (plain === "first" && words[1]?.plain === "tab"))
      return request[words[0]?.end ?? 0] === ",";
    return opening.test(`${plain} `);
  };
  const length = [5, 4, 3, 2, 1].find((count) => count < words.length && isOpening(count));
  if (!length) return words;
  const [verb, ...rest] = words.slice(length);
  // "Would you mind opening…"
  const plain = words[length - 1]?.plain === "mind" && verb && withoutIng(verb.plain);
  return withoutOpening(request, verb ? [{ ...verb, plain: plain || verb.plain }, ...rest] : rest);
}

export function withoutClosing(request: string, words: readonly Word[], evenWeak: boolean): readonly Word[] {
  for (let from = Math.max(1, words.length - 4); from < words.length; from++) {
    const tail = plainOf(words.slice(from));
    // "No thanks" is the one name that ends in "thanks".
    const isSetOff =
      /[,.]/.test(request.slice(words[from - 1]?.end, words[from]?.start)) ||
      (tail === "thanks" && words[from - 1]?.plain !== "no");
    if (closing.test(`${tail} `) || (weakClosing.test(tail) && (evenWeak || isSetOff))) {
      return withoutClosing(request, words.slice(0, from), evenWeak);
    }
  }
  return words;
}

const takesRest = ({ wording }: Readonly<{ wording: string }>) => wording.includes("{rest}");

/** A command whose last slot reaches across "and" and "then". */
export const readGreedily = (request: string, words: readonly Word[]): Meaning[] | undefined =>
  match(request, words, takesRest) ??
  match(request, withoutClosing(request, words, false), (entry) => entry.phrasing.greedy === true && !takesRest(entry));

/** The commands of one clause. A count can make it several. */
export function readClause(request: string, clause: readonly Word[]): Meaning[] | undefined {
  const opened = withoutOpening(request, clause);
  if (isRoomTalk(request, opened)) return undefined;
  const counted = splitCount(withoutClosing(request, opened, true));
  const repeated = counted && readCommand(request, counted.words);
  const isCounted = repeated && repeated[0]?.kind !== "control";
  return isCounted ? repeat(repeated, counted.times) : readCommand(request, opened);
}

function readCommand(request: string, opened: readonly Word[]): Meaning[] | undefined {
  const [words, fewer] = [withoutClosing(request, opened, false), withoutClosing(request, opened, true)];
  const fixed = (some: readonly Word[]) => match(request, some, ({ wording }) => !wording.includes("{"));
  const named = (some: readonly Word[]) => match(request, some, (entry) => !takesRest(entry));
  const withOneLess = () =>
    fewer
      .map(({ plain }, at) => (at > 0 && idleWords.has(plain) ? fixed(fewer.toSpliced(at, 1)) : undefined))
      // "Click Back" names a button, and "sure, one…" is no answer.
      .find((found) => found?.every(({ kind }) => kind !== "click-here" && (kind !== "control" || fewer.length > 2)));
  return (
    match(request, words, ({ looseness, wording }) => looseness === 0 && !wording.includes("{rest}")) ??
    // "Press escape again" is no click on "escape again".
    match(request, fewer, ({ wording }) => wording.endsWith("{keys}")) ??
    withOneLess() ??
    named(words) ??
    named(fewer)
  );
}

function splitCount(words: readonly Word[]): { words: readonly Word[]; times: number } | undefined {
  const last = words.at(-1)?.plain ?? "";
  if (Object.hasOwn(counts, last) && words.at(-2)?.plain !== "at")
    return { words: words.slice(0, -1), times: counts[last] ?? 1 };
  if (plainOf(words.slice(-4)) === "times in a row") return splitCount(words.slice(0, -3));
  if (last !== "times" && last !== "time") return undefined;
  for (const length of [4, 3, 2]) {
    const count = plainOf(words.slice(-length, -1)).replace(/ more$/, "");
    const times = words.length > length ? countOf(count) : undefined;
    if (times) return { words: words.slice(0, -length), times };
  }
  return undefined;
}

function repeat([meaning, another]: readonly Meaning[], times: number): Meaning[] | undefined {
  if (!meaning || another || times > 100) return undefined;
  if ("times" in meaning) return [{ ...meaning, times }];
  if (meaning.kind === "scroll") return [{ ...meaning, notches: Math.min(500, meaning.notches * times) }];
  return ["click", "edit", "number"].includes(meaning.kind) ? Array.from({ length: times }, () => meaning) : undefined;
}
