import { needlessBonusOf } from "./merit.ts";
import { search } from "./search.ts";
import type { SpeechModel } from "./speech-model.ts";
import { lettersOf } from "./spelling.ts";
import { losesCaution, type Sound, type Steered } from "./steering.ts";
import type { Transcripts } from "./transcripts.ts";
import { formsOf, slurredFormOf } from "./wake.ts";

// Settles what was said when the recogniser and the checker differ. The figures are log-probabilities.

/** One model's hearing of a sound. */
export type Witness = Transcripts & Readonly<{ model: SpeechModel; sound: Sound }>;

type Say = Readonly<{ share: number; mostVeto: number }>;

/** The checker is the better model. Each is now and then sure of wrong words, so its veto is limited. */
const says = { first: { share: 0.4, mostVeto: 10 }, checker: { share: 0.6, mostVeto: 16 } };
/** Between words that sound the same, the recogniser's choice stands. */
const headStart = 1;
/** A model's second choice counts only if it is this near its own. A name's bonus would else buy any words. */
const farthestRunnerUp = 5;

/** The transcript that does best by both models and the word graph, and the model that proposed it. */
export async function agreedBy(first: Witness, checker: Witness): Promise<{ best: Steered; by: Witness }> {
  const [heard] = first.ranked;
  const kept = choicesOf(first);
  const isNew = (other: Steered) => !kept.some((each) => haveSameWords(each, other));
  const added = choicesOf(checker).filter(
    (other) => isNew(other) && !losesCaution(first.own, other) && !runsOn(other, heard),
  );

  let leader = { best: heard, score: -Infinity };
  for (const each of [...kept, ...added]) {
    const chance = (await voteOf(first, says.first, each)) + (await voteOf(checker, says.checker, each));
    const score = chance + each.bonus.ended - needlessBonusOf(each, first.own) + (each === heard ? headStart : 0);
    if (score > leader.score) leader = { best: each, score };
  }
  const { best } = leader;
  if (kept.includes(best)) return { best, by: first };
  return { best: { ...best, words: withCapitalsOf(heard.words, best.words) }, by: checker };
}

const haveSameWords = (a: Steered, b: Steered) => lettersOf(a.words) === lettersOf(b.words);

function choicesOf({ own, ranked: [best, ...others] }: Transcripts): Steered[] {
  const runnerUp = others.find(
    (other) => !haveSameWords(other, best) && other.logProbability > own.logProbability - farthestRunnerUp,
  );
  return runnerUp ? [best, runnerUp] : [best];
}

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

async function voteOf({ model, sound, own, ranked }: Witness, { share, mostVeto }: Say, candidate: Steered) {
  const found = ranked.filter((each) => haveSameWords(each, candidate)).map(({ logProbability }) => logProbability);
  const floor = Math.max(own.logProbability - mostVeto, ...found);
  return share * (await chanceOfWords(model, sound, candidate.words, floor));
}

/** The chance that a sound is just these words, however the model likes to write them, or else `floor`. */
async function chanceOfWords(model: SpeechModel, { start, wakePhrase }: Sound, words: string, floor: number) {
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
