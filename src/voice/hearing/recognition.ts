import { doubtOf, driftOf, leastCommandBonus } from "./merit.ts";
import { wordsOf } from "./spelling.ts";
import { parseTerm, withTerms } from "./terms.ts";
import type { Transcripts } from "./transcripts.ts";
import type { Vocabulary } from "./vocabulary.ts";

export type Recognition = Readonly<{
  text: string;
  /** Above 1, it is too much to act on. */
  doubt: number;
  /** The words fit the grammar, at least as far as they go. */
  isCommand?: boolean;
  /** They are a whole command, mostly in the grammar's own words, and needed next to no steering. */
  isPlainCommand?: boolean;
  /** The model gave other words a real chance. */
  isContested?: boolean;
}>;

const mostUncontestedRivalry = 0.15;

export const spelt = (words: string, { terms }: Vocabulary) => withTerms(words, terms.map(parseTerm)).trim();

export function recognitionOf({ best, own }: Transcripts, vocabulary: Vocabulary): Recognition {
  const text = spelt(best.words, vocabulary);
  return {
    text: /[\p{L}\p{N}]/u.test(text) ? text : "",
    doubt: doubtOf(best),
    isCommand: best.bonus[wordsOf(text).length < 2 ? "ended" : "soFar"] > leastCommandBonus,
    isPlainCommand: best.bonus.ended > 0 && driftOf(best, own) <= 2,
    isContested: best.rivalry > mostUncontestedRivalry,
  };
}
