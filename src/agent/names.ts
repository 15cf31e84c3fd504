import { doubleMetaphone } from "double-metaphone";
import { distance } from "fastest-levenshtein";
import { numberOf } from "./commands/words.ts";
import { inWrittenForm } from "./commands/written-form.ts";

/** Lower case, without accents or punctuation. A name of symbols alone, such as "+", stays as it is. */
function simplify(name: string): string {
  const lower = name.slice(0, 200).toLowerCase();
  if (/^[a-z\d]+(?: [a-z\d]+)*$/.test(lower)) return lower;
  const words = lower
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .replaceAll("&", " and ")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
  return words || lower.trim();
}

export const isSameName = (one: string, other: string): boolean => simplify(one) === simplify(other);

const joined = (name: string) => name.replaceAll(" ", "");
const firstVowel = (word: string) => /[aeiouy]/.exec(word)?.[0];
const lastConsonant = (word: string) => /[^aeiouy](?=[aeiouy]*$)/.exec(word)?.[0];

/** A test for names that a recogniser could have written as `said`. "Send" and "Sent" are not such a pair. */
function soundsLike(said: string): (name: string) => boolean {
  const [sound] = doubleMetaphone(said);
  const digits = said.replace(/\D/g, "");
  return (name) => {
    if (Math.abs(name.length - said.length) > 3 || said.length < 3) return false;
    // Many speakers put an "r" between two vowels: "Canada-r in Country".
    if (name.length >= 4 && name.endsWith("a") && said === `${name}r`) return true;
    const edits = distance(said, name);
    if (edits > 4 || name.replace(/\D/g, "") !== digits) return false;
    const length = Math.max(said.length, name.length);
    const isNear = length >= 5 && edits <= length / 3;
    const rhymes = firstVowel(said) === firstVowel(name) && lastConsonant(said) === lastConsonant(name);
    return (isNear || rhymes) && doubleMetaphone(name).includes(sound);
  };
}

/**
 * The candidates that fit a spoken or typed name best: by the whole name, else by whole words within it, else by sound.
 * Several means that the person must choose.
 */
export function bestMatches<T>(
  said: string,
  candidates: readonly T[],
  namesOf: (candidate: T) => readonly string[],
): T[] {
  const wanted = simplify(said);
  if (!wanted) return [];
  const compact = joined(wanted);
  const isAlike = soundsLike(compact);
  const wordCount = wanted.split(" ").length;
  const named = candidates.map((candidate) => ({ candidate, names: namesOf(candidate).map(simplify) }));
  const tests: readonly ((name: string) => boolean)[] = [
    (name) => name.length >= compact.length && name[0] === compact[0] && joined(name) === compact,
    (name) => name.startsWith(`${wanted} `),
    (name) => name.endsWith(` ${wanted}`) || name.includes(` ${wanted} `),
    (name) => name.length <= compact.length * 2 && isAlike(joined(name)),
    // "Fire fox" for "Firefox ESR".
    (name) =>
      name[0] === compact[0] &&
      name.split(" ", wordCount).some((_, at, words) => isAlike(words.slice(0, at + 1).join(""))),
    // "2" for "Two".
    (name) => /^\d/.test(wanted) && String(numberOf(name)) === wanted,
  ];
  for (const fits of tests) {
    const matches = named.filter(({ names }) => names.some(fits));
    if (matches.length > 0) return matches.map(({ candidate }) => candidate);
  }
  const inDigits = inWrittenForm(wanted, { alone: true }).replace(/[a-z]+/g, (word) => String(numberOf(word) ?? word));
  return inDigits === wanted ? [] : bestMatches(inDigits, candidates, namesOf);
}
