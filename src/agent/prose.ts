import { isEverydayWord } from "../guard/english.ts";
import { inWrittenForm } from "./commands/written-form.ts";

type Mark = Readonly<{ text: string; spaceBefore?: true; spaceAfter?: true }>;

const closing = (text: string): Mark => ({ text, spaceAfter: true });
const opening = (text: string): Mark => ({ text, spaceBefore: true });

// biome-ignore format: a table
/** Punctuation by its spoken names. */
export const spokenMarks: ReadonlyMap<string, Mark> = new Map(Object.entries({
  comma: closing(","), "full stop": closing("."), period: closing("."), "question mark": closing("?"),
  "exclamation mark": closing("!"), "exclamation point": closing("!"), colon: closing(":"), semicolon: closing(";"),
  "semi colon": closing(";"), ellipsis: closing("…"), "percent sign": closing("%"),
  "open quote": opening("“"), "close quote": closing("”"), "open bracket": opening("("), "close bracket": closing(")"),
  "open parenthesis": opening("("), "close parenthesis": closing(")"), "dollar sign": opening("$"), "hash sign": opening("#"),
  hyphen: { text: "-" }, apostrophe: { text: "'" }, "at sign": { text: "@" }, "forward slash": { text: "/" },
  underscore: { text: "_" }, dash: { text: "–", spaceBefore: true, spaceAfter: true },
  ampersand: { text: "&", spaceBefore: true, spaceAfter: true },
  "new line": { text: "\n" }, newline: { text: "\n" }, "next line": { text: "\n" }, "new paragraph": { text: "\n\n" },
}));

const bare = (word = "") => word.toLowerCase().replace(/^\P{L}+|\P{L}+$/gu, "");
const isNoun = /^(a|the|this|that|trial|grace|notice|time|long|short)$/;

/** The words and marks of a phrase. "Literal" makes the next word, or the next mark's name, plain words. */
function piecesOf(phrase: string): (string | Mark)[] {
  const words = phrase
    .replace(/\b(new|full|semi)-(?=line|stop|colon)/gi, "$1 ")
    .split(/\s+/)
    .filter(Boolean);
  const pieces: (string | Mark)[] = [];
  for (let at = 0; at < words.length; at++) {
    if (bare(words[at]) === "literal" && at + 1 < words.length) {
      pieces.push(words[++at] ?? "");
      continue;
    }
    const pair = spokenMarks.get(`${bare(words[at])} ${bare(words[at + 1])}`);
    // "A period of time" and "the new line" hold no marks.
    const mark =
      isNoun.test(words[at - 1]?.toLowerCase() ?? "") && /^(period|dash|colon|new|next)$/.test(bare(words[at]))
        ? undefined
        : (pair ?? spokenMarks.get(bare(words[at])));
    pieces.push(mark ?? words[at] ?? "");
    if (mark && pair) at++;
  }
  return pieces;
}

const startsSentence = (text: string) => /(^|\n|[.!?…][”")]* )\s*[“(]?$/.test(text);
export const wantsSpace = (text: string) => /[^\s“(/@_$#-]$/.test(text);

/**
 * A dictated phrase as it should be typed after `before`. In a `spoken` phrase, the recogniser's guesses give way: its
 * punctuation beside a spoken mark and at the end, and its capital where no sentence starts.
 */
export function fitPhrase(phrase: string, before: string, spoken: boolean): string {
  const context = before.slice(-40);
  const pieces = piecesOf(spoken ? inWrittenForm(phrase, { alone: false }) : phrase);
  let typed = "";
  for (const [at, piece] of pieces.entries()) {
    const [previous, next] = [pieces[at - 1], pieces[at + 1]];
    const mayHaveSpace = wantsSpace(context + typed) && (typeof previous !== "object" || previous.spaceAfter);
    if (typeof piece !== "string") {
      typed += (mayHaveSpace && piece.spaceBefore ? " " : "") + piece.text;
      continue;
    }
    if (mayHaveSpace) typed += " ";
    const word = spoken && typeof next !== "string" ? piece.replace(next ? /[,.!?;:]+$/ : /[,.]$/, "") : piece;
    const isGuessedCapital =
      spoken &&
      typeof previous !== "string" &&
      /^\p{Lu}\p{Ll}*\P{L}*$/u.test(word) &&
      bare(word) !== "i" &&
      isEverydayWord(bare(word));
    if (startsSentence(context + typed)) typed += word.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase());
    else typed += isGuessedCapital ? word.toLowerCase() : word;
  }
  return typed;
}

/** A text as long as this one, without what rich text makes of it as it is typed: capitals, curly quotes, dashes, fixed spaces. */
export const withoutTypography = (text: string): string =>
  text
    .replace(/[A-Z]/g, (capital) => capital.toLowerCase())
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[–—]/g, "-")
    .replaceAll("\u00a0", " ");
