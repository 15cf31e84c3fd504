/** Where the speech models are on disk. The store finds them, and the voice loads them. */
export type SpeechModels = Readonly<{ recogniser: RecogniserFiles; speaker: SpeakerFiles }>;

export type RecogniserFiles = Readonly<{ encoder: string; decoder: string; tokenizer: string }>;

export type SpeakerFiles = Readonly<{ model: string; config: string }>;
