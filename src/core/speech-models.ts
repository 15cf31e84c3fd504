/** Where the speech models are on disk. The store finds them, and the voice loads them. */
export type SpeechModels = HearingModels & Readonly<{ speaker: SpeakerFiles }>;

/** The `wakeChecker` gives a second opinion on a wake phrase of the person's own. */
export type HearingModels = Readonly<{ recogniser: RecogniserFiles; wakeChecker?: RecogniserFiles }>;

export type RecogniserFiles = Readonly<{ encoder: string; decoder: string; tokenizer: string }>;

export type SpeakerFiles = Readonly<{ model: string; config: string }>;
