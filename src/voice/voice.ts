import type { Clip } from "../core/sound.ts";

/** Sound to words and words to sound, with warm models on other threads. */
export interface Voice {
  /** Takes the microphone's next samples. */
  hear(samples: Float32Array): void;
  /** Reports what is heard until the returned function is called. */
  onHearing(listener: (hearing: Hearing) => void): () => void;
  /** Sets what is reported of utterances without the wake phrase. */
  overhear(what: Overhearing): void;
  /** Takes the next utterance as a request, as though the wake phrase had just been said. */
  wake(): void;
  /** Names that a command may hold, such as the installed apps'. They win over words that only sound like them. */
  expect(names: readonly string[]): void;
  /** Yields each sentence in a few clips, the first while the rest is made. It waits while a command may still go on. */
  synthesise(text: string, signal: AbortSignal): AsyncIterable<Sentence>;
  /** Sayso's own speaker is playing this sentence, until the returned function is called. Its echo is not obeyed. */
  ignore(sentence: string): () => void;
  close(): Promise<void>;
}

/** Both kinds report every utterance. They differ in what the recogniser expects. */
export type Overhearing = "nothing" | "commands" | "prose";

/**
 * `distance` is how much worse it fits the sound than the best words do, and `dissent` is what the double check holds
 * against it. Both are log-probabilities.
 */
export type NearCommand = Readonly<{ text: string; distance: number; dissent?: number }>;

export type Words = Readonly<{
  text: string;
  /** Commands that the same sound could be, given the names in view. The likeliest comes first. */
  hearAgain(inView: readonly string[]): Promise<NearCommand[]>;
}>;

export type Sentence = Clip & Readonly<{ text: string }>;

export type Hearing =
  | Readonly<{ type: "wake" }>
  /** The person is waiting to be invited. A chime any sooner would make the echo canceller damage their first word. */
  | Readonly<{ type: "awaiting" }>
  /** The words so far of a request that has not ended. */
  | Readonly<{ type: "partial"; text: string }>
  /** The words after the wake phrase. */
  | (Readonly<{ type: "request" }> & Words)
  /** Another command, or "and…" or "then…", said just after the command that it `follows`, which had seemed complete. */
  | (Readonly<{ type: "sequel"; follows: string }> & Words)
  | (Readonly<{ type: "overheard" }> & Words)
  /** A request too doubtful to act on. */
  | Readonly<{ type: "unclear" }>
  /** Nothing followed the wake phrase. */
  | Readonly<{ type: "lapsed" }>
  /** A model failed, and what was being said is lost. It starts again by itself. */
  | Readonly<{ type: "problem"; text: string }>;

/**
 * How finished a request sounds, which sets the silence that ends it: `complete` is a whole command ("click Save"),
 * `open` could go on (text being typed, a question), `unfinished` must ("open the").
 */
export type Completeness = "complete" | "open" | "unfinished";
