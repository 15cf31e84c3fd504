import { readVocabulary } from "./decoder.ts";
import { createSpeller } from "./spelling.ts";

type Lexicon = ReturnType<typeof createLexicon>;

/** Whisper also writes quotation marks, notes of music and "[silence]". */
const writable = /^[ \w'.,?!:;@/%$&+-]+$/;
const known = new Map<string, Lexicon>();

/** Whisper's tokens. They are small and slow to sort, so they are kept when the model closes. */
export const lexiconOf = async (tokenizerFile: string): Promise<Lexicon> =>
  known.get(tokenizerFile) ?? known.getOrInsert(tokenizerFile, createLexicon(await readVocabulary(tokenizerFile)));

function createLexicon(vocabulary: ReadonlyMap<string, number>) {
  const pieces: string[] = [];
  const tokensByPiece = new Map<string, number>();
  for (const [written, token] of vocabulary) {
    const piece = written.replaceAll("Ġ", " ");
    pieces[token] = writable.test(piece) ? piece : "";
    tokensByPiece.set(piece, token);
  }

  /** The longest piece first. Letters that no piece holds are left out. */
  function tokensOf(text: string): number[] {
    for (let length = text.length; length > 0; length--) {
      const token = tokensByPiece.get(text.slice(0, length));
      if (token !== undefined) return [token, ...tokensOf(text.slice(length))];
    }
    return text ? tokensOf(text.slice(1)) : [];
  }

  return { pieces, tokensOf, tokensFor: createSpeller(pieces) };
}
