import type { Clip } from "./sound.ts";

const sampleRateHz = 24_000;
const notesHz = [1319, 1760];
const noteSeconds = 0.06;

/** Acknowledges the wake phrase. It is short, soft and high, because the request may be spoken over it. */
export const chime: Clip = {
  sampleRateHz,
  samples: Float32Array.from({ length: sampleRateHz * noteSeconds * notesHz.length }, (_, index) => {
    const seconds = index / sampleRateHz;
    const notes = seconds / noteSeconds;
    const swell = Math.sin(Math.PI * Math.sqrt(notes % 1));
    return 0.07 * swell * Math.sin(2 * Math.PI * (notesHz[Math.floor(notes)] ?? 0) * seconds);
  }),
};
