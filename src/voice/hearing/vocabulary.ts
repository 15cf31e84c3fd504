/**
 * The commands as a graph of words: each path from node 0 to node 1 is something that a person may say. Besides a word,
 * an edge may carry nothing (""), any one word of free text ("*") or of a name ("#"), or one of the vocabulary's
 * names ("@").
 */
export type Grammar = readonly (readonly [from: number, word: string, to: number])[];

/** Words that the recogniser should prefer to whatever merely sounds like them. */
export type Vocabulary = Readonly<{
  /** Things that a command may name, such as the installed apps. */
  names: readonly string[];
  /** The person's own words, which count anywhere. */
  terms: readonly string[];
  /** Given in a second hearing. A command then names only what is in view, and its free text keeps to the words heard. */
  closed?: Readonly<{ inView: readonly string[]; heard: readonly string[] }>;
  /** Given in dictation: spoken punctuation, written as terms are. A command is then hardly likelier than any other words. */
  marks?: readonly string[];
}>;

export const noVocabulary: Vocabulary = { names: [], terms: [] };
