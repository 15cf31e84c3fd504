import type { Guide } from "./search.ts";
import { lettersOf } from "./spelling.ts";
import type { Hint, Hints, hintsOf } from "./vocabulary.ts";

export type Places = ReturnType<typeof hintsOf> & Readonly<{ wake?: Hints }>;

type Word = Readonly<{ letters: string; start: number; end: number }>;
type Match = Hint & Readonly<{ start: number; end: number; words: number }>;

const beforeCommand = new Set(["and", "then", "please"]);
const beforeName = new Set(["open", "launch", "start", "quit", "close", "to", "the", "click"]);
const beforeText = new Set(["type", "write", "dictate"]);

const wordsOf = (text: string): Word[] =>
  [...text.matchAll(/[\p{L}\p{N}']+/gu)].map(({ 0: word, index }) => ({
    letters: lettersOf(word),
    start: index,
    end: index + word.length,
  }));

/** The longest hint that the words begin with, and the hints that they might still become. */
function follow(words: readonly Word[], hints: Hints) {
  let letters = "";
  let match: Match | undefined;
  for (const [index, word] of words.entries()) {
    letters += word.letters;
    const kin = hints.get(letters);
    if (!kin) return { match, letters, begun: [] };
    const whole = kin.find((hint) => hint.letters === letters);
    if (whole) match = { ...whole, start: words[0]?.start ?? 0, end: word.end, words: index + 1 };
  }
  return { match, letters, begun: hints.get(letters) ?? [] };
}

/** Finds the hints in a text. One that is only begun promises a share of its bonus, which keeps it in the beam. */
function read(text: string, places: Places) {
  const words = wordsOf(text);
  const matches: Match[] = [];
  const wanted: string[] = [];
  let [earned, promised, requestAt, typing] = [0, 0, 0, false];

  function hintsAt(index: number): Hints {
    const before = words[index - 1]?.letters ?? "";
    typing ||= beforeText.has(before);
    if (typing) return places.text;
    if (index === 0 && places.wake) return places.wake;
    if (index === requestAt || beforeCommand.has(before)) return places.command;
    return beforeName.has(before) ? places.name : places.text;
  }

  for (let index = 0; index <= words.length; ) {
    const hints = hintsAt(index);
    const { match, letters, begun } = follow(words.slice(index), hints);
    for (const hint of begun) {
      promised = Math.max(promised, earned + (hint.bonus * letters.length) / hint.letters.length);
      wanted.push(hint.letters.slice(letters.length));
    }
    if (match) matches.push(match);
    if (match && hints === places.wake) requestAt = match.words;
    earned += match?.bonus ?? 0;
    // A name may lie inside a command's opening, but nothing lies inside a name.
    index += match?.spelling === undefined ? 1 : match.words;
  }
  return { matches, wanted, earned, promised };
}

export function guideBy(places: Places, tokensFor: (letters: string) => number[], mostLetters: number): Guide {
  return {
    bonusOf(text, ended) {
      const { earned, promised } = read(text, places);
      return ended ? earned : Math.max(earned, promised);
    },
    suggest: (text) => read(text, places).wanted.flatMap(tokensFor),
    isEnough: (text) => text.length > mostLetters,
  };
}

/** Spells each name and term of a finished text as it was given. */
export function respell(text: string, places: Places): string {
  let spelt = "";
  let copied = 0;
  for (const { start, end, spelling } of read(text, places).matches) {
    if (spelling === undefined) continue;
    spelt += text.slice(copied, start) + spelling;
    copied = end;
  }
  // The model joins words that it does not expect together with hyphens: "open-Mousepad".
  return (spelt + text.slice(copied)).replace(/\b(open|type|click|press|scroll)-/gi, "$1 ");
}
