import { distance } from "fastest-levenshtein";
import { wordsOf } from "./spelling.ts";

/** From the end of playback until the last of it has come back through the microphone. */
const tailMs = 600;
const rememberedMs = 30_000;

/** What Sayso itself has been saying, by the listener's clock. The echo canceller may let some of it through. */
export class Echo {
  #sentences: { words: string[]; untilMs: number }[] = [];

  /** Notes a sentence as playing, until the returned function is given the time of its end. */
  begin(sentence: string, nowMs: number): (endMs: number) => void {
    const entry = { words: wordsOf(sentence).map(({ letters }) => letters), untilMs: Infinity };
    this.#sentences = [...this.#sentences.filter(({ untilMs }) => untilMs > nowMs - rememberedMs), entry];
    return (endMs) => {
      entry.untilMs = endMs + tailMs;
    };
  }

  /** Sayso's own words that the microphone may have heard since then. */
  wordsSince(startMs: number): string[] {
    return this.#sentences.filter(({ untilMs }) => untilMs > startMs).flatMap(({ words }) => words);
  }
}

/** The words of a text that Sayso did not say itself, allowing for a poor hearing of them. */
export function strangeWords(text: string, own: readonly string[]): string[] {
  const pairs = own.map((word, index) => word + (own[index + 1] ?? ""));
  const isOwn = (heard: string) =>
    pairs.includes(heard) ||
    own.some((word) => distance(word, heard) <= heard.length / 4 || (heard.length > 3 && word.startsWith(heard)));
  return wordsOf(text)
    .map(({ letters }) => letters)
    .filter((heard) => !isOwn(heard));
}

export const isEcho = (text: string, own: readonly string[]): boolean =>
  own.length > 0 && strangeWords(text, own).length <= wordsOf(text).length * 0.4;
