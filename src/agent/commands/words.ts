/** A word of a request: `plain` is for matching, and `start` and `end` lead back to it as it was given. */
export type Word = Readonly<{ plain: string; start: number; end: number }>;

/** What filled a slot of a phrasing. */
export type Filling = Readonly<{ plain: string; given: string; quoted: boolean }>;

/** A pattern for any of these words. An underscore stands for a space. */
export const anyWord = (words: string): string => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;

/** No command has more words than this before its text. */
export const maxWords = 200;

const wordPattern =
  /[\p{L}\p{N}\p{M}]+(?:['’.:][\p{L}\p{N}]+){0,20}|[^\s\p{L}\p{N}\p{M},.!?;:"“”‘’'…()–—-]|(?<=^|[\s+])-(?=$|[\s.])/gu;

// biome-ignore format: a table
const sameWords: ReadonlyMap<string, string> = new Map(Object.entries({
  okay: "ok", backwards: "backward", forwards: "forward", upwards: "up", upward: "up", downward: "down", downwards: "down", tickbox: "checkbox",
  dictating: "dictation", para: "paragraph", webpage: "web page", doubleclick: "double click", rightclick: "right click",
}));

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (const { 0: word, index } of text.matchAll(wordPattern)) {
    const lower = word
      .slice(0, 100)
      .toLowerCase()
      .replaceAll("’", "'")
      .replace(/(?<=[a-z]{4})ize$/, "ise");
    for (const plain of (sameWords.get(lower) ?? lower).split(" "))
      words.push({ plain, start: index, end: index + word.length });
    if (words.length >= maxWords) break;
  }
  return words;
}

export const plainOf = (words: readonly Word[]): string => words.map(({ plain }) => plain).join(" ");

const small = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

export const numberWord = anyWord(`\\d+ ${[...small, ...tens].join(" ")} a and hundred thousand couple of`);

/** A number, or "a couple of". */
export const countOf = (plain: string): number | undefined => (/^(a )?couple( of)?$/.test(plain) ? 2 : numberOf(plain));

/** Reads "12", "forty two" and "a hundred and six". */
export function numberOf(plain: string): number | undefined {
  if (/^\d{1,5}$/.test(plain)) return Number(plain);
  const scaled = /^(?:(\w+) )?(thousand|hundred)(?: (?:and )?(.+))?$/.exec(plain);
  if (scaled) {
    const [, count = "a", scale, rest = "zero"] = scaled;
    const [times, added] = [count === "a" ? 1 : numberOf(count), numberOf(rest)];
    return times === undefined || added === undefined ? undefined : times * (scale === "hundred" ? 100 : 1000) + added;
  }
  if (small.includes(plain)) return small.indexOf(plain);
  const [ten = "", unit = "zero", extra] = plain.split(" ");
  const units = small.indexOf(unit);
  return tens.includes(ten) && units >= 0 && units < 10 && !extra ? 20 + 10 * tens.indexOf(ten) + units : undefined;
}
