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

const tokens = /\{(\w+)\}|\(\?[=!]|[()[\]|*$]|[^\s()[\]|{}$]+|\s+/g;

/** The pattern is matched against plain words that each end in a space. */
export function compile(wording: string): RegExp {
  const source = wording.replace(tokens, (token, slot?: SlotName) => {
    if (slot) return `(?<${slot}>(?:\\S+ ){1,${slots[slot][0]}}?)`;
    return /^[\w%]/.test(token) ? `(?:${token.replaceAll("/", "|")}) ` : (symbols[token] ?? token.trim());
  });
  return new RegExp(`^(?:${source})$`, "d");
}

/** The words with which a wording can begin. `*` among them stands for any. */
export function firstWordsOf(wording: string): Set<string> {
  const words = new Set<string>();
  const groups: { opensFirst: boolean; leavesFirst: boolean }[] = [];
  let isFirst = true;
  for (const [token, slot] of wording.matchAll(tokens)) {
    const group = groups.at(-1);
    if (/^[([]/.test(token)) {
      // What is only looked ahead at takes no word.
      const opensFirst: boolean = isFirst && !token.includes("?");
      groups.push({ opensFirst, leavesFirst: isFirst && token !== "(" });
      isFirst = opensFirst;
    } else if (group && /^[)\]|]/.test(token)) {
      group.leavesFirst ||= isFirst;
      isFirst = token === "|" ? group.opensFirst : group.leavesFirst;
      if (token !== "|") groups.pop();
    } else if (token === "|") isFirst = true;
    else if (isFirst && token.trim()) {
      for (const word of slot ? ["*"] : token.split("/")) words.add(word);
      isFirst = false;
    }
  }
  return words;
}
