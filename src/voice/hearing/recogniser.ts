import { microphoneRateHz } from "../../core/sound.ts";
import type { NearCommand } from "../voice.ts";
import { agreedBy } from "./checking.ts";
import { doubtOf, driftOf, leastCommandBonus } from "./merit.ts";
import { nearCommands } from "./near-commands.ts";
import type { OnDemand } from "./on-demand.ts";
import type { SpeechModel } from "./speech-model.ts";
import { lettersOf, wordsOf } from "./spelling.ts";
import { losesCaution, type Sound, type Steered, secondsOf } from "./steering.ts";
import { parseTerm, withTerms } from "./terms.ts";
import { transcriptsOf } from "./transcripts.ts";
import type { Grammar, Vocabulary } from "./vocabulary.ts";
import { chanceOf } from "./wake.ts";
import { restIfWoken } from "./waking.ts";
import { type WordGraph, wordGraph } from "./word-graph.ts";

export type Recognition = Readonly<{
  text: string;
  /** Above 1, it is too much to act on. */
  doubt: number;
  /** The words fit the grammar, at least as far as they go. */
  isCommand?: boolean;
  /** They are a whole command, mostly in the grammar's own words, and needed next to no steering. */
  isPlainCommand?: boolean;
  /** The model finds them so likely that they need no check. */
  isClear?: boolean;
}>;

const longestCommandSeconds = 5;
/** The checker's time grows with the sound, and must fit in the pause that ends a request. */
const longestCheckedSeconds = 6;
/** A log-probability. */
const leastClear = -4.5;

export function createRecogniser(model: SpeechModel, grammar: Grammar, withChecker?: OnDemand<SpeechModel>) {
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

  const takeIn = async (samples: Float32Array, wakePhrase: string | undefined, by = model): Promise<Sound> => ({
    start: await by.begin(samples),
    samples,
    wakePhrase,
  });

  const spelt = (words: string, { terms }: Vocabulary) => withTerms(words, terms.map(parseTerm)).trim();

  function recognitionOf(best: Steered, own: Steered, vocabulary: Vocabulary): Recognition {
    const text = spelt(best.words, vocabulary);
    return {
      text: /[\p{L}\p{N}]/u.test(text) ? text : "",
      doubt: doubtOf(best),
      isCommand: best.bonus[wordsOf(text).length < 2 ? "ended" : "soFar"] > leastCommandBonus,
      isPlainCommand: best.bonus.ended > 0 && driftOf(best, own) <= 2,
      isClear: best.logProbability >= leastClear,
    };
  }

  // Talk is given a longer pause, so there is time to look again.
  const firstTranscriptsOf = (sound: Sound, vocabulary: Vocabulary) =>
    transcriptsOf(model, sound, graphFor(vocabulary), secondsOf(sound) < longestCommandSeconds && !vocabulary.marks);

  async function transcribe(sound: Sound, vocabulary: Vocabulary): Promise<Recognition> {
    const found = await firstTranscriptsOf(sound, vocabulary);
    return found ? recognitionOf(found.ranked[0], found.own, vocabulary) : { text: "", doubt: 0 };
  }

  async function check(heard: Recognition, samples: Float32Array, vocabulary: Vocabulary, wakePhrase?: string) {
    if (samples.length > longestCheckedSeconds * microphoneRateHz) return undefined;
    return withChecker?.(async (checker): Promise<Recognition | undefined> => {
      const checked = await takeIn(samples, wakePhrase, checker);
      const second = await transcriptsOf(checker, checked, graphFor(vocabulary), false);
      const its = second && recognitionOf(second.ranked[0], second.own, vocabulary);
      if (!second || !its?.text) return undefined;
      const isBorneOut = ({ text }: Recognition) => lettersOf(text) === lettersOf(its.text);
      const surer = (words: Recognition) => ({ ...words, doubt: Math.min(words.doubt, its.doubt) });
      if (isBorneOut(heard)) return surer(heard);
      // Settling takes as long again, and a language model makes light of a slip in clear talk.
      if (!heard.isCommand && !its.isCommand && heard.doubt <= 1) return undefined;

      const sound = await takeIn(samples, wakePhrase);
      const first = await firstTranscriptsOf(sound, vocabulary);
      if (!first) return undefined;
      const { best, by } = await agreedBy({ ...first, model, sound }, { ...second, model: checker, sound: checked });
      const agreed = recognitionOf(best, by.own, vocabulary);
      if (losesCaution(heard, agreed)) return undefined;
      return isBorneOut(agreed) ? surer(agreed) : agreed;
    });
  }

  return {
    /** The words in the sound, without the wake phrase if it is known to begin with one. */
    recognise: async (samples: Float32Array, vocabulary: Vocabulary, wakePhrase?: string): Promise<Recognition> =>
      transcribe(await takeIn(samples, wakePhrase), vocabulary),

    /** What both models make of a sound that was `heard` by one. Nothing if the checker is off or has nothing to say. */
    check,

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
        withChecker,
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
