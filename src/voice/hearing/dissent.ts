import type { NearCommand } from "../voice.ts";
import type { OnDemand } from "./on-demand.ts";
import type { Checker } from "./speech-model.ts";
import { lettersOf } from "./spelling.ts";
import type { Sound } from "./steering.ts";
import { chanceOfWords } from "./verdicts.ts";

// In noise every name is near some other, by the recogniser alone. The figures are log-probabilities.

const share = 0.6;
const mostVeto = 9;
const lowest = -20;
/** No farther command is of use. */
const farthest = 11;
const mostWeighed = 5;
/** For a command that the checker has not weighed. */
const presumedDissent = 3;

/** Adds how much the checker prefers other words to each command: those that were `heard` at first, or another command. */
export async function withDissent(
  commands: readonly NearCommand[],
  heard: string,
  { samples, wakePhrase }: Sound,
  withChecker: OnDemand<Checker> | undefined,
): Promise<NearCommand[]> {
  const rivals = commands.filter(({ distance }) => distance <= farthest).map(({ text }) => lettersOf(text));
  const wordings = [...new Set([lettersOf(heard), ...rivals])].slice(0, 1 + mostWeighed);
  const chances = new Map<string, number>();
  const best = () => Math.max(lowest, ...chances.values());
  if (wordings.length > 1) {
    await withChecker?.(async (checker) => {
      const sound = { start: await checker.begin(samples), samples, wakePhrase };
      for (const letters of wordings)
        chances.set(letters, await chanceOfWords(checker, sound, letters, best() - mostVeto));
    });
  }
  function dissentFrom(letters: string): number {
    const chance = chances.get(letters);
    if (letters === lettersOf(heard)) return 0;
    return chance === undefined ? presumedDissent : share * Math.min(mostVeto, Math.max(0, best() - chance));
  }
  return commands.map((command) => ({ ...command, dissent: dissentFrom(lettersOf(command.text)) }));
}
