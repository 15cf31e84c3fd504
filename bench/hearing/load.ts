import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { joined, microphoneRateHz } from "../../src/core/sound.ts";
import { silence } from "../../src/voice/hearing/frames.ts";
import { startDesk } from "../../tests/desk/desk.ts";
import { startSayso } from "../../tests/desk/sayso.ts";
import type { Bench, Row } from "./bench.ts";
import { noises, seeded } from "./sounds.ts";
import { talk } from "./talk.ts";

const msPerTick = 10;

/** User and system time, of all threads. */
async function processorMs(pid: number): Promise<number> {
  const fields = (await readFile(`/proc/${pid}/stat`, "utf8")).split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) * msPerTick;
}

/** The processor time of the real engine while its microphone hears a room. */
export async function* processorShare(bench: Bench): AsyncIterable<Row> {
  const sentences = await bench.spoken(talk(12, seeded(2)), { inTurns: true });
  const rooms = [
    ["a quiet room", noises.quiet(30, seeded(0)), "≤ 2%"],
    ["constant talk", joined(sentences.flatMap(({ sound }) => [sound, silence(400)])), "≤ 15%"],
  ];
  const desk = await startDesk();
  try {
    const { pid } = (await startSayso(desk)).child;
    // The garbage of loading is collected in the first seconds.
    await sleep(15_000);
    for (const [room, samples, goal] of rooms) {
      const [start, before] = [performance.now(), await processorMs(pid)];
      await desk.room.play({ samples, sampleRateHz: microphoneRateHz });
      const percent = (100 * ((await processorMs(pid)) - before)) / (performance.now() - start);
      yield { measure: `the engine's share of one core in ${room}`, result: `${percent.toFixed(1)}%`, goal };
    }
  } finally {
    await desk.close();
  }
}
