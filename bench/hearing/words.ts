import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import libsamplerate from "@alexanderolsen/libsamplerate-js";
import { language } from "../../src/cli/speech/language.ts";
import { voiceSettingsSchema } from "../../src/core/voice-settings.ts";
import { silence } from "../../src/voice/hearing/frames.ts";
import { Listener } from "../../src/voice/hearing/listener.ts";
import { atSixteenKilohertz } from "../../tests/voice/speakers.ts";
import { share } from "../report.ts";
import type { Bench, Row } from "./bench.ts";
import { statements } from "./sentences.ts";
import { excerpt, load, noises, seeded } from "./sounds.ts";
import { wordErrorRate } from "./word-errors.ts";

const readBook = "/usr/share/pocketsphinx/test/data/librivox";

/** Sentences read from a book, if Debian's pocketsphinx-testdata is installed. */
async function readSentences() {
  if (!existsSync(readBook)) return [];
  const lines = (await readFile(join(readBook, "transcription"), "utf8")).matchAll(/<s>(.*)<\/s> \((.*)\)/g);
  return Promise.all(
    [...lines].map(async ([, text, name]) => ({ text, sound: await load(`${readBook}/${name}.wav`) })),
  );
}

async function overTelephone(sound: Float32Array) {
  const resampler = await libsamplerate.create(1, 16_000, 8000);
  return atSixteenKilohertz([{ samples: resampler.simple(sound), sampleRateHz: 8000 }]);
}

export async function* wordErrors(bench: Bench): AsyncIterable<Row> {
  const sets = {
    "synthetic voices": await bench.spoken(bench.half(statements)),
    "a real reader": await readSentences(),
  };
  for (const [who, items] of Object.entries(sets).filter(([, items]) => items.length > 0)) {
    for (const [rate, through] of [
      ["16 kHz", (sound) => sound],
      ["8 kHz", overTelephone],
    ]) {
      const pairs = [];
      for (const { text, sound } of items) pairs.push([text, await bench.transcribe(await through(sound))]);
      for (const pair of pairs) if (wordErrorRate([pair]) > 0) bench.note(...pair);
      const result = `${(100 * wordErrorRate(pairs)).toFixed(1)}%`;
      yield { measure: `word errors, ${items.length} sentences, ${who}, ${rate}`, result, goal: "≤ 5%" };
    }
  }
}

/** The coffee orders have no transcripts, only the words of each slot, such as the drink and its size. */
export async function* slotWords(bench: Bench): AsyncIterable<Row> {
  if (!bench.audioFolder) return;
  const labels = JSON.parse(await readFile(join(bench.audioFolder, "commands", "labels.json"), "utf8"));
  const numbers = { 8: "eight", 12: "twelve", 16: "sixteen", 20: "twenty", oz: "ounce" };
  const plain = (text) =>
    text
      .toLowerCase()
      .replace(/\d+|oz\b/g, (word) => numbers[word] ?? word)
      .replace(/[^a-z]/g, "");
  let [missed, total] = [0, 0];
  for (const { name, sound } of bench.half(await bench.recordings("commands"))) {
    const heard = await bench.transcribe(sound);
    const words = Object.values(labels[name].slots).join(" ").trim().split(/\s+/);
    const lost = words.filter((word) => !plain(heard).includes(plain(word)));
    if (lost.length > 0) bench.note(lost, heard);
    missed += lost.length;
    total += words.length;
  }
  yield { measure: "slot words missed in coffee orders, real people", result: share(missed, total), goal: "≤ 5%" };
}

/** Each clip is transcribed, and also played to a listener that has just been woken and so expects words. */
export async function* inventedWords(bench: Bench): AsyncIterable<Row> {
  const [kitchen] = await bench.recordings("noise");
  const kinds = Object.entries({
    ...noises,
    ...(kitchen && { kitchen: (seconds, random) => excerpt(kitchen.sound, seconds * 16_000, random) }),
  });
  const texts = [];
  for (const clip of bench.half([...Array(200).keys()])) {
    const [name, make] = kinds[(clip >> 1) % kinds.length];
    const sound = make(4, seeded(clip));
    const report = (hearing) => void (hearing.type === "request" && texts.push(`${name}: ${hearing.text}`));
    const listener = new Listener({ ear: bench.ear, settings: voiceSettingsSchema.parse({}), ...language, report });
    listener.wake();
    for (const samples of [sound, silence(2500)]) await listener.hear(samples);
    const text = await bench.transcribe(sound);
    if (text) texts.push(`${name}: ${text}`);
  }
  bench.note(texts);
  const words = texts.reduce((sum, text) => sum + text.split(" ").length - 1, 0);
  yield { measure: "words from 100 clips without speech", result: String(words), goal: "0" };
}
