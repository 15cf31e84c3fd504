export type Run = Readonly<{ text: string; hidden: boolean }>;

// Controls, format and direction marks, fillers, unassigned and private points, and every space but the plain one.
// U+2800, the blank Braille cell, counts as a symbol.
const unseen = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\ufffc]/u;
/** No language piles more on one letter, and a tall pile overprints other lines and stalls the layout. */
const surplusAccent = /(?<=\p{M}{4})\p{M}/u;
const hiddenRun = new RegExp(`(${unseen.source}|${surplusAccent.source})\\1*`, "gu");

const signs: Record<string, string> = { "\n": "↵", "\t": "⇥" };

function signFor(character: string, count: number): string {
  const sign = signs[character] ?? `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  return count > 1 ? `${sign} ×${count}` : sign;
}

/** Splits text into what can be shown as it is, and signs for the characters that would hide or reorder something. */
export function exposeHidden(text: string): Run[] {
  const runs: Run[] = [];
  let end = 0;
  for (const { 0: run, 1: character = "", index } of text.matchAll(hiddenRun)) {
    runs.push({ text: text.slice(end, index), hidden: false });
    runs.push({ text: signFor(character, run.length / character.length), hidden: true });
    end = index + run.length;
  }
  return [...runs, { text: text.slice(end), hidden: false }].filter((run) => run.text !== "");
}
