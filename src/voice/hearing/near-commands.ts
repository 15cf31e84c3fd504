import { distance } from "fastest-levenshtein";
import type { NearCommand } from "../voice.ts";
import type { SpeechModel } from "./speech-model.ts";
import { lettersOf } from "./spelling.ts";
import { freelyHeard, losesCaution, openingBonusOf, type Sound, secondsOf, steer } from "./steering.ts";
import { commandNode, type WordGraph } from "./word-graph.ts";

// These are log-probabilities.
const letterCost = 0.8;
const farthest = 13;
/** The less sure the model is of its own choice, the nearer everything else is, by up to this much. */
const mostLeeway = 3;

const longestSeconds = 6;

/** The commands of a graph that the sound could be, the likeliest first. `heard` is how it was taken at first. */
export async function nearCommands(
  model: SpeechModel,
  sound: Sound,
  graph: WordGraph,
  heard: string,
): Promise<NearCommand[]> {
  if (secondsOf(sound) > longestSeconds) return [];
  const opening = (text: string) => openingBonusOf(text, sound.wakePhrase);
  const own = await freelyHeard(model, sound);
  if (!own) return [];
  const originals = [own.text, `${sound.wakePhrase ?? ""} ${heard}`].map(lettersOf);

  function costOf(text: string, ended: boolean): number {
    const letters = lettersOf(text);
    const beginnings = originals.flatMap((whole) =>
      ended ? whole : [-2, 0, 2].map((slip) => whole.slice(0, letters.length + slip)),
    );
    return letterCost * Math.min(...beginnings.map((beginning) => distance(letters, beginning)));
  }

  const biasOf = (text: string, ended: boolean) => opening(text) - costOf(text, ended);
  const floor = own.logProbability - farthest;
  const found = await steer(model, sound, { graph, from: commandNode, floor, width: 16, spread: farthest, biasOf });
  const nearest = own.logProbability + opening(own.text) - Math.min(-own.logProbability, mostLeeway);
  return found
    .filter((each) => !losesCaution(own, each))
    .map(({ words, text, logProbability }) => ({
      text: words,
      distance: nearest - logProbability - biasOf(text, true),
    }));
}
