import { microphoneRateHz } from "../../core/sound.ts";
import { guideBy, type Places, respell } from "./guide.ts";
import type { Drafts, Moonshine } from "./moonshine.ts";
import { search } from "./search.ts";
import { createSpeller, lettersOf } from "./spelling.ts";
import { hintsOf, indexHints, type Vocabulary } from "./vocabulary.ts";

export type Recognition = Readonly<{ text: string; doubt: number }>;

const greetings = ["", "hey", "okay", "ok"];
const mostLettersPerSecond = 30;

export function createRecogniser(model: Moonshine) {
  const tokensFor = createSpeller(model.pieces);
  const formsOf = (phrase: string) => greetings.map((greeting) => greeting + lettersOf(phrase));

  async function transcribe(samples: Float32Array, places: Places): Promise<Recognition> {
    const guide = guideBy(places, tokensFor, (samples.length / microphoneRateHz) * mostLettersPerSecond);
    const [best] = await search(await model.begin(samples), model.pieces, guide);
    if (!best) return { text: "", doubt: 0 };
    const text = respell(best.text, places).replace(/^[\s,.!?:;-]+/, "");
    return { text: text.trim(), doubt: -best.logProbability / best.tokens };
  }

  /** The log-probability that the sound starts with one of these, as whole words. */
  async function chanceOf(start: Drafts, forms: readonly string[]): Promise<number> {
    const isEnough = (text: string) => /\w\W/.test(text) && forms.includes(lettersOf(text.replace(/\W\w*$/, "")));
    const [best] = await search(start, model.pieces, {
      isEnough,
      bonusOf(text, ended) {
        const letters = lettersOf(text);
        const fits = isEnough(text) || forms.some((form) => (ended ? form === letters : form.startsWith(letters)));
        return fits && !/\W{3}/.test(text) ? 0 : -Infinity;
      },
      suggest(text) {
        const letters = lettersOf(text);
        return forms
          .filter((form) => form.startsWith(letters))
          .flatMap((form) => tokensFor(form.slice(letters.length)));
      },
    });
    return best?.logProbability ?? -Infinity;
  }

  return {
    recognise: (samples: Float32Array, vocabulary: Vocabulary) => transcribe(samples, hintsOf(vocabulary)),

    startsWith: async (samples: Float32Array, phrase: string) =>
      (await chanceOf(await model.begin(samples), formsOf(phrase))) > -5,

    /** The words after the wake phrase. */
    recogniseAfter(samples: Float32Array, phrase: string, vocabulary: Vocabulary) {
      const wake = indexHints(formsOf(phrase).map((letters) => ({ letters, bonus: 14, spelling: "" })));
      return transcribe(samples, { ...hintsOf(vocabulary), wake });
    },
  };
}
