import { createReadStream } from "node:fs";
import libsamplerate from "@alexanderolsen/libsamplerate-js";
import { decoder } from "@audio/decode-wav";
import { encodeWavFileFromArrays } from "wav-file-encoder";
import { PlainError } from "../core/errors.ts";
import { type Clip, microphoneRateHz } from "../core/sound.ts";

const sixteenBit = 0;
const [lowestRateHz, highestRateHz] = [4000, 192_000];

export const wavOf = ({ samples, sampleRateHz }: Clip): Buffer =>
  Buffer.from(encodeWavFileFromArrays([samples], sampleRateHz, sixteenBit));

/** A WAV file as the microphone would deliver it, a piece at a time. */
export const readWav = (file: string): AsyncIterable<Float32Array> => atMicrophoneRate(clipsIn(file));

export async function* atMicrophoneRate(clips: AsyncIterable<Clip> | Iterable<Clip>): AsyncIterable<Float32Array> {
  const { create, ConverterType } = libsamplerate;
  let resampler: Awaited<ReturnType<typeof create>> | undefined;
  try {
    for await (const { samples, sampleRateHz } of clips) {
      if (sampleRateHz !== microphoneRateHz) {
        resampler ??= await create(1, sampleRateHz, microphoneRateHz, {
          converterType: ConverterType.SRC_SINC_FASTEST,
        });
      }
      yield resampler?.full(samples) ?? samples;
    }
  } finally {
    resampler?.destroy();
  }
}

async function* clipsIn(file: string): AsyncIterable<Clip> {
  const wav = decoder();
  let empty = true;
  try {
    for await (const bytes of createReadStream(file)) {
      // The decoder counts on `slice` making a copy, which a Buffer's does not.
      const { channelData, sampleRate } = wav.decode(new Uint8Array(bytes));
      const [first] = channelData;
      if (!first) continue;
      if (sampleRate < lowestRateHz || sampleRate > highestRateHz) throw new RangeError(`${sampleRate} Hz`);
      const mixed = (index: number) => channelData.reduce((sum, channel) => sum + (channel[index] || 0), 0);
      yield { samples: first.map((_, index) => mixed(index) / channelData.length), sampleRateHz: sampleRate };
      empty = false;
    }
  } catch (cause) {
    const unreadable = cause instanceof Error && "syscall" in cause;
    const problem = unreadable ? "cannot be read; check its name" : "is not WAV audio; convert it to a WAV file first";
    throw new PlainError(`${file} ${problem}.`, { cause });
  }
  if (empty) throw new PlainError(`${file} holds no sound; give a WAV recording.`);
}
