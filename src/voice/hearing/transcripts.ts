import { doubtOf, leastCommandBonus, meritOf } from "./merit.ts";
import type { SpeechModel } from "./speech-model.ts";
import { losesCaution, openingBonusOf, type Sound, type Steered, steer } from "./steering.ts";
import { commandNode, requestNode, type WordGraph } from "./word-graph.ts";

/** What one model makes of a sound: its own choice, and the transcript that does best with steering. */
export type Transcripts = Readonly<{ own: Steered; best: Steered }>;

const mostClearDoubt = 0.6;

/** Talk can crowd a command out of a narrow beam. With `looksAgain`, talk gets a wider search, for commands alone. */
export async function transcriptsOf(
  model: SpeechModel,
  sound: Sound,
  graph: WordGraph,
  looksAgain: boolean,
): Promise<Transcripts | undefined> {
  const course = { graph, biasOf: (text: string) => openingBonusOf(text, sound.wakePhrase) };
  const found = await steer(model, sound, { ...course, from: requestNode, floor: -Infinity });
  const [own] = found.toSorted((a, b) => b.logProbability - a.logProbability);
  if (!own) return undefined;
  const byMerit = (all: readonly Steered[]) =>
    all.filter((each) => !losesCaution(own, each)).sort((a, b) => meritOf(b, own) - meritOf(a, own));

  const [first = own] = byMerit(found);
  if (looksAgain && first.bonus.soFar <= leastCommandBonus)
    found.push(
      ...(await steer(model, sound, { ...course, from: commandNode, floor: first.logProbability - 12, width: 8 })),
    );
  const [best = own] = byMerit(found);
  // Words that were clear must not be steered into others that are too doubtful to act on.
  return { own, best: doubtOf(best) > 1 && doubtOf(own) < mostClearDoubt ? own : best };
}
