import { joined, microphoneRateHz } from "../../src/core/sound.ts";
import { readWav } from "../../src/voice/wav.ts";

export type Random = () => number;

export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export async function load(file: string): Promise<Float32Array> {
  const parts = [];
  for await (const part of readWav(file)) parts.push(part);
  return joined(parts);
}

/** The level of the loudest 128 ms, which silence around the words does not change. */
export function levelOf(sound: Float32Array): number {
  const window = 2048;
  let most = 0;
  for (let start = 0; start < sound.length; start += window) {
    most = Math.max(
      most,
      sound.subarray(start, start + window).reduce((sum, sample) => sum + sample ** 2, 0),
    );
  }
  return Math.sqrt(most / window);
}

export const scaled = (sound: Float32Array, gain: number) => sound.map((sample) => sample * gain);

/** Adds `other`, that many decibels below `sound`. */
export function mixed(sound: Float32Array, other: Float32Array, belowDb: number): Float32Array {
  const part = other.subarray(0, sound.length);
  const gain = levelOf(sound) / levelOf(part) / 10 ** (belowDb / 20);
  return sound.map((sample, index) => sample + gain * (part[index] ?? 0));
}

export function excerpt(sound: Float32Array, length: number, random: Random): Float32Array {
  const start = Math.floor(random() * (sound.length - length));
  return sound.subarray(start, start + length);
}

const made = (seconds: number, sampleAt: (time: number) => number) =>
  Float32Array.from({ length: seconds * microphoneRateHz }, (_, index) => sampleAt(index / microphoneRateHz));

const wave = (hertz: number, time: number) => Math.sin(2 * Math.PI * hertz * time);

/** White noise through a low-pass filter. `smoothness` runs from 0, a hiss, towards 1, a rumble. */
function noiseSource(smoothness: number, random: Random): () => number {
  let last = 0;
  return () => {
    last = last * smoothness + (random() * 2 - 1) * Math.sqrt(1 - smoothness ** 2);
    return last;
  };
}

/** Sounds without speech. Each call gives a new one. */
export const noises: Record<string, (seconds: number, random: Random) => Float32Array> = {
  quiet: (seconds, random) => made(seconds, () => (random() - 0.5) * 0.002),

  fan(seconds, random) {
    const [air, hum, level] = [noiseSource(0.6 + random() * 0.39, random), 50 + random() * 150, 0.02 + random() * 0.15];
    return made(seconds, (time) => level * (air() + 0.3 * wave(hum, time) + 0.15 * wave(hum * 2, time)));
  },

  music(seconds, random) {
    const beat = 0.2 + random() * 0.4;
    const notes = Array.from({ length: seconds / beat + 1 }, () => 130 * 2 ** (Math.floor(random() * 24) / 12));
    return made(seconds, (time) => {
      const note = notes[Math.floor(time / beat)];
      const chord = [1, 1.5, 2, 3, 4].reduce((sum, ratio) => sum + wave(note * ratio, time) / ratio, 0);
      return 0.12 * chord * Math.exp((-3 * (time % beat)) / beat);
    });
  },

  cough(seconds, random) {
    const [air, pitch, gap] = [noiseSource(0.5 + random() * 0.4, random), 120 + random() * 150, 1 + random() * 2];
    return made(seconds, (time) => {
      const since = (time % gap) - 0.4;
      const throat = ((time * pitch) % 1) - 0.5;
      return since < 0 ? 0 : 0.5 * Math.exp(-since * 12) * (air() + throat * Math.min(since * 20, 1));
    });
  },

  typing(seconds, random) {
    let tap = 0;
    return made(seconds, () => {
      tap = random() < 6 / microphoneRateHz ? 0.1 + random() * 0.3 : tap * 0.992;
      return tap * (random() * 2 - 1);
    });
  },
};
