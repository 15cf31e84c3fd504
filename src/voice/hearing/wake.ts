import { doubleMetaphone } from "double-metaphone";
import { distance } from "fastest-levenshtein";
import { search } from "./search.ts";
import type { Drafts, SpeechModel } from "./speech-model.ts";
import { lettersOf } from "./spelling.ts";

// All the figures here are log-probabilities. docs/speech.md says how they were set.
export const certain = -1;
const enoughInTalk = -3.3;
/** These two are counted from the model's own first choice, which is itself unlikely in noise or a strong accent. */
const enoughAlone = -2.6;
const enoughBeforeCommand = -5;
/** Where the model can make nothing of a sound, anything comes near its first choice. */
const leastAlone = -4.5;
/** How much likelier a near neighbour may be than the phrase. */
const neighbourLead = 0.3;
/** A neighbour that is this much less likely than the phrase is not worth the search. */
const farthestRival = 1.5;
const hopeless = -10;
/** A name or a long phrase takes several tokens, and is less likely for that alone. So are its false hearings. */
const allowance = { perToken: 3, most: 5 };
/** How much less likely a comma after the phrase may be than none: "Computer, brew…" but not "Computer science…". */
const commaDoubt = 4.3;

const greetings = ["", "hey", "okay", "ok"];
const anyEnding = /^[ ,.!?:;]/;
export const punctuation = /^[,.!?:;]/;

/** The letters that count as the wake phrase. */
export const formsOf = (phrase: string): string[] => greetings.map((greeting) => greeting + lettersOf(phrase));

/** "Hey computer" is often heard as "a computer". */
export const slurredFormOf = (phrase: string): string => `a${lettersOf(phrase)}`;

/** The log-probability that the sound begins with one of `forms` and then `ending` or nothing. -Infinity below `floor`. */
export async function chanceOf(
  model: SpeechModel,
  start: Drafts,
  forms: readonly string[],
  { ending = anyEnding, floor = hopeless - allowanceFor(model, forms[0] ?? "") } = {},
) {
  const marks = [",", "."].map((mark) => model.pieces.indexOf(mark));
  function isEnough(text: string): boolean {
    const [, before = "", after = ""] = /^(.*\w)(\W\w*)$/.exec(text) ?? [];
    return forms.includes(lettersOf(before)) && ending.test(after);
  }
  const restsOf = (text: string) => {
    const letters = lettersOf(text);
    return forms.filter((form) => form.startsWith(letters)).map((form) => form.slice(letters.length));
  };

  const [best] = await search(model, start, {
    floor,
    isEnough,
    bonusOf(text, ended) {
      const rests = restsOf(text);
      const fits = ended ? rests.includes("") : rests.length > 0 && !(rests.includes("") && /\W$/.test(text));
      return isEnough(text) || (fits && !/\W{3}/.test(text)) ? 0 : -Infinity;
    },
    suggest: (text) => restsOf(text).flatMap((rest) => (rest ? model.tokensFor(rest) : marks)),
  });
  return best?.logProbability ?? -Infinity;
}

function allowanceFor(model: SpeechModel, letters: string): number {
  const rest = letters.slice(lettersOf(model.pieces[model.tokensFor(letters).at(-1) ?? -1] ?? letters).length);
  return rest ? Math.min(allowance.most, allowance.perToken + allowanceFor(model, rest)) : 0;
}

/** Whether the model has no one token for the phrase. */
export const isRare = (model: SpeechModel, phrase: string): boolean => allowanceFor(model, lettersOf(phrase)) > 0;

const ungreeted = (text: string) => lettersOf(text.replace(/^\W*(hey|okay|ok|a)\b/i, ""));
const wholeWords = (text: string) => ungreeted(text.replace(/\w*$/, ""));
const coversLetters = (letters: string) => (text: string) =>
  wholeWords(text).length >= letters.length - 1 || text.length > letters.length + 20;

/** The words that the model itself would write where the phrase should be, if they are likelier than `floor`. */
export async function firstChoiceIn(model: SpeechModel, start: Drafts, phrase: string, floor: number) {
  const isEnough = coversLetters(lettersOf(phrase));
  const [own] = await search(model, start, { floor, isEnough, bonusOf: () => 0, suggest: () => [] });
  return own && { ...own, letters: (isEnough(own.text) ? wholeWords : ungreeted)(own.text) };
}

/** The chance of the model's own first choice, and of its likeliest near neighbour of the phrase: "commuter", "computers". */
async function rivalsIn(model: SpeechModel, start: Drafts, letters: string, chance: number) {
  const isEnough = coversLetters(letters);
  const isNeighbour = (text: string) => {
    const rival = isEnough(text) ? wholeWords(text) : ungreeted(text);
    return distance(rival, letters) === 1 && doubleMetaphone(rival)[0] !== doubleMetaphone(letters)[0];
  };
  const mayBecomeOne = (begun: string) =>
    [-1, 0, 1].some((slip) => distance(begun, letters.slice(0, begun.length + slip)) <= 1);
  const bonusOf = (text: string, ended: boolean) =>
    (ended || isEnough(text) ? isNeighbour(text) : mayBecomeOne(ungreeted(text))) ? 0 : -Infinity;
  const floor = Math.max(hopeless, chance - farthestRival);

  const own = await firstChoiceIn(model, start, letters, hopeless);
  // The model has no spelling of a rare name to prefer, so some other one is always likelier.
  const [neighbour] =
    isRare(model, letters) || (own && isNeighbour(own.text))
      ? [own]
      : await search(model, start, { floor, isEnough, bonusOf, suggest: () => [] });
  return {
    own: Math.max(own?.logProbability ?? -Infinity, hopeless / 2),
    neighbour: neighbour && isNeighbour(neighbour.text) ? neighbour.logProbability : -Infinity,
  };
}

/**
 * Scores the phrase against the sound, which finds it where a free transcript would go astray. A phrase that is only
 * `possible` needs more to speak for it: that nothing follows, or nothing but a command. A `blurred` or `faint` one needs
 * the command, one that is `outdone` by a neighbour needs a plain command, and an `unlikely` one a second opinion.
 */
export async function beginsWith(model: SpeechModel, start: Drafts, samples: Float32Array, phrase: string) {
  const forms = formsOf(phrase);
  const letters = lettersOf(phrase);
  const first = await chanceOf(model, start, forms);
  if (first >= certain) return "certain";
  if ((await chanceOf(model, start, [slurredFormOf(phrase)])) >= certain) return "possible";
  if (first === -Infinity) return "no";

  // A doubtful sound is heard again: faster, slower, and with less lead-in.
  const views = [{ chance: first, ...(await rivalsIn(model, start, letters, first)) }];
  for (const other of [atSpeed(samples, 1.1), atSpeed(samples, 0.9), samples.subarray(2000)]) {
    const view = await model.begin(other);
    const chance = await chanceOf(model, view, forms);
    views.push({ chance, ...(await rivalsIn(model, view, letters, chance)) });
  }
  const mean = (figureOf: (view: (typeof views)[number]) => number) => meanOf(views.map(figureOf));
  if (mean(({ neighbour }) => neighbour) > mean(({ chance }) => chance) + neighbourLead) return "outdone";
  const allowed = allowanceFor(model, letters);
  const standing = mean(({ chance, own }) => Math.min(0, chance - own)) + allowed;
  const clearViews = views.filter(({ chance }) => chance + allowed / 4 >= enoughInTalk);
  if (clearViews.length >= 3 && standing >= certain) return "likely";
  if (standing >= enoughAlone) return mean(({ chance }) => chance) + allowed >= leastAlone ? "possible" : "blurred";
  return standing >= enoughBeforeCommand ? "faint" : "unlikely";
}

const meanOf = (chances: readonly number[]) =>
  Math.log(chances.reduce((sum, chance) => sum + Math.exp(chance), 0) / chances.length);

export type WakeVerdict = Awaited<ReturnType<typeof beginsWith>>;

/** Whether the phrase calls someone, and is not just the first word of a sentence. */
export async function isCall(model: SpeechModel, start: Drafts, phrase: string): Promise<boolean> {
  const forms = formsOf(phrase);
  const plurals = forms.map((form) => `${form}s`);
  const asCall = await chanceOf(model, start, forms, { ending: punctuation });
  if (asCall < (await chanceOf(model, start, forms)) - commaDoubt) return false;
  // The next word can hide the last sound of a plural: "Computers should…".
  return asCall >= (await chanceOf(model, start, plurals));
}

function atSpeed(samples: Float32Array, rate: number): Float32Array {
  return Float32Array.from({ length: (samples.length - 1) / rate }, (_, index) => {
    const [whole, part] = [Math.floor(index * rate), (index * rate) % 1];
    return (samples[whole] ?? 0) * (1 - part) + (samples[whole + 1] ?? 0) * part;
  });
}
