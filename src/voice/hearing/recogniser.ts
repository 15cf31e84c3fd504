import { microphoneRateHz } from "../../core/sound.ts";
import type { NearCommand } from "../voice.ts";
import { withDissent } from "./dissent.ts";
import { doubleCheck } from "./double-check.ts";
import { nearCommands } from "./near-commands.ts";
import type { OnDemand } from "./on-demand.ts";
import { type Recognition, recognitionOf, spelt } from "./recognition.ts";
import type { Checker, SpeechModel } from "./speech-model.ts";
import { lettersOf } from "./spelling.ts";
import { type Sound, secondsOf } from "./steering.ts";
import { transcriptsOf } from "./transcripts.ts";
import type { Grammar, Vocabulary } from "./vocabulary.ts";
import { chanceOf } from "./wake.ts";
import { restIfWoken } from "./waking.ts";
import { type WordGraph, wordGraph } from "./word-graph.ts";

const longestCommandSeconds = 5;

export function createRecogniser(model: SpeechModel, grammar: Grammar, withChecker?: OnDemand<Checker>) {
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

  // Talk is given a longer pause, so there is time to look again.
  const firstTranscriptsOf = (sound: Sound, vocabulary: Vocabulary) =>
    transcriptsOf(model, sound, graphFor(vocabulary), secondsOf(sound) < longestCommandSeconds && !vocabulary.marks);

  async function transcribe(sound: Sound, vocabulary: Vocabulary): Promise<Recognition> {
    const found = await firstTranscriptsOf(sound, vocabulary);
    return found ? recognitionOf(found, vocabulary) : { text: "", doubt: 0 };
  }

  return {
    /** The words in the sound, without the wake phrase if it is known to begin with one. */
    recognise: async (samples: Float32Array, vocabulary: Vocabulary, wakePhrase?: string): Promise<Recognition> =>
      transcribe(await takeIn(samples, wakePhrase), vocabulary),

    /** Gives nothing if it has nothing to add to what was `heard`. */
    check(heard: Recognition, samples: Float32Array, vocabulary: Vocabulary, wakePhrase?: string) {
      async function hearAgain() {
        const sound = await takeIn(samples, wakePhrase);
        const found = await firstTranscriptsOf(sound, vocabulary);
        return found && { ...found, model, sound };
      }
      return doubleCheck(
        heard,
        { samples, wakePhrase, vocabulary, graph: graphFor(vocabulary), hearAgain },
        withChecker,
      );
    },

    /** Commands that the sound could be, the likeliest first. */
    async nearCommands(samples: Float32Array, vocabulary: Vocabulary, wakePhrase?: string): Promise<NearCommand[]> {
      const [graph, heard = ""] = [wordGraph(grammar, vocabulary), vocabulary.closed?.heard.join(" ")];
      const sound = await takeIn(samples, wakePhrase);
      const commands = await withDissent(await nearCommands(model, sound, graph, heard), heard, sound, withChecker);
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
