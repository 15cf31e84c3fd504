import { needlessBonusOf } from "./merit.ts";
import { search, weigh } from "./search.ts";
import type { SpeechModel, Step } from "./speech-model.ts";
import { lettersOf } from "./spelling.ts";
import { losesCaution, type Sound, type Steered } from "./steering.ts";
import type { Transcripts } from "./transcripts.ts";
import { formsOf, slurredFormOf } from "./wake.ts";

// Settles what was said when the recogniser and the checker differ. The figures are log-probabilities.

/** One model's hearing of a sound. */
export type Witness = Transcripts & Readonly<{ model: SpeechModel; sound: Sound }>;

type Say = Readonly<{ share: number; mostVeto: number }>;

/** The checker is the better model. Each is now and then sure of wrong words, and where both are sure, the recogniser's stand. */
const says = { first: { share: 0.4, mostVeto: 20 }, checker: { share: 0.6, mostVeto: 12 } };
/** How much likelier the checker may find the words that it is to replace. */
const mostReluctance = 1;
/** Of the checker's chance for other letters at any token. */
const mostRivalry = 0.4;

/**
 * Whether the checker, following a text, finds nothing to say against it. That is far quicker than its own search. It
 * has no say on how the person's `names` are spelt, and a rival counts for as little as steering by `bonusOf` would make it.
 */
export function bearsOut(
  { pieces, endToken }: SpeechModel,
  steps: readonly Step[],
  names: readonly string[],
  bonusOf: (text: string) => number,
): boolean {
  const spelt = steps.map(({ token }) => lettersOf(pieces[token] ?? ""));
  const isWithinName = (at: number) => {
    const [before, all] = [spelt.slice(0, at).join("").length, spelt.join("")];
    return names.map(lettersOf).some((name) => {
      const start = all.lastIndexOf(name, before - 1);
      return start >= 0 && start < before && before < start + name.length;
    });
  };
  const closing = spelt.findLastIndex(Boolean) + 1;
  return steps.slice(0, closing + 1).every(({ token, logits }, at) => {
    const { ranked, rivalryOf } = weigh(logits, pieces);
    if (at === closing) return !lettersOf(pieces[ranked[0] ?? endToken] ?? "");
    const before = steps
      .slice(0, at)
      .map((step) => pieces[step.token])
      .join("");
    const weightOf = (rival: number) =>
      Math.min(1, Math.exp(bonusOf(before + pieces[rival]) - bonusOf(before + pieces[token])));
    const steered = rivalryOf(token, weightOf);
    return steered / (steered + 1 - rivalryOf(token)) < mostRivalry || isWithinName(at);
  });
}

/** Of the two models' transcripts, the one that does best by both and the word graph. */
export async function agreedBy(first: Witness, checker: Witness): Promise<Transcripts> {
  const [heard, checked] = [first.best, checker.best];
  if (haveSameWords(heard, checked) || losesCaution(first.own, checked) || runsOn(checked, heard)) return first;
  const gainBy = async (witness: Witness, { share, mostVeto }: Say) =>
    share * ((await voteOf(witness, mostVeto, checked)) - (await voteOf(witness, mostVeto, heard)));
  const byChecker = await gainBy(checker, says.checker);
  // Else a bonus alone would make "calculator" of "calendar".
  if (byChecker < -mostReluctance) return first;
  const bonusOf = (each: Steered) => each.bonus.ended - needlessBonusOf(each, first.own);
  return byChecker + (await gainBy(first, says.first)) + bonusOf(checked) > bonusOf(heard)
    ? { best: { ...checked, words: withCapitalsOf(heard.words, checked.words) }, own: checker.own }
    : first;
}

const haveSameWords = (a: Steered, b: Steered) => lettersOf(a.words) === lettersOf(b.words);

/** The checker is apt to go on after the sound has ended. */
const runsOn = (checked: Steered, heard: Steered) =>
  lettersOf(checked.words).length > 1.3 * lettersOf(heard.words).length + 4;

/** The checker sometimes Writes Like This, which must not be typed. */
export function withCapitalsOf(heard: string, checked: string): string {
  const word = /[\p{L}\p{N}']+/gu;
  const spellings = new Map(heard.match(word)?.map((each) => [each.toLowerCase(), each]));
  const isTitle = !/(^| )[a-z]\w{3}/.test(checked);
  return checked.replace(word, (each) => {
    const plain = isTitle && /^[A-Z][a-z]+$/.test(each) ? each.toLowerCase() : each;
    return spellings.get(each.toLowerCase()) ?? plain;
  });
}

function voteOf({ model, sound, own, best }: Witness, mostVeto: number, candidate: Steered) {
  const floor = Math.max(own.logProbability - mostVeto, candidate === best ? best.logProbability : -Infinity);
  return chanceOfWords(model, sound, candidate.words, floor);
}

/** The chance that a sound is just these words, however the model likes to write them, or else `floor`. */
export async function chanceOfWords(model: SpeechModel, { start, wakePhrase }: Sound, words: string, floor: number) {
  const calls = wakePhrase ? [...formsOf(wakePhrase), slurredFormOf(wakePhrase)] : [""];
  const forms = calls.map((call) => call + lettersOf(words));
  const restsOf = (text: string) => {
    const letters = lettersOf(text);
    return forms.filter((form) => form.startsWith(letters)).map((form) => form.slice(letters.length));
  };
  const isWhole = (text: string) => restsOf(text).includes("");
  const mayBecomeWhole = (text: string) => restsOf(text).length > 0 && !/\W{3}/.test(text);
  const marks = [",", ".", "?"].map((mark) => model.pieces.indexOf(mark));
  const [best] = await search(model, start, {
    floor,
    width: 3,
    isEnough: (text) => isWhole(text) && /[.?!]$/.test(text),
    bonusOf: (text, ended) => ((ended ? isWhole(text) : mayBecomeWhole(text)) ? 0 : -Infinity),
    suggest: (text) => restsOf(text).flatMap((rest) => (rest ? model.tokensFor(rest) : marks)),
  });
  return best?.logProbability ?? floor;
}
