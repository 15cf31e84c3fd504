import * as fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import { startSpeaker } from "../../src/link/overlay-process.ts";
import { end } from "../desk/processes.ts";
import { startRig } from "./rig.ts";

let rig;
afterEach(() => rig.close());

const never = new AbortController().signal;
const sampleRateHz = 22_050;
/** It swells and fades like syllables, so that nothing takes it for a hum. */
const tone = (hz, seconds) => ({
  sampleRateHz,
  samples: Float32Array.from({ length: sampleRateHz * seconds }, (_, index) => {
    const turn = (2 * Math.PI * index) / sampleRateHz;
    return 0.3 * Math.sin(hz * turn) * Math.sin(2 * turn) ** 2;
  }),
});
const joined = (frames) => Float32Array.from(frames.flatMap((frame) => [...frame]));
const loudSeconds = (samples) => samples.filter((sample) => Math.abs(sample) > 0.02).length / 16_000;

/** Of the loud parts of sound at 16 kHz. */
function pitchOf(samples) {
  const rises = [...samples.keys()].filter((at) => samples[at - 1] < 0.05 && samples[at] >= 0.05);
  const periods = rises.slice(1).map((at, index) => at - rises[index]);
  return 16_000 / periods.sort((a, b) => a - b)[periods.length >> 1];
}

const pactl = (...args) => rig.desk.run("pactl", args);
const plugIn = (name) =>
  pactl(
    "load-module",
    "module-remap-source",
    "master=room.monitor",
    `source_name=${name}`,
    `source_properties=device.description=${name}`,
  );

/** The sources that programs are recording from. */
async function recordedSources() {
  const list = async (what) => JSON.parse(await pactl("--format=json", "list", what));
  const [outputs, sources] = await Promise.all([list("source-outputs"), list("sources")]);
  return outputs
    .filter(({ client }) => client)
    .map(({ source }) => sources.find(({ index }) => index === source)?.name);
}

test("the room is heard at 16 kHz, and a mute lets go of the microphone", async () => {
  rig = await startRig();
  await rig.show();
  await rig.next({ type: "microphone", live: true });
  await rig.desk.room.play(tone(400, 1));
  expect(pitchOf(joined(rig.sound))).toBe(400);
  expect(await recordedSources()).toEqual(["microphone"]);

  await rig.show({ status: "working", muted: true });
  expect(await rig.next({ type: "microphone" })).toEqual({ type: "microphone", live: false });
  await expect.poll(recordedSources).toEqual([]);
  await rig.show();
  await rig.next({ type: "microphone", live: true });
});

test("clips play in turn, and an aborted one makes way at once", async () => {
  rig = await startRig();
  const recording = await rig.desk.room.record();
  const hush = new AbortController();
  const events = [];
  const play = (name, clip, signal, onStart = () => events.push(`${name} starts`)) =>
    rig.overlay.play(clip, onStart, signal).then(() => events.push(`${name} ends`));

  await Promise.all([
    play("first", tone(800, 0.5), never),
    play("long", tone(200, 120), hush.signal, () => hush.abort()),
    play("last", tone(800, 1), never),
  ]);
  expect(events).toEqual(["first starts", "first ends", "long ends", "last starts", "last ends"]);
  expect(pitchOf((await recording.stop()).samples)).toBe(800);
});

test("clips follow one another with no gap", async () => {
  rig = await startRig();
  const hum = {
    sampleRateHz,
    samples: Float32Array.from(
      { length: sampleRateHz / 2 },
      (_, at) => Math.sin((2 * Math.PI * 400 * at) / sampleRateHz) / 4,
    ),
  };
  // A busy machine can starve the sound server, but a gap between clips would be there every time.
  async function longestGapMs() {
    const recording = await rig.desk.room.record();
    await Promise.all([hum, hum].map((clip) => rig.overlay.play(clip, () => {}, never)));
    const { samples } = await recording.stop();
    const loud = [...samples.keys()].filter((at) => Math.abs(samples[at]) > 0.05);
    return loud.length > 10_000 ? Math.max(...loud.slice(1).map((at, index) => at - loud[index])) / 16 : Infinity;
  }
  await expect.poll(longestGapMs).toBeLessThan(1);
});

test("the speaker alone plays a clip to its end and opens no microphone", async () => {
  rig = await startRig();
  const recording = await rig.desk.room.record();
  const speaker = await startSpeaker();
  const clip = tone(400, 1);
  await speaker.play(clip, () => {}, never);
  expect(await recordedSources()).toEqual(["speaker.monitor"]);
  await speaker.close();
  const played = loudSeconds((await recording.stop()).samples);
  expect(played).toBeCloseTo((loudSeconds(clip.samples) * 16_000) / sampleRateHz, 1);
});

test("no microphone and no speaker are each named, with the fix", async () => {
  rig = await startRig({ sound: { microphone: false, speaker: false } });
  await rig.show();
  expect((await rig.next({ type: "microphone", live: false })).problem).toMatch(/No microphone.*Plug/);
  await rig.overlay.play(tone(400, 1), expect.unreachable, never);
  expect((await rig.next({ type: "problem" })).text).toMatch(/No speaker.*Plug/);
});

test("its own voice is cancelled from the microphone", async () => {
  rig = await startRig();
  await rig.show();
  await rig.next({ type: "microphone", live: true });
  await rig.desk.room.addEcho();
  const hiss = await fc.sample(
    fc.noBias(fc.integer({ min: 0, max: 1000 })).map((each) => each / 2500 - 0.2),
    { seed: 1, numRuns: sampleRateHz * 2 },
  );
  const clip = { sampleRateHz, samples: Float32Array.from(hiss, (sample, at) => sample * Math.sin(at / 1500) ** 2) };
  const heardOf = async (play) => {
    rig.sound.length = 0;
    await play();
    return loudSeconds(joined(rig.sound));
  };
  await expect.poll(() => heardOf(() => rig.overlay.play(clip, () => {}, never))).toBeLessThan(0.05);
  expect(await heardOf(() => rig.desk.room.play(clip))).toBeGreaterThan(0.3);
});

test("it follows the default or the choice of microphone, but never onto the speaker's output", async () => {
  rig = await startRig();
  await plugIn("usb");
  await rig.show();
  await expect.poll(recordedSources).toEqual(["microphone"]);
  await pactl("set-default-source", "usb");
  await expect.poll(recordedSources).toEqual(["usb"]);
  await pactl("set-default-source", "speaker.monitor");
  await expect.poll(recordedSources).toEqual(["microphone"]);
  await rig.show({ devices: { microphone: "usb" } });
  await expect.poll(recordedSources).toEqual(["usb"]);
  await rig.show({ devices: { microphone: "one that is not plugged in" } });
  await expect.poll(recordedSources).toEqual(["microphone"]);
});

test("it plays through the chosen speaker", async () => {
  rig = await startRig();
  await pactl(
    "load-module",
    "module-null-sink",
    "sink_name=hdmi",
    "sink_properties=device.description=hdmi",
    "norewinds=1",
  );
  const recording = await rig.desk.room.record("hdmi");
  await rig.show({ devices: { speaker: "hdmi" } });
  await rig.overlay.play(tone(800, 2), () => {}, never);
  expect(pitchOf((await recording.stop()).samples)).toBe(800);
});

test("each loss of the microphone is reported, and it recovers by itself", async () => {
  rig = await startRig();
  const { room, spawn } = rig.desk;
  const losses = [
    ["is muted", () => pactl("set-source-mute", "microphone", "1"), () => pactl("set-source-mute", "microphone", "0")],
    ["No sound", () => pactl("suspend-sink", "room", "1"), () => pactl("suspend-sink", "room", "0")],
    ["No microphone", () => pactl("unload-module", "module-remap-source"), () => plugIn("microphone")],
    ["", () => end(room.server), () => spawn("pulseaudio", room.server.spawnargs.slice(1))],
  ];
  const state = () => rig.reports.findLast(({ type }) => type === "microphone");
  await rig.show();
  for (const [problem, lose, restore] of losses) {
    await expect.poll(state).toMatchObject({ live: true });
    await lose();
    await expect.poll(state).toMatchObject({ live: false, problem: expect.stringContaining(problem) });
    await restore();
  }
  await expect.poll(state).toMatchObject({ live: true });
  await expect.poll(recordedSources).toEqual(["microphone"]);
  await room.play(tone(400, 1));
  expect(pitchOf(joined(rig.sound))).toBe(400);
});
