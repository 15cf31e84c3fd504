import { distance } from "fastest-levenshtein";
import { microphoneRateHz } from "../../core/sound.ts";
import type { NearCommand } from "../voice.ts";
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

/** A `doubt` above 1 is too much to act on. `isCommand` if the words fit the grammar, at least as far as they go. */
export type Recognition = Readonly<{ text: string; doubt: number; isCommand?: boolean }>;

/** A text that the graph gives no more than this is talk, or only the start of a command. */
const leastCommandBonus = -4;
/** Steering may change a few of the model's own letters. A bonus must not buy a whole other sentence. */
const driftCost = (changedLetters: number) => 0.7 * Math.max(0, changedLetters - 4);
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

  async function bestOf(sound: Sound, vocabulary: Vocabulary): Promise<Steered | undefined> {
    const course = { graph: graphFor(vocabulary), biasOf: (text: string) => openingBonusOf(text, sound.wakePhrase) };
    const found = await steer(model, sound, { ...course, from: requestNode, floor: -Infinity });
    const [own] = found.toSorted((a, b) => b.logProbability - a.logProbability);
    if (!own) return undefined;
    const meritOf = ({ score, text }: Steered) => score - driftCost(distance(lettersOf(text), lettersOf(own.text)));
    const better = (a: Steered, b: Steered) => (meritOf(b) > meritOf(a) && !losesCaution(own, b) ? b : a);
    const best = found.reduce(better, own);
    const isShort = secondsOf(sound) < longestCommandSeconds;
    if (best.bonus.soFar > leastCommandBonus || !isShort || vocabulary.marks) return best;
    // Talk can crowd a command out of a narrow beam. Talk is given a longer pause, so there is time to look again.
    const wide = { ...course, from: commandNode, floor: best.logProbability - 12, width: 8 };
    return (await steer(model, sound, wide)).reduce(better, best);
  }

  const spelt = (words: string, { terms }: Vocabulary) => withTerms(words, terms.map(parseTerm)).trim();

  async function transcribe(sound: Sound, vocabulary: Vocabulary): Promise<Recognition> {
    const best = await bestOf(sound, vocabulary);
    if (!best) return { text: "", doubt: 0 };
    const text = spelt(best.words, vocabulary);
    return {
      text: /[\p{L}\p{N}]/u.test(text) ? text : "",
      doubt: doubtOf(best),
      isCommand: best.bonus[wordsOf(text).length < 2 ? "ended" : "soFar"] > leastCommandBonus,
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

/** By the mean log-probability of a token. That a text makes a whole command speaks for it too, so it is allowed less. */
function doubtOf({ logProbability, tokens, bonus: { ended: bonus } }: Steered): number {
  const leastMean = bonus > leastCommandBonus ? -1.2 : -0.55;
  return (logProbability + Math.max(0, bonus)) / tokens / leastMean;
}
