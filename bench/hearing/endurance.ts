import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { language } from "../../src/cli/speech/language.ts";
import { joined, microphoneRateHz } from "../../src/core/sound.ts";
import { voiceSettingsSchema } from "../../src/core/voice-settings.ts";
import { Listener } from "../../src/voice/hearing/listener.ts";
import { wavOf } from "../../src/voice/wav.ts";
import { median, ms } from "../report.ts";
import type { Bench, Row } from "./bench.ts";
import { statements } from "./sentences.ts";
import { noises, seeded } from "./sounds.ts";

const hours = 8;
const turnsPerHour = 20;
const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

/** One listener hears a working day: every three minutes a sentence of talk, a command, and quiet. */
export async function* dayOfSound(bench: Bench): AsyncIterable<Row> {
  const talk = await bench.spoken(statements);
  const commands = await bench.spoken(["Computer, press Enter."]);
  const quiet = noises.quiet(1, seeded(0));
  let requests = 0;
  const report = ({ type }) => void (type === "request" && requests++);
  const listener = new Listener({ ear: bench.ear, settings: voiceSettingsSchema.parse({}), ...language, report });

  for (let hour = 1; hour <= hours; hour++) {
    const times = [];
    requests = 0;
    for (let turn = 0; turn < turnsPerHour; turn++) {
      const remark = joined([talk[(hour * turnsPerHour + turn) % talk.length].sound, quiet]);
      const command = joined([commands[turn % commands.length].sound, quiet]);
      await listener.hear(remark);
      const start = performance.now();
      await listener.hear(command);
      times.push(performance.now() - start);
      const seconds = 3600 / turnsPerHour - (remark.length + command.length) / microphoneRateHz;
      for (let second = 0; second < seconds; second++) await listener.hear(quiet);
    }
    if (hour !== 1 && hour % 4 !== 0) continue;
    const handles = process.getActiveResourcesInfo().length;
    yield {
      measure: `hour ${hour} of a day of sound: commands heard; work for one; memory; handles`,
      result: `${requests} of ${turnsPerHour}; ${ms(median(times))}; ${megabytes(process.memoryUsage.rss())}; ${handles}`,
      goal: "flat",
    };
  }
}

/** The peak memory of `sayso transcribe`, on files with a sentence every ten seconds. */
export async function* longFiles(bench: Bench): AsyncIterable<Row> {
  const talk = await bench.spoken(statements);
  const folder = await mkdtemp(join(tmpdir(), "sayso-"));
  const file = join(folder, "talk.wav");
  const printPeak = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
  try {
    for (const minutes of [5, 60]) {
      const samples = new Float32Array(minutes * 60 * microphoneRateHz);
      for (let at = 0; at < minutes * 6; at++) samples.set(talk[at % talk.length].sound, at * 10 * microphoneRateHz);
      await writeFile(file, wavOf({ samples, sampleRateHz: microphoneRateHz }));
      const command = ["--import", printPeak, "dist/sayso.js", "transcribe", "--json", file];
      const { stdout, stderr } = await promisify(execFile)("node", command, {
        env: { ...process.env, SAYSO_HOME: folder },
      });
      const words = JSON.parse(stdout).text.split(" ").length;
      const peak = megabytes(1024 * Number(stderr.trim().split("\n").at(-1)));
      yield { measure: `a file of ${minutes} minutes: words; peak memory`, result: `${words}; ${peak}`, goal: "flat" };
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}
