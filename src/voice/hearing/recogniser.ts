import { microphoneRateHz } from "../../core/sound.ts";
import type { NearCommand } from "../voice.ts";
import { doubtOf, driftOf, leastCommandBonus, meritOf } from "./merit.ts";
import type { Moonshine } from "./moonshine.ts";
import { nearCommands } from "./near-commands.ts";
import { lettersOf, wordsOf } from "./spelling.ts";
import { losesCaution, openingBonusOf, type Sound, type Steered, secondsOf, steer } from "./steering.ts";
import { parseTerm, withTerms } from "./terms.ts";
import type { Grammar, Vocabulary } from "./vocabulary.ts";
import { chanceOf } from "./wake.ts";
import { restIfWoken } from "./waking.ts";
import type { SecondOpinion } from "./whisper.ts";
import { commandNode, requestNode, type WordGraph, wordGraph } from "./word-graph.ts";

export type Recognition = Readonly<{
  text: string;
  /** Above 1, it is too much to act on. */
  doubt: number;
  /** The words fit the grammar, at least as far as they go. */
  isCommand?: boolean;
  /** They are a whole command, mostly in the grammar's own words, and needed next to no steering. */
  isPlainCommand?: boolean;
}>;

const mostClearDoubt = 0.6;
const longestCommandSeconds = 5;

export function createRecogniser(model: Moonshine, grammar: Grammar, secondOpinion?: SecondOpinion) {
  const graphs = new Map<string, WordGraph>();

  /** Dictation takes turns between two vocabularies. */
  function graphFor(vocabulary: Vocabulary) {
    const key = JSON.stringify(vocabulary);
    const graph = graphs.get(key) ?? wordGraph(grammar, vocabulary);
    graphs.delete(key);
    graphs.set(key, graph);
    for (const oldest of [...graphs.keys()].slice(0, -2)) graphs.delete(oldest);
    return graph;
  }

  const takeIn = async (samples: Float32Array, wakePhrase: string | undefined): Promise<Sound> => ({
    start: await model.begin(samples),
    samples,
    wakePhrase,
  });

  async function bestOf(sound: Sound, vocabulary: Vocabulary): Promise<{ own: Steered; best: Steered } | undefined> {
    const course = { graph: graphFor(vocabulary), biasOf: (text: string) => openingBonusOf(text, sound.wakePhrase) };
    const found = await steer(model, sound, { ...course, from: requestNode, floor: -Infinity });
    const [own] = found.toSorted((a, b) => b.logProbability - a.logProbability);
    if (!own) return undefined;
    const better = (a: Steered, b: Steered) => (meritOf(b, own) > meritOf(a, own) && !losesCaution(own, b) ? b : a);
    const best = found.reduce(better, own);
    const isShort = secondsOf(sound) < longestCommandSeconds;
    if (best.bonus.soFar > leastCommandBonus || !isShort || vocabulary.marks) return { own, best };
    // Talk can crowd a command out of a narrow beam. Talk is given a longer pause, so there is time to look again.
    const wide = { ...course, from: commandNode, floor: best.logProbability - 12, width: 8 };
    return { own, best: (await steer(model, sound, wide)).reduce(better, best) };
  }

  const spelt = (words: string, { terms }: Vocabulary) => withTerms(words, terms.map(parseTerm)).trim();

  async function transcribe(sound: Sound, vocabulary: Vocabulary): Promise<Recognition> {
    const found = await bestOf(sound, vocabulary);
    if (!found) return { text: "", doubt: 0 };
    const { own } = found;
    // Words that were clear must not be steered into others that are too doubtful to act on.
    const best = doubtOf(found.best) > 1 && doubtOf(own) < mostClearDoubt ? own : found.best;
    const text = spelt(best.words, vocabulary);
    return {
      text: /[\p{L}\p{N}]/u.test(text) ? text : "",
      doubt: doubtOf(best),
      isCommand: best.bonus[wordsOf(text).length < 2 ? "ended" : "soFar"] > leastCommandBonus,
      isPlainCommand: best.bonus.ended > 0 && driftOf(best, own) <= 2,
    };
  }

  return {
    /** The words in the sound, without the wake phrase if it is known to begin with one. */
    recognise: async (samples: Float32Array, vocabulary: Vocabulary, wakePhrase?: string): Promise<Recognition> =>
      transcribe(await takeIn(samples, wakePhrase), vocabulary),

    /** Commands that the sound could be, the likeliest first. */
    async nearCommands(samples: Float32Array, vocabulary: Vocabulary, wakePhrase?: string): Promise<NearCommand[]> {
      const [graph, heard = ""] = [wordGraph(grammar, vocabulary), vocabulary.closed?.heard.join(" ")];
      const commands = await nearCommands(model, await takeIn(samples, wakePhrase), graph, heard);
      return commands.map((command) => ({ ...command, text: spelt(command.text, vocabulary) }));
    },

    /** The words after the wake phrase, or nothing if the sound does not begin with it. */
    async recogniseIfWoken(samples: Float32Array, vocabulary: Vocabulary, phrase: string, isMidSpeech = false) {
      const sound = await takeIn(samples, phrase);
      return restIfWoken(model, sound, phrase, {
        transcribe: () => transcribe(sound, vocabulary),
        isMidSpeech,
        secondOpinion,
      });
    },

    /** Whether a damaged sound, or just its last moments, has that log-probability of being this word. */
    async couldEndIn(samples: Float32Array, word: string, floor: number) {
      for (const part of [samples, samples.subarray(-0.55 * microphoneRateHz)]) {
        if ((await chanceOf(model, await model.begin(part), [lettersOf(word)], { floor })) > -Infinity) return true;
      }
      return false;
    },
  };
}
