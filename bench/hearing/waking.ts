import { joined, microphoneRateHz } from "../../src/core/sound.ts";
import { silence } from "../../src/voice/hearing/frames.ts";
import { share } from "../report.ts";
import type { Bench, Row } from "./bench.ts";
import { kokoroVoices } from "./kokoro.ts";
import { soundAlikes } from "./sentences.ts";
import { noises, seeded } from "./sounds.ts";
import { talk } from "./talk.ts";

const phrases = ["computer", "jarvis"];

async function wakesIn(bench: Bench, sound: Float32Array, phrase: string) {
  return (await bench.listen(sound, phrase)).filter(({ type }) => type === "wake").length;
}

export async function* missedWakes(bench: Bench): AsyncIterable<Row> {
  for (const phrase of phrases) {
    const real = bench.half(await bench.recordings(`wake/${phrase}`));
    const clean = real.length > 0 ? real : await bench.spoken([`${phrase}.`, `Hey ${phrase}.`, `Okay, ${phrase}!`]);
    const who = real.length > 0 ? "real people" : "synthetic voices";
    for (const [items, where, goal] of [
      [clean, "clean", "≤ 1.3%"],
      [bench.inNoise([...clean, ...clean, ...clean]), `three stretches of ${bench.noiseName} at 10 dB`, "≤ 2.7%"],
    ]) {
      let missed = 0;
      for (const { name, sound } of items) {
        if ((await wakesIn(bench, sound, phrase)) > 0) continue;
        missed++;
        bench.note("missed", name);
      }
      yield { measure: `"${phrase}" missed, ${who}, ${where}`, result: share(missed, items.length), goal };
    }
  }
}

async function count(bench: Bench, measure: string, items: Iterable<{ sound }>, phrase = "computer"): Promise<Row> {
  let [wakes, samples] = [0, 0];
  for (const { sound, name, text } of items) {
    const found = await wakesIn(bench, sound, phrase);
    if (found > 0) bench.note("woke", name, text);
    wakes += found;
    samples += sound.length;
  }
  const minutes = Math.round(samples / microphoneRateHz / 60);
  return { measure: `false wakes of "${phrase}", ${measure}`, result: `${wakes} in ${minutes} min`, goal: "0" };
}

export async function* soundAlikeWakes(bench: Bench): AsyncIterable<Row> {
  for (const phrase of phrases) {
    const clean = await bench.spoken(bench.half(soundAlikes[phrase]));
    const items = [...clean, ...bench.inNoise(clean)];
    yield count(bench, `${items.length} synthetic sound-alikes, half in noise`, items, phrase);
  }
}

/** Each is a sound away from the phrase, with nothing after it to tell them apart. Real accents differ by as much. */
export async function* loneRhymeWakes(bench: Bench): AsyncIterable<Row> {
  const { names, speak } = await kokoroVoices();
  for (const text of ["Commuter.", "Computers.", "Compute.", "Come, Peter."]) {
    const clean = [];
    for (const name of bench.half(names)) clean.push({ sound: (await speak(text, name)).samples });
    const items = [...clean, ...bench.inNoise(clean)];
    let wakes = 0;
    for (const { sound } of items) wakes += await wakesIn(bench, sound, "computer");
    yield { measure: `wakes at “${text}” said alone, Kokoro, half in noise`, result: share(wakes, items.length) };
  }
}

export async function* falseWakes(bench: Bench): AsyncIterable<Row> {
  if (bench.audioFolder) {
    const folders = await Promise.all(["commands", "wake/jarvis"].map(bench.recordings));
    yield count(bench, "real talk and kitchen noise", [...folders.flat(), ...(await bench.recordings("noise"))]);
  }
}

export async function* hoursOfFalseWakes(bench: Bench): AsyncIterable<Row> {
  const sentences = await bench.spoken(talk(1500, seeded(bench.part === "tuning" ? 1 : 2)), { inTurns: true });
  const withPauses = sentences.map((item) => ({ ...item, sound: joined([item.sound, silence(500)]) }));
  const [clean, noisy] = [0, 1].map((side) => withPauses.filter((_, index) => index % 2 === side));
  yield count(bench, "synthetic talk, half in noise", [...clean, ...bench.inNoise(noisy)]);
  yield count(bench, "synthetic fans, music, coughs and typing", minutesOfNoise(64));
}

function* minutesOfNoise(minutes: number) {
  const kinds = Object.entries(noises).filter(([name]) => name !== "quiet");
  for (let minute = 0; minute < minutes; minute++) {
    const [name, make] = kinds[minute % kinds.length];
    yield { name, sound: make(60, seeded(minute)) };
  }
}
