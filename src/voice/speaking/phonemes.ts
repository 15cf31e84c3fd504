import { phonemize } from "phonemizer";

/** The phonemizer also speaks, unheard, and the faster the sooner it is done. */
const fastestSpeech = "\u0001750S";

/** The phonemizer drops punctuation, which a voice needs for its pauses and its tune, so each clause goes alone. */
export async function phonemesOf(sentence: string, language: string): Promise<string> {
  const clauses: string[] = [];
  for (const clause of sentence.split(/(?<=[,;:.!?])\s+/)) {
    const mark = /[,;:.!?]$/.exec(clause)?.[0] ?? "";
    clauses.push((await phonemize(fastestSpeech + clause, language)).join(" ") + mark);
  }
  return clauses.join(" ").normalize("NFD");
}
