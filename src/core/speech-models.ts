/** Where the speech models are on disk. The store finds them, and the voice loads them. */
export type SpeechModels = HearingModels & Readonly<{ speaker: SpeakerFiles }>;

/** The `checker` is a larger, slower model, for what the recogniser is unsure of. */
export type HearingModels = Readonly<{ recogniser: RecogniserFiles; checker?: CheckerFiles }>;

export type CheckerFiles = Readonly<{ weights: string; tokenizer: string }>;

export type RecogniserFiles = Readonly<{ encoder: string; decoder: string; tokenizer: string }>;

export type SpeakerFiles = Readonly<{ model: string; config: string }>;
