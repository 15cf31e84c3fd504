/** The microphone's sound is mono at this rate, from the overlay to the recogniser. */
export const microphoneRateHz = 16_000;

/** Mono sound, each sample between -1 and 1. */
export type Clip = Readonly<{ samples: Float32Array; sampleRateHz: number }>;
