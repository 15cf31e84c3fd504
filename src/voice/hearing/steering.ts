import { microphoneRateHz } from "../../core/sound.ts";
import { createReader } from "./reading.ts";
import { withoutRepeats } from "./repeats.ts";
import { type Guide, search, type Transcript } from "./search.ts";
import type { Drafts, SpeechModel } from "./speech-model.ts";
import { lettersOf, wordsOf } from "./spelling.ts";
import { noVocabulary } from "./vocabulary.ts";
import { formsOf, slurredFormOf } from "./wake.ts";
import { byBeginnings, requestNode, type Way, type WordGraph, wordGraph } from "./word-graph.ts";

/** A sound that the model has taken in, and the wake phrase if the sound is known to begin with one. */
export type Sound = Readonly<{ start: Drafts; samples: Float32Array; wakePhrase: string | undefined }>;

export type Steered = Transcript &
  Readonly<{
    /** Without the wake phrase, and spelt as the graph spells them. */
    words: string;
    /** What the graph gives for the words: as far as they go, and as a whole request. */
    bonus: Readonly<{ soFar: number; ended: number }>;
    names: readonly Way[];
  }>;

type Course = Pick<Guide, "floor" | "width" | "spread"> &
  Readonly<{ graph: WordGraph; from: number; biasOf(text: string, ended: boolean): number }>;

const mostCharactersPerSecond = 35;
const wakeBonus = 16;

export const secondsOf = ({ samples }: Sound): number => samples.length / microphoneRateHz;
const outruns = (sound: Sound, text: string) => text.length > secondsOf(sound) * mostCharactersPerSecond;

export const readerFor = (graph: WordGraph, from: number, wakePhrase: string | undefined) =>
  createReader(graph, wakePhrase ? withWakePhrase(graph, from, wakePhrase) : graph(from));

/** The transcripts that do best by the model and a word graph together, the best first. */
export async function steer(
  model: SpeechModel,
  sound: Sound,
  { graph, from, biasOf, ...limits }: Course,
): Promise<Steered[]> {
  const { wakePhrase } = sound;
  const reader = readerFor(graph, from, wakePhrase);
  const spelt = new Map<string, number[]>();
  const tokensFor = (letters: string) => spelt.getOrInsertComputed(letters, model.tokensFor);
  const found = await search(model, sound.start, {
    ...limits,
    knownLetters: lettersOf(wakePhrase ?? "").length,
    isEnough: (text) => outruns(sound, text),
    bonusOf: (text, ended) => reader.bonusOf(text, ended) + biasOf(text, ended),
    suggest: (text) => [...reader.wantedAfter(text)].flatMap(tokensFor),
  });
  const callLength = wakePhrase ? wordsOf(`hey ${wakePhrase}`).length : 0;
  return found.map((transcript) => {
    const { text } = transcript;
    const once = withoutRepeats(text, secondsOf(sound), outruns(sound, text), callLength);
    const bonusOf = (ended: boolean) => reader.bonusOf(once, ended) - (wakePhrase ? wakeBonus : 0);
    const words = withoutStrayMarks(reader.respell(once));
    const bonus = { soFar: bonusOf(false), ended: bonusOf(true) };
    return { ...transcript, words, bonus, names: reader.namesIn(once) };
  });
}

const anyWords = wordGraph([], noVocabulary);

/** The best transcript with no grammar. */
export async function freelyHeard(model: SpeechModel, sound: Sound): Promise<Steered | undefined> {
  const biasOf = (text: string) => openingBonusOf(text, sound.wakePhrase);
  return (await steer(model, sound, { graph: anyWords, from: requestNode, floor: -Infinity, biasOf }))[0];
}

const cautions = [
  /\b(not|never|cannot|no need)\b|n't\b/i,
  /\b(did|should|why|how|when|who|have you)\b/i,
  /\b(type|write) an? \w{4}/i,
];

/** "Let's not go back", "did you save it" and "type a reply" are only a sound away from commands, and must not be steered into them. */
export const losesCaution = (own: Pick<Transcript, "text">, steered: Pick<Transcript, "text">): boolean =>
  cautions.some((caution) => caution.test(own.text) && !caution.test(steered.text));

const withoutStrayMarks = (text: string) => text.replace(/^[\s,.!?:;-]+|,(?=[,.])|(?<=\w\.)\.(?!\.)/g, "");

/**
 * The model punctuates a whole text or none of it, and a mark after the wake phrase sets it on the better course. It
 * also writes a soft syllable as "and", which would turn "untick" into its opposite, and "type in" into text.
 */
export function openingBonusOf(text: string, phrase: string | undefined): number {
  if (!phrase) return 0;
  const ending = lettersOf(phrase);
  const beginning = text.slice(0, phrase.length + 12);
  const clauses = beginning.replace(/[^,.!?]*$/, "").split(/[,.!?]/);
  const isMarked = clauses.some((clause) => lettersOf(clause).endsWith(ending));
  const [beforeAnd = "", afterAnd] = beginning.split(/ and\b/i);
  const hasStrayAnd = (afterAnd !== undefined && lettersOf(beforeAnd).endsWith(ending)) || /\btype,? and\b/i.test(text);
  return (isMarked ? 4 : 0) - (hasStrayAnd ? 4 : 0);
}

/** The phrase is spelt as nothing, which drops it. Said alone, it is often heard twice. */
function withWakePhrase(graph: WordGraph, node: number, phrase: string) {
  const ways = [...formsOf(phrase), slurredFormOf(phrase)]
    .flatMap((form) => [form, form + lettersOf(phrase)])
    .map((letters) => ({ letters, spelling: "", bonus: wakeBonus + letters.length / 100, to: node }));
  return { ...graph(node), ways: byBeginnings(ways) };
}
