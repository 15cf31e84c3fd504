// In a wording, `a/b` is either word, `(a b|c)` either phrase, `[a b|c]` an optional one, `*` any word and `{app}` a
// slot; `(?=…)`, `(?!…)` and `$` are as in a regular expression.

const symbols: Readonly<Record<string, string>> = { "(": "(?:", "[": "(?:", "]": ")?", "*": "\\S+ " };

const tokens = /\{(\w+)\}|\(\?[=!]|[()[\]|*$]|[^\s()[\]|{}$]+|\s+/g;

/** The pattern is matched against plain words that each end in a space. */
export function compile(wording: string, patternOf = (_slot: string) => "\\S+ "): RegExp {
  const source = wording.replace(tokens, (token, slot?: string) => {
    if (slot) return `(?<${slot}>${patternOf(slot)})`;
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
