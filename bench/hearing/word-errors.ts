import { distance } from "fastest-levenshtein";

const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .replaceAll("'", "")
    .match(/[a-z0-9]+/g) ?? [];

/** Words wrong, missing or added, as a share of those said. Case and punctuation do not count. */
export function wordErrorRate(pairs: readonly (readonly [said: string, heard: string])[]): number {
  const symbols = new Map<string, string>();
  const symbolOf = (word: string) => {
    if (!symbols.has(word)) symbols.set(word, String.fromCharCode(symbols.size));
    return symbols.get(word);
  };
  const coded = pairs.map((pair) => pair.map((text) => wordsOf(text).map(symbolOf).join("")));
  const errors = coded.reduce((sum, [said, heard]) => sum + distance(said, heard), 0);
  return errors / coded.reduce((sum, [said]) => sum + said.length, 0);
}
