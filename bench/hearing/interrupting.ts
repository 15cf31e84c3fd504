import { setTimeout as sleep } from "node:timers/promises";
import { language } from "../../src/cli/speech/language.ts";
import { joined, microphoneRateHz } from "../../src/core/sound.ts";
import { voiceSettingsSchema } from "../../src/core/voice-settings.ts";
import { Listener } from "../../src/voice/hearing/listener.ts";
import { startRig } from "../../tests/overlay/rig.ts";
import { speakAll } from "../../tests/voice/speakers.ts";
import { share } from "../report.ts";
import type { Bench, Row } from "./bench.ts";
import { statements } from "./sentences.ts";
import { levelOf, scaled, seeded } from "./sounds.ts";

const trials = 30;
const talkMs = 2600;

/** What the microphone gives, after the overlay's echo canceller, while someone says "stop" over Sayso's speech. */
export async function recordInterruptions(bench: Bench, echoBelowDb: number) {
  const texts = bench.half(statements).map((text, index, all) => `${text.slice(0, -1)}, and ${all.at(index - 1)}`);
  const own = await speakAll(texts, "ljspeech");
  const stops = [];
  // Given a single word, a voice may babble or drop its end. Only what is "stop" in a quiet room counts.
  for (const stop of await bench.spoken(bench.part === "tuning" ? ["Stop.", "Stop?"] : ["Stop!", "stop"])) {
    if (/^stop\W*$/i.test(await bench.transcribe(stop.sound)) && stop.sound.length < microphoneRateHz * 1.2)
      stops.push(stop);
  }
  const random = seeded(echoBelowDb);
  const rig = await startRig({}, (desk) => desk.room.addEcho());
  const takeSound = () => joined(rig.sound.splice(0));
  try {
    await rig.show();
    await rig.next({ type: "microphone", live: true });
    const recordings = [];
    for (let trial = 0; trial < trials; trial++) {
      const [text, clip, stop] = [texts[trial % texts.length], own[trial % texts.length], stops[trial % stops.length]];
      const samples = scaled(stop.sound, (levelOf(clip.samples) / levelOf(stop.sound)) * 10 ** (echoBelowDb / 20));
      const before = takeSound();
      await Promise.all([
        rig.overlay.play(clip, () => {}, AbortSignal.timeout(talkMs)),
        sleep(400 + random() * 900).then(() => rig.desk.room.play({ ...clip, samples })),
      ]);
      const during = takeSound();
      await sleep(500);
      recordings.push({ text, before, during, after: takeSound() });
    }
    return recordings;
  } finally {
    await rig.close();
  }
}

export async function countStops(bench: Bench, recordings): Promise<number> {
  let stopped = 0;
  for (const { text, before, during, after } of recordings) {
    const hearings = [];
    const report = (hearing) => hearings.push(hearing);
    const listener = new Listener({ ear: bench.ear, settings: voiceSettingsSchema.parse({}), ...language, report });
    listener.overhearing = "commands";
    await listener.hear(before);
    const end = listener.ignore(text);
    await listener.hear(during);
    end();
    await listener.hear(after);
    // With no card up, a word that is heard as "no" stops Sayso as well.
    if (hearings.some((hearing) => /^(stop|no)\W*$/i.test(hearing.text))) stopped++;
    else bench.note("missed", hearings);
  }
  return stopped;
}

export async function* interruptions(bench: Bench): AsyncIterable<Row> {
  for (const [echoBelowDb, where, goal] of [
    [6, "6 dB below the voice", "≥ 95%"],
    [0, "at equal level", "≥ 80%"],
  ]) {
    const stopped = await countStops(bench, await recordInterruptions(bench, echoBelowDb));
    yield { measure: `"stop" heard over its own speech, echo ${where}`, result: share(stopped, trials), goal };
  }
}
