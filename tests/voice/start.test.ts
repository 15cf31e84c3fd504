import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { language } from "../../src/cli/speech/language.ts";
import { joined } from "../../src/core/sound.ts";
import { voiceSettingsSchema } from "../../src/core/voice-settings.ts";
import { findModels } from "../../src/store/models.ts";
import { silence } from "../../src/voice/hearing/frames.ts";
import { startMouth } from "../../src/voice/speaking/mouth.ts";
import { startVoice } from "../../src/voice/start.ts";
import { startThread } from "../../src/voice/thread.ts";
import { openEar, plain, speak } from "./speakers.ts";

const never = new AbortController().signal;

async function start(given = {}, models = undefined) {
  const settings = voiceSettingsSchema.parse(given);
  const voice = await startVoice({ models: models ?? (await findModels(settings)), settings, ...language });
  onTestFinished(() => voice.close());
  return voice;
}

async function all(sentences) {
  const list = [];
  for await (const sentence of sentences) list.push(sentence);
  return list;
}

const soundOf = (clips) => joined(clips.map(({ samples }) => samples));

test("a sentence that is made in parts sounds as it does made whole", async () => {
  const text = "The quick brown fox jumps over the lazy dog.";
  const { speaker } = await findModels(voiceSettingsSchema.parse({}));
  const mouth = await startMouth(speaker, 1);
  onTestFinished(mouth.close);
  const parts = await all(mouth.synthesise(text, never));
  expect(parts.length).toBeGreaterThan(1);

  const thread = await startThread("mouth", speaker);
  onTestFinished(thread.close);
  const score = await thread.use().compose(text, 1);
  const { samples } = await thread.use().perform(score, 0, score.frames);
  const inParts = soundOf(parts);
  expect(inParts.length).toBe(samples.length);
  expect(samples.findIndex((sample, at) => Math.abs(sample - inParts[at]) > 1e-4)).toBe(-1);
});

test("speech comes a sentence at a time, at the chosen speed, and ends when it is aborted", async () => {
  const text = "The window is open. What would you like next?";
  const [usual, fast] = [await start(), await start({ speed: 1.6 })];
  const [usualClips, fastClips] = [await all(usual.synthesise(text, never)), await all(fast.synthesise(text, never))];
  expect([...new Set(usualClips.map(({ text }) => text))]).toEqual([
    "The window is open.",
    "What would you like next?",
  ]);
  expect(soundOf(fastClips).length).toBeLessThan(soundOf(usualClips).length * 0.85);

  const hush = new AbortController();
  let count = 0;
  for await (const _ of usual.synthesise(text, hush.signal)) hush.abort(++count);
  expect(count).toBe(1);
});

test("a stop that comes while the recogniser is busy is not lost", async () => {
  const voice = await start();
  const [talk, stop] = [await speak("It rained all night and the river is high."), await speak("Stop!")];
  const heard = [];
  voice.onHearing(({ text }) => heard.push(plain(text)));
  voice.overhear("commands");
  for (const samples of [talk.samples, silence(700), stop.samples, silence(700)]) voice.hear(samples);
  await expect.poll(() => heard).toEqual(["it rained all night and the river is high", "stop"]);
});

test("a model that cannot be loaded is named, with the fix", async () => {
  const folder = await mkdtemp(join(tmpdir(), "sayso-voice-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const models = await findModels(voiceSettingsSchema.parse({}));
  await writeFile(join(folder, "voice.onnx"), "not a model");
  const broken = { ...models, speaker: { ...models.speaker, model: join(folder, "voice.onnx") } };
  await expect(start({}, broken)).rejects.toThrow(/speech model stopped .*sayso models pull/s);
});

test("a worker that dies fails the call in hand, and is back for the next", async () => {
  const workers = [];
  const onWorker = (worker) => workers.push(worker);
  process.on("worker", onWorker);
  onTestFinished(() => void process.off("worker", onWorker));
  const ear = await openEar();
  onTestFinished(() => ear.close());
  const { samples } = await speak("Scroll down.");
  const recognise = () => ear.use().recognise(samples, { names: [], terms: [] });

  const dying = workers[0].terminate();
  await expect(recognise()).rejects.toThrow(/speech model stopped/);
  await dying;
  expect(plain((await recognise()).text)).toBe("scroll down");
});
