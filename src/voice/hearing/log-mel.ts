import { microphoneRateHz } from "../../core/sound.ts";

// The picture of a sound that Whisper was trained on: its power in 80 bands, every 10 ms.

export const bands = 80;
const windowLength = 400;
const hop = 160;
const bins = windowLength / 2 + 1;
/** In powers of ten. */
const range = 8;

const listOf = <T>(length: number, itemAt: (at: number) => T): T[] => Array.from({ length }, (_, at) => itemAt(at));
const turn = (2 * Math.PI) / windowLength;

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

/** Slaney's scale: even up to 1 kHz, and logarithmic above. */
function bandWeights(): Float32Array[] {
  const step = Math.log(6.4) / 27;
  const highest = 15 + Math.log(microphoneRateHz / 2 / 1000) / step;
  const edge = (at: number) => {
    const mel = (highest * at) / (bands + 1);
    return mel < 15 ? (mel * 1000) / 15 : 1000 * Math.exp((mel - 15) * step);
  };
  return listOf(bands, (band) => {
    const [low, peak, high] = [edge(band), edge(band + 1), edge(band + 2)];
    const heightAt = (hertz: number) => Math.min((hertz - low) / (peak - low), (high - hertz) / (high - peak));
    const weightOf = (bin: number) => Math.max(0, heightAt((bin * microphoneRateHz) / windowLength));
    return Float32Array.from(listOf(bins, (bin) => (weightOf(bin) * 2) / (high - low)));
  });
}

/** Gives a function that makes a row of that many frames for each band. Silence fills what the sound does not. */
export function createLogMel(frames: number): (samples: Float32Array) => Float32Array {
  const weights = bandWeights();
  const windowed = (wave: (angle: number) => number, bin: number) =>
    Float32Array.from(listOf(windowLength, (at) => wave(turn * bin * at) * Math.sin((turn * at) / 2) ** 2));
  const waves = listOf(bins, (bin) => [windowed(Math.cos, bin), windowed(Math.sin, bin)] as const);

  return (samples) => {
    const padded = new Float32Array(frames * hop + windowLength);
    padded.set(samples.subarray(0, frames * hop), windowLength / 2);
    const levels = new Float32Array(bands * frames).fill(-10);
    for (let frame = 0; frame < frames && frame * hop < samples.length + windowLength / 2; frame++) {
      const part = padded.subarray(frame * hop, frame * hop + windowLength);
      const power = Float32Array.from(waves, ([cosine, sine]) => dot(part, cosine) ** 2 + dot(part, sine) ** 2);
      for (const [band, row] of weights.entries()) levels[band * frames + frame] = Math.log10(dot(power, row) + 1e-10);
    }
    const lowest = levels.reduce((most, level) => Math.max(most, level)) - range;
    return levels.map((level) => Math.max(level, lowest) / 4 + 1);
  };
}
