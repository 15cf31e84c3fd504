import type { Command, Control } from "./command.ts";
import { type SlotName, type SlotValues, slots } from "./slots.ts";

/**
 * One meaning and the ways to say it. In a wording, `a/b` is either word, `(a b|c)` either phrase, `[a b|c]` an optional
 * one, `*` any word and `{app}` a slot; `(?=…)`, `(?!…)` and `$` are as in a regular expression. `examples` are shown to people, and a test checks that each has this meaning.
 */
export type Phrasing = Readonly<{
  does: string;
  examples: readonly string[];
  wordings: readonly string[];
  /** A few wordings stand for several steps, as "copy everything" does. */
  means(values: SlotValues): Command | Command[] | Control | undefined;
  /** Its last slot reaches across "and" and "then". */
  greedy?: true;
}>;

export type Family = Readonly<{ name: string; phrasings: readonly Phrasing[] }>;

const symbols: Readonly<Record<string, string>> = { "(": "(?:", "[": "(?:", "]": ")?", "*": "\\S+ " };

/** The pattern is matched against plain words that each end in a space. */
export function compile(wording: string): RegExp {
  const source = wording.replace(/\{(\w+)\}|\(\?[=!]|[()[\]|*$]|[^\s()[\]|{}$]+|\s+/g, (token, slot?: SlotName) => {
    if (slot) return `(?<${slot}>(?:\\S+ ){1,${slots[slot][0]}}?)`;
    return /^[\w%]/.test(token) ? `(?:${token.replaceAll("/", "|")}) ` : (symbols[token] ?? token.trim());
  });
  return new RegExp(`^(?:${source})$`, "d");
}
