import { microphoneRateHz } from "../../core/sound.ts";
import { type Draft, endToken, type Moonshine } from "./moonshine.ts";
import { createSpeller, lettersOf, type Spelt } from "./spelling.ts";
import { type Hint, hintsFrom, type Vocabulary } from "./vocabulary.ts";

export type Recognition = Readonly<{ text: string }>;

const wakeBudget = 3;
const greetings = ["", "hey", "okay", "ok"];
const mostTokensPerSecond = 8;

export function createRecogniser(model: Moonshine) {
  const spell = createSpeller(model);

  async function afterWakePhrase(start: Draft, phrase: string): Promise<Draft | undefined> {
    for (const greeting of greetings) {
      const spelt = await spell(start, greeting + lettersOf(phrase), wakeBudget);
      if (spelt) return spelt.draft;
    }
    return undefined;
  }

  async function bestHint(draft: Draft, hints: readonly Hint[]) {
    let best: (Hint & Spelt) | undefined;
    for (const hint of hints) {
      const spelt = await spell(draft, hint.letters, hint.budget - (best ? best.budget - best.regret : 0));
      if (spelt) best = { ...hint, ...spelt };
    }
    return best;
  }

  async function finish(start: Draft, samples: Float32Array, vocabulary: Vocabulary): Promise<Recognition> {
    const hintsAfter = hintsFrom(vocabulary);
    const mostTokens = 4 + (samples.length / microphoneRateHz) * mostTokensPerSecond;
    let draft = start;
    let text = "";
    while (draft.best !== endToken && draft.tokens.length < mostTokens) {
      const piece = model.pieces[draft.best] ?? "";
      const hinted = /^ |^-$/.test(piece) ? await bestHint(draft, hintsAfter(text)) : undefined;
      text += hinted ? ` ${hinted.text}` : piece;
      draft = hinted?.draft ?? (await draft.append(draft.best));
    }
    return { text: text.replace(/^[\s,.!?:;-]+/, "").trim() };
  }

  return {
    recognise: async (samples: Float32Array, vocabulary: Vocabulary) =>
      finish(await model.begin(samples), samples, vocabulary),

    startsWith: async (samples: Float32Array, phrase: string) =>
      (await afterWakePhrase(await model.begin(samples), phrase)) !== undefined,

    /** The words after the wake phrase, or nothing if the sound does not start with it. */
    async recogniseAfter(samples: Float32Array, phrase: string, vocabulary: Vocabulary) {
      const start = await model.begin(samples);
      const woken = await spell(start, lettersOf(phrase), 8);
      return finish(woken?.draft ?? (await afterWakePhrase(start, phrase)) ?? start, samples, vocabulary);
    },
  };
}
