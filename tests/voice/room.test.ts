import { afterAll, beforeAll, expect, test } from "vitest";
import { levelOf, scaled } from "../../bench/hearing/sounds.ts";
import { joined } from "../../src/core/sound.ts";
import { startDesk } from "../desk/desk.ts";
import { startSayso } from "../desk/sayso.ts";
import { plain, speak, speakAll, wordsIn } from "./speakers.ts";

// The whole app, in a room where the microphone hears the speaker.

let desk;
let sayso;
beforeAll(async () => {
  await speakAll(["Jarvis.", "List my routines.", "Stop!"]);
  desk = await startDesk();
  await desk.room.addEcho();
  sayso = await startSayso(desk, { settings: { voice: { wakePhrase: "Jarvis" } } });
});
afterAll(async () => {
  await sayso?.close();
  await desk?.close();
});

test("a wake phrase of one's own is heard, and so is a request after a pause and the chime", async () => {
  let hasChimed = false;
  const speaker = await desk.room.record("speaker", (samples) => {
    hasChimed ||= samples.some((sample) => Math.abs(sample) > 0.01);
  });
  await sayso.hear("Jarvis.");
  await sayso.next("wake");
  await expect.poll(() => hasChimed).toBe(true);
  await speaker.stop();
  await sayso.hear("List my routines.");
  expect(plain((await sayso.next("heard")).text)).toBe("list my routines");
  await sayso.next("speaking");
});

test("its own voice saying the wake phrase reaches the microphone, and wakes nothing", async () => {
  await desk.room.untilQuiet();
  const from = sayso.events.length;
  const sound = [];
  const room = await desk.room.record("room", (samples) => sound.push(samples));
  // Sayso repeats the name of a routine that it cannot find.
  await sayso.do("forget the routine called “Jarvis. Jarvis. Jarvis”");
  await sayso.next("speaking");
  await expect.poll(() => joined(sound).some((sample) => Math.abs(sample) > 0.01)).toBe(true);
  await desk.room.untilQuiet();
  // Each try loads a recogniser.
  const wordsInRoom = () => wordsIn({ samples: joined(sound), sampleRateHz: 16_000 });
  await expect.poll(wordsInRoom, { timeout: 90_000 }).toMatch(/jarvis/i);
  await desk.room.untilQuiet();
  await room.stop();
  expect(sayso.events.slice(from).filter(({ type }) => type === "wake")).toEqual([]);
});

test("“stop” needs no wake phrase while a card is read out", async () => {
  const stop = await speak("Stop!");
  await desk.room.untilQuiet();
  void sayso.request("open Mousepad");
  await sayso.next("speaking");
  // The echo canceller now and then destroys the word, so, like a person, the test says it until it is heard.
  // What is left of it may be heard as "no", which ends the request too.
  await expect
    .poll(async () => {
      await desk.room.play({ ...stop, samples: scaled(stop.samples, 0.3 / levelOf(stop.samples)) });
      return sayso.events.findLast(({ type }) => type === "ended").outcome;
    })
    .toMatch(/^(stopped|denied)$/);
});
