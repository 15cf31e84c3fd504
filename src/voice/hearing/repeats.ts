import { distance } from "fastest-levenshtein";
import { wordsOf } from "./spelling.ts";

/** Nobody repeats themselves at this pace. The sound's lead-in and lead-out count in its length, so a short one is slower. */
const fastestLettersIn = (seconds: number) => (seconds < 2 ? 8.5 : 16) * seconds;

const areAlike = (a: string, b: string) => distance(a, b) <= a.length / 4;

/**
 * The model sometimes goes round again: it says the whole of a short sound twice, or repeats its last words until it is
 * stopped. Words that the person had the time to repeat are kept. The second time may lack up to `callLength` words
 * at the start, which are the wake phrase. If it has the phrase again, it may differ a little.
 */
export function withoutRepeats(text: string, seconds: number, wasStopped: boolean, callLength = 0): string {
  const words = wordsOf(text);
  const letters = words.map((word) => word.letters);
  if (!wasStopped && letters.join("").length <= fastestLettersIn(seconds)) return text;

  // The last word of a text that was stopped may be cut short.
  const whole = letters.slice(0, wasStopped ? -1 : undefined);
  for (let from = 0; from < (wasStopped ? whole.length : 1 + callLength); from++) {
    for (let again = from + 1; again < whole.length; again++) {
      const end = whole[again - 1] === "and" && again - 1 > from ? again - 1 : again;
      const repeated = whole.slice(again);
      const isEnough = repeated.length >= Math.min(end - from, 2);
      const isCalledAgain = callLength > 0 && from === 0 && repeated[0] === whole[0];
      const isSame = repeated.every((word, index) => word === whole[from + index]);
      if (isEnough && (isSame || (isCalledAgain && areAlike(whole.slice(0, end).join(""), repeated.join(""))))) {
        return text.slice(0, words[end]?.start).trimEnd();
      }
    }
  }
  return text;
}
