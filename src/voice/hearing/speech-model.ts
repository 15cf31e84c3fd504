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
  /** Encodes 16 kHz sound and gives its one empty draft. */
  begin(samples: Float32Array): Promise<Drafts>;
  /** The text of each token. Those that begin a word begin with a space, and those that are not to be written have none. */
  pieces: readonly string[];
  endToken: number;
  /** The tokens with which the model could begin to spell these letters. */
  tokensFor(letters: string): number[];
}>;

/** A model that can be told of a phrase to expect, and can follow a whole text, and its end, at the cost of one token. */
export type Checker = Omit<SpeechModel, "begin"> &
  Readonly<{
    begin(
      samples: Float32Array,
      expected?: string,
    ): Promise<Drafts & Readonly<{ follow(text: string): Promise<Step[]> }>>;
  }>;

export type Step = Readonly<{ token: number; logits: Float32Array }>;
