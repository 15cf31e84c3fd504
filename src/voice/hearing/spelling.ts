/** Only letters and digits, so that "Mousepad", "mouse pad" and "mouse-pad" are the same. */
export const lettersOf = (text: string): string =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

/** Finds the tokens with which the model could go on to spell some letters, however it likes to split them. */
export function createSpeller(pieces: readonly string[]): (letters: string) => number[] {
  const tokensByLetters = new Map<string, number[]>();
  pieces.forEach((piece, token) => {
    if (/^ ?[a-z0-9]+$/i.test(piece)) tokensByLetters.getOrInsert(lettersOf(piece), []).push(token);
  });
  return (letters) => {
    const tokens: number[] = [];
    for (let length = 1; length <= letters.length; length++)
      tokens.push(...(tokensByLetters.get(letters.slice(0, length)) ?? []));
    return tokens;
  };
}

export type Word = Readonly<{ letters: string; start: number; end: number }>;

export const wordsOf = (text: string): Word[] =>
  [...text.matchAll(/[\p{L}\p{N}']+/gu)].map(({ 0: word, index }) => ({
    letters: lettersOf(word),
    start: index,
    end: index + word.length,
  }));
