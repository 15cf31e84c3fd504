import { expect, test } from "vitest";
import { mixed, noises, seeded } from "../../bench/hearing/sounds.ts";
import { joined } from "../../src/core/sound.ts";
import { voiceSettingsSchema } from "../../src/core/voice-settings.ts";
import { findModels } from "../../src/store/models.ts";
import { silence } from "../../src/voice/hearing/frames.ts";
import { loadWhisper } from "../../src/voice/hearing/whisper.ts";
import { speak } from "./speakers.ts";

const modelsFor = (wakePhrase) => findModels(voiceSettingsSchema.parse({ wakePhrase }));

test("the usual wake phrase loads no second model", async () => {
  expect((await modelsFor("Computer")).wakeChecker).toBeUndefined();
});

test("the second opinion tells a name from other words, in noise too", async () => {
  const secondOpinion = await loadWhisper((await modelsFor("jarvis")).wakeChecker, 2);
  for (const speaker of ["john", "kristin", "bryce"]) {
    const chanceIn = async (words) => {
      const { samples } = await speak(words, speaker);
      const sound = joined([silence(224), samples, silence(96)]);
      return secondOpinion(mixed(sound, noises.fan(3, seeded(1)), 10), "jarvis");
    };
    expect(await chanceIn("Jarvis."), speaker).toBeGreaterThan(-1);
    for (const other of ["Harvest.", "Service.", "Thank you."]) expect(await chanceIn(other), other).toBeLessThan(-1);
  }
});
