import { doubleMetaphone } from "double-metaphone";
import { distance } from "fastest-levenshtein";
import { lettersOf, wordsOf } from "./spelling.ts";

export type Term = Readonly<{ spelling: string; sounds: readonly string[] }>;

/** "Siobhan = shivawn" is written one way and may be heard as either. */
export function parseTerm(entry: string): Term {
  const [spelling = "", ...sounds] = entry.split("=").map((part) => part.trim());
  return { spelling, sounds: [spelling, ...sounds].map(lettersOf).filter((letters) => letters.length > 1) };
}

const longestTermWords = 3;

/** Puts a term in place of words that sound just like it: "Kathryn" for "Catherine". */
export function withTerms(text: string, terms: readonly Term[]): string {
  const words = wordsOf(text);
  let corrected = "";
  let copied = 0;
  for (const [index, first] of words.entries()) {
    if (first.start < copied) continue;
    let letters = "";
    let best: { spelling: string; end: number; edits: number } | undefined;
    for (const { letters: more, end } of words.slice(index, index + longestTermWords)) {
      letters += more;
      // A short word that the recogniser did not take for a name is more likely to be just that word.
      const mayBeName = letters.length >= 7 || (/\p{Lu}/u.test(text.charAt(first.start)) && letters.length >= 4);
      if (!mayBeName || /[.,!?]/.test(text.slice(first.start, end))) continue;
      for (const { spelling, sounds } of terms) {
        const edits = Math.min(...sounds.map((sound) => editsIfAlike(letters, sound)));
        if (edits < (best?.edits ?? Infinity)) best = { spelling, end, edits };
      }
    }
    if (!best) continue;
    corrected += text.slice(copied, first.start) + best.spelling;
    copied = best.end;
  }
  return corrected + text.slice(copied);
}

function editsIfAlike(heard: string, sound: string): number {
  const edits = distance(heard, sound);
  const isNear = edits <= Math.max(heard.length, sound.length) * 0.45;
  return isNear && doubleMetaphone(heard)[0] === doubleMetaphone(sound)[0] ? edits : Infinity;
}
