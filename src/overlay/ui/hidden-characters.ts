export type Run = Readonly<{ text: string; hidden: boolean }>;

// Controls, format and direction marks, fillers, unassigned and private points, and every space but the plain one.
// U+2800, the blank Braille cell, counts as a symbol.
const hiddenCharacter = /((?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\ufffc])/u;

const signs: Record<string, string> = { "\n": "↵", "\t": "⇥" };

const signFor = (character: string): string =>
  signs[character] ?? `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;

/** Splits text into what can be shown as it is, and a sign for each character that would hide or reorder something. */
export function exposeHidden(text: string): Run[] {
  return text
    .split(hiddenCharacter)
    .map((part, index) => (index % 2 === 1 ? { text: signFor(part), hidden: true } : { text: part, hidden: false }))
    .filter((run) => run.text !== "");
}
