import { type Draft, endToken, type Moonshine } from "./moonshine.ts";

/** Only letters and digits, so that "Mousepad", "mouse pad" and "mouse-pad" are the same. */
export const lettersOf = (text: string): string =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

/** `regret` adds up how far each forced token's logit lay below the best one. Zero is what the model would say anyway. */
export type Spelt = Readonly<{ draft: Draft; regret: number }>;

/** Steers a draft through `letters`, however the model likes to split them. Gives up once the regret passes `budget`. */
export type Speller = (draft: Draft, letters: string, budget: number) => Promise<Spelt | undefined>;

export function createSpeller({ pieces }: Moonshine): Speller {
  const tokensByLetters = new Map<string, number[]>();
  const wordEnds = [endToken];
  const joiners: number[] = [];
  pieces.forEach((piece, token) => {
    if (/^ ?[a-z0-9]+$/i.test(piece)) {
      const letters = lettersOf(piece);
      tokensByLetters.set(letters, [...(tokensByLetters.get(letters) ?? []), token]);
    }
    if (/^[ ,.!?:;-]/.test(piece)) wordEnds.push(token);
    if (/^[ ,.'-]$/.test(piece)) joiners.push(token);
  });

  const likeliest = ({ next }: Draft, tokens: readonly number[]) =>
    tokens.reduce((best, token) => ((next[token] ?? -Infinity) > (next[best] ?? -Infinity) ? token : best), -1);
  const regretOf = ({ next, best }: Draft, token: number) => (next[best] ?? 0) - (next[token] ?? -Infinity);

  return async (start, letters, budget) => {
    let draft = start;
    let regret = 0;
    let mayJoin = false;
    for (let rest = letters; rest !== ""; ) {
      const fitting = [...rest].flatMap((_, index) => tokensByLetters.get(rest.slice(0, index + 1)) ?? []);
      const opening = (token: number) => pieces[token]?.startsWith(" ") || start.tokens.length === 0;
      const token = likeliest(
        draft,
        draft === start ? fitting.filter(opening) : [...fitting, ...(mayJoin ? joiners : [])],
      );
      regret += regretOf(draft, token);
      if (regret > budget) return undefined;
      const spelt = lettersOf(pieces[token] ?? "");
      mayJoin = spelt !== "";
      rest = rest.slice(spelt.length);
      draft = await draft.append(token);
    }
    // The word must end here: "computers" is not "computer".
    regret += regretOf(draft, likeliest(draft, wordEnds));
    return regret > budget ? undefined : { draft, regret };
  };
}
