import { microphoneRateHz } from "../../core/sound.ts";
import type { Drafts, Moonshine } from "./moonshine.ts";
import { createReader } from "./reading.ts";
import { withoutRepeats } from "./repeats.ts";
import { type Guide, search, type Transcript } from "./search.ts";
import { lettersOf, wordsOf } from "./spelling.ts";
import { parseTerm, withTerms } from "./terms.ts";
import type { Grammar, Vocabulary } from "./vocabulary.ts";
import { beginsWith, chanceOf, formsOf, isCall, slurredFormOf } from "./wake.ts";
import { byBeginnings, commandNode, type Junction, requestNode, wordGraph } from "./word-graph.ts";

/** A `doubt` above 1 is too much to act on. `isCommand` if the words fit the grammar, at least as far as they go. */
export type Recognition = Readonly<{ text: string; doubt: number; isCommand?: boolean }>;

const mostCharactersPerSecond = 35;
const wakeBonus = 16;
/** A text that the graph gives no more than this is talk, or only the start of a command. */
const leastCommandBonus = -4;
const longestCommandSeconds = 5;

export function createRecogniser(model: Moonshine, grammar: Grammar) {
  const graphs = new Map<string, ReturnType<typeof wordGraph>>();

  /** Dictation takes turns between two vocabularies, and a second hearing brings a third. */
  function graphFor(vocabulary: Vocabulary) {
    const key = JSON.stringify(vocabulary);
    const graph = graphs.get(key) ?? wordGraph(grammar, vocabulary);
    graphs.delete(key);
    graphs.set(key, graph);
    for (const oldest of [...graphs.keys()].slice(0, -3)) graphs.delete(oldest);
    return graph;
  }

  async function transcribe(
    start: Drafts,
    samples: Float32Array,
    vocabulary: Vocabulary,
    wakePhrase?: string,
  ): Promise<Recognition> {
    const graph = graphFor(vocabulary);
    const seconds = samples.length / microphoneRateHz;
    const isEnough = (text: string) => text.length > seconds * mostCharactersPerSecond;
    const openingBonusOf = (text: string) => (wakePhrase ? wakeBonus + styleBonusOf(text, wakePhrase) : 0);
    const bonusIn = ({ score, logProbability, text }: Transcript) => score - logProbability - openingBonusOf(text);

    async function searchFrom(node: number, limits: Pick<Guide, "floor" | "width">) {
      const reader = createReader(graph, wakePhrase ? withWakePhrase(graph, node, wakePhrase) : graph(node));
      const [best] = await search(model, start, {
        ...limits,
        isEnough,
        bonusOf: (text, ended) => reader.bonusOf(text, ended) + (wakePhrase ? styleBonusOf(text, wakePhrase) : 0),
        suggest: (text) => [...reader.wantedAfter(text)].flatMap(model.tokensFor),
      });
      const fits = (ended: boolean) =>
        reader.bonusOf(best?.text ?? "", ended) - (wakePhrase ? wakeBonus : 0) > leastCommandBonus;
      return best && { ...best, reader, fits };
    }

    let best = await searchFrom(requestNode, { floor: -Infinity });
    // Talk can crowd a command out of a narrow beam. Talk is given a longer pause, so there is time to look again.
    if (best && !best.fits(false) && seconds < longestCommandSeconds && !vocabulary.marks) {
      const command = await searchFrom(commandNode, { floor: best.logProbability - 12, width: 8 });
      if (command && command.score > best.score) best = command;
    }
    if (!best) return { text: "", doubt: 0 };

    const words = best.reader.respell(withoutRepeats(best.text, seconds, isEnough(best.text)));
    const text = withTerms(withoutStrayMarks(words), vocabulary.terms.map(parseTerm));
    const doubt = doubtOf(best, bonusIn(best));
    return {
      text: /[\p{L}\p{N}]/u.test(text) ? text.trim() : "",
      doubt,
      isCommand: best.fits(wordsOf(text).length < 2),
    };
  }

  return {
    /** The words in the sound, without the wake phrase if it is known to begin with one. */
    recognise: async (samples: Float32Array, vocabulary: Vocabulary, wakePhrase?: string): Promise<Recognition> =>
      transcribe(await model.begin(samples), samples, vocabulary, wakePhrase),

    /** The words after the wake phrase, or nothing if the sound does not begin with it. */
    async recogniseIfWoken(samples: Float32Array, vocabulary: Vocabulary, phrase: string) {
      const start = await model.begin(samples);
      const verdict = await beginsWith(model, start, samples, phrase);
      if (verdict === "no") return undefined;
      const rest = await transcribe(start, samples, vocabulary, phrase);
      const isBorneOut = !rest.text || (rest.isCommand && rest.doubt < 1.5);
      const isWoken = isBorneOut || (verdict === "likely" && (await isCall(model, start, phrase)));
      return isWoken ? rest : undefined;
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

const withoutStrayMarks = (text: string) => text.replace(/^[\s,.!?:;-]+|,(?=[,.])|(?<=\w\.)\.(?!\.)/g, "");

/** The model punctuates a whole text or none of it. A mark after the wake phrase sets it on the better course. */
function styleBonusOf(text: string, phrase: string): number {
  const ending = lettersOf(phrase);
  const beginning = text.slice(0, phrase.length + 12).replace(/[^,.!?]*$/, "");
  return beginning.split(/[,.!?]/).some((clause) => lettersOf(clause).endsWith(ending)) ? 4 : 0;
}

/** By the mean log-probability of a token. That a text makes a whole command speaks for it too, so it is allowed less. */
function doubtOf({ logProbability, tokens }: Transcript, bonus: number): number {
  const leastMean = bonus > leastCommandBonus ? -1.2 : -0.55;
  return (logProbability + Math.max(0, bonus)) / tokens / leastMean;
}

/** The phrase is spelt as nothing, which drops it. Said alone, it is often heard twice. */
function withWakePhrase(graph: (node: number) => Junction, node: number, phrase: string): Junction {
  const ways = [...formsOf(phrase), slurredFormOf(phrase)]
    .flatMap((form) => [form, form + lettersOf(phrase)])
    .map((letters) => ({ letters, spelling: "", bonus: wakeBonus + letters.length / 100, to: node }));
  return { ...graph(node), ways: byBeginnings(ways) };
}
