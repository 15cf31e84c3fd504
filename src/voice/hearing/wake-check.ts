import { distance } from "fastest-levenshtein";
import type { OnDemand } from "./on-demand.ts";
import type { Checker, Drafts, SpeechModel } from "./speech-model.ts";
import type { Sound } from "./steering.ts";
import { certain, chanceOf, firstChoiceIn, formsOf, isRare, punctuation } from "./wake.ts";

// What the checker is asked about a doubtful wake phrase. The figures are log-probabilities.

const enough = { told: -1, alone: -2, toldAlone: -1.5, rareAlone: -3.5, beforeCommand: -3 };
/** The recogniser's chance for the phrase, below which the checker is not asked. */
const worthChecking = -25;
const rhyme = { least: -2.5, lead: 1.5, mostEdits: 3 };

type Demands = NonNullable<Parameters<typeof chanceOf>[3]> & Readonly<{ expected?: string }>;

async function isFound({ samples }: Sound, phrase: string, checker: Checker, { expected, ...demands }: Demands) {
  return (await chanceOf(checker, await checker.begin(samples, expected), formsOf(phrase), demands)) > -Infinity;
}

export const isFoundBeforeCommand = (sound: Sound, phrase: string, withChecker: OnDemand<Checker> | undefined) =>
  withChecker?.((checker) => isFound(sound, phrase, checker, { floor: enough.beforeCommand }));

/** Told to expect "Jarvis", it also hears that in "Java is an island", but with no mark after it. */
export const isFoundWhenTold = (
  sound: Sound,
  phrase: string,
  withChecker: OnDemand<Checker> | undefined,
  floor = enough.told,
) => withChecker?.((checker) => isFound(sound, phrase, checker, { floor, ending: punctuation, expected: phrase }));

/**
 * In noise, the recogniser can make "quite beautiful" of a lone "computer" that is clear to the checker. A rare name is
 * clear to it only if it is told of it.
 */
export async function isLoneCall(model: SpeechModel, sound: Sound, phrase: string, withChecker: OnDemand<Checker>) {
  if ((await chanceOf(model, sound.start, formsOf(phrase), { floor: worthChecking })) === -Infinity) return false;
  if (isRare(model, phrase)) return isFoundWhenTold(sound, phrase, withChecker, enough.rareAlone);
  return (
    (await withChecker((checker) => isFound(sound, phrase, checker, { floor: enough.alone }))) &&
    isFoundWhenTold(sound, phrase, withChecker, enough.toldAlone)
  );
}

/**
 * Whether the checker clearly hears "commuter" or "computing", or is less sure of the phrase than the recogniser is of
 * such a word. A rare name always has some likelier spelling.
 */
export async function isLoneRhyme(model: SpeechModel, sound: Sound, phrase: string, withChecker: OnDemand<Checker>) {
  if (isRare(model, phrase)) return false;
  const forms = formsOf(phrase);
  async function chanceOfRhyme(hearer: SpeechModel, start: Drafts, floor: number) {
    const own = await firstChoiceIn(hearer, start, phrase, floor);
    return own && forms.some((form) => distance(own.letters, form) <= rhyme.mostEdits) ? own.logProbability : -Infinity;
  }
  return withChecker(async (checker) => {
    const start = await checker.begin(sound.samples);
    const floor = Math.max(
      await chanceOfRhyme(model, sound.start, certain),
      (await chanceOfRhyme(checker, start, rhyme.least)) - rhyme.lead,
    );
    return floor > -Infinity && (await chanceOf(checker, start, forms, { floor })) === -Infinity;
  });
}
