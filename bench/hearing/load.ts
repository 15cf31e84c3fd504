import { setTimeout as sleep } from "node:timers/promises";
import { openVoice } from "../../src/cli/speech-commands.ts";
import { voiceSettingsSchema } from "../../src/core/voice-settings.ts";
import { frameLength, frameMs, joined, silence } from "../../src/voice/hearing/frames.ts";
import type { Bench, Row } from "./bench.ts";
import { noises, seeded } from "./sounds.ts";
import { talk } from "./talk.ts";

/** The processor time of this whole process while the voice hears a room in real time. */
export async function* processorShare(bench: Bench): AsyncIterable<Row> {
  const sentences = await bench.spoken(talk(12, seeded(2)), { inTurns: true });
  const rooms = [
    ["a quiet room", noises.quiet(20, seeded(0)), "≤ 2%"],
    ["constant talk", joined(sentences.flatMap(({ sound }) => [sound, silence(400)])), "≤ 15%"],
  ];
  const voice = await openVoice(voiceSettingsSchema.parse({}));
  try {
    // The garbage of loading is collected in the first seconds.
    await sleep(10_000);
    for (const [room, sound, goal] of rooms) {
      const [start, before] = [performance.now(), process.cpuUsage()];
      for (let frame = 0; (frame + 1) * frameLength <= sound.length; frame++) {
        voice.hear(sound.slice(frame * frameLength, (frame + 1) * frameLength));
        await sleep(start + (frame + 1) * frameMs - performance.now());
      }
      const { user, system } = process.cpuUsage(before);
      const percent = (user + system) / 10 / (performance.now() - start);
      yield { measure: `the voice's share of one core in ${room}`, result: `${percent.toFixed(1)}%`, goal };
    }
  } finally {
    await voice.close();
  }
}
