import { distance } from "fastest-levenshtein";
import { lettersOf } from "./spelling.ts";
import type { Steered } from "./steering.ts";

// How a steered transcript compares with `own`, the model's own choice. The figures are log-probabilities.

/** A text that the graph gives no more than this is talk, or only the start of a command. */
export const leastCommandBonus = -4;
/** Of the bonus for a name that the model wrote by itself. */
const mostNeedlessBonus = 3;

export const driftOf = (steered: Steered, own: Steered): number =>
  distance(lettersOf(steered.text), lettersOf(own.text));

/** Steering may change a few of the model's own letters, but a bonus must not buy a whole other sentence. */
export const meritOf = (steered: Steered, own: Steered): number =>
  steered.score - needlessBonusOf(steered, own) - 0.7 * Math.max(0, driftOf(steered, own) - 4);

/** A name's bonus is for getting it right. Where it is right already, it would only bend the words around it, or repeat it. */
export function needlessBonusOf(steered: Steered, own: Steered): number {
  const needless = steered.names.filter(({ letters }) => lettersOf(own.text).includes(letters));
  const bonus = needless.reduce((sum, name) => sum + name.bonus, 0);
  return Math.max(0, bonus - mostNeedlessBonus * new Set(needless.map(({ letters }) => letters)).size);
}

/** By the mean log-probability of a token. That a text makes a whole command speaks for it too, so it is allowed less. */
export function doubtOf({ logProbability, tokens, bonus: { ended: bonus } }: Steered): number {
  const leastMean = bonus > leastCommandBonus ? -1.2 : -0.55;
  return (logProbability + Math.max(0, bonus)) / tokens / leastMean;
}
