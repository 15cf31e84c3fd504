/** The microphone's sound is mono at this rate, from the overlay to the recogniser. */
export const microphoneRateHz = 16_000;

/** Mono sound, each sample between -1 and 1. */
export type Clip = Readonly<{ samples: Float32Array; sampleRateHz: number }>;

export function joined(parts: readonly Float32Array[]): Float32Array {
  const whole = new Float32Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
