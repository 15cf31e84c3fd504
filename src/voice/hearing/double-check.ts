import { microphoneRateHz } from "../../core/sound.ts";
import type { OnDemand } from "./on-demand.ts";
import { type Recognition, recognitionOf } from "./recognition.ts";
import type { Checker } from "./speech-model.ts";
import { lettersOf } from "./spelling.ts";
import { losesCaution, readerFor } from "./steering.ts";
import { parseTerm } from "./terms.ts";
import { transcriptsOf } from "./transcripts.ts";
import { agreedBy, bearsOut, type Witness } from "./verdicts.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { requestNode, type WordGraph } from "./word-graph.ts";

type Case = Readonly<{
  samples: Float32Array;
  wakePhrase: string | undefined;
  vocabulary: Vocabulary;
  graph: WordGraph;
  /** By the recogniser. It is asked at most once. */
  hearAgain(): Promise<Witness | undefined>;
}>;

const longestShortSeconds = 2.6;
/** The checker's time grows with the sound, and should fit in the pause that ends a request. */
const longestCheckedSeconds = 6;

/** Better words for a sound than those that were `heard` in it, or the same with less doubt. The quickest means come first. */
export async function doubleCheck(heard: Recognition, given: Case, withChecker: OnDemand<Checker> | undefined) {
  const seconds = given.samples.length / microphoneRateHz;
  // More of the sound after it often clears up a short command.
  const again = seconds < longestShortSeconds && !heard.isPlainCommand ? await given.hearAgain() : undefined;
  const second = again && recognitionOf(again, given.vocabulary);
  const isClearedUp = second?.isPlainCommand && second.doubt <= 1 && !losesCaution(heard, second);
  if (isClearedUp && !(withChecker && heard.isCommand && second.isContested)) return second;
  if (seconds > longestCheckedSeconds) return undefined;
  return withChecker?.((checker) =>
    checkedBy(checker, heard, again ? { ...given, hearAgain: async () => again } : given),
  );
}

async function checkedBy(checker: Checker, heard: Recognition, given: Case): Promise<Recognition | undefined> {
  const { samples, wakePhrase, vocabulary, graph, hearAgain } = given;
  const sound = { start: await checker.begin(samples), samples, wakePhrase };
  const call = wakePhrase ? ` ${wakePhrase.replace(/^./, (first) => first.toUpperCase())},` : "";
  const names = [...vocabulary.names, ...vocabulary.terms.map((term) => parseTerm(term).spelling)];
  const reader = readerFor(graph, requestNode, wakePhrase);
  const bonusOf = (text: string) => reader.bonusOf(text, false);
  if (heard.doubt <= 1 && bearsOut(checker, await sound.start.follow(`${call} ${heard.text}`), names, bonusOf))
    return heard;

  const checked = await transcriptsOf(checker, sound, graph, false);
  const its = checked && recognitionOf(checked, vocabulary);
  if (!checked || !its?.text) return undefined;
  const isBorneOut = ({ text }: Recognition) => lettersOf(text) === lettersOf(its.text);
  const surer = (words: Recognition) => ({ ...words, doubt: Math.min(words.doubt, its.doubt) });
  if (isBorneOut(heard)) return surer(heard);
  // Settling takes as long again, and a language model makes light of a slip in clear talk.
  if (!heard.isCommand && !its.isCommand && heard.doubt <= 1) return undefined;

  const again = await hearAgain();
  if (!again) return undefined;
  const agreed = recognitionOf(await agreedBy(again, { ...checked, model: checker, sound }), vocabulary);
  const isWorse = heard.isCommand && !agreed.isCommand && !isBorneOut(agreed);
  if (isWorse || losesCaution(heard, agreed)) return undefined;
  return isBorneOut(agreed) ? surer(agreed) : agreed;
}
