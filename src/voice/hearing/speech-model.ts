/** One more token for the draft in that row. */
export type Choice = Readonly<{ row: number; token: number }>;

/** Several transcripts in the making, a row each. They are extended together, which costs little more than one. */
export type Drafts = Readonly<{
  /** For each row, the logits of its next token. */
  logits: readonly Float32Array[];
  /** Gives one row for each choice, and leaves these drafts as they are. */
  extend(choices: readonly Choice[]): Promise<Drafts>;
}>;

/** A model that writes down a sound token by token. */
export type SpeechModel = Readonly<{
  /** Encodes 16 kHz sound and gives its one empty draft. Some models can be told of a phrase to expect. */
  begin(samples: Float32Array, expected?: string): Promise<Drafts>;
  /** The text of each token. Those that begin a word begin with a space, and those that are not to be written have none. */
  pieces: readonly string[];
  endToken: number;
  /** The tokens with which the model could begin to spell these letters. */
  tokensFor(letters: string): number[];
}>;
