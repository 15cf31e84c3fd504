import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { language } from "../../src/cli/speech/language.ts";
import { joined } from "../../src/core/sound.ts";
import { voiceSettingsSchema } from "../../src/core/voice-settings.ts";
import { silence } from "../../src/voice/hearing/frames.ts";
import { listenTo } from "../../src/voice/hearing/recording.ts";
import { transcribeSound } from "../../src/voice/hearing/transcribe.ts";
import { openEar, speak, speakers } from "../../tests/voice/speakers.ts";
import { kokoroVoices } from "./kokoro.ts";
import { excerpt, load, mixed, noises, seeded } from "./sounds.ts";

export type Row = Readonly<{ measure: string; result: string; goal?: string }>;
export type Bench = Awaited<ReturnType<typeof openBench>>;

export const families = { Piper: async () => ({ names: speakers, speak }), Kokoro: kokoroVoices };
type Family = keyof typeof families;

/** What every measure needs. Thresholds were set on the even-numbered items of each set; the odd ones are held out. */
export async function openBench(audioFolder: string | undefined, part: "tuning" | "held-out") {
  const ear = await openEar();
  const half = <T>(items: readonly T[]) => items.filter((_, index) => index % 2 === (part === "tuning" ? 0 : 1));
  const padded = (sound: Float32Array) => joined([silence(600), sound, silence(600)]);

  async function recordings(folder: string) {
    if (!audioFolder) return [];
    const names = (await readdir(join(audioFolder, folder))).filter((name) => name.endsWith(".wav")).sort();
    return Promise.all(names.map(async (name) => ({ name, sound: await load(join(audioFolder, folder, name)) })));
  }

  const [kitchen] = await recordings("noise");
  const noise = kitchen?.sound ?? noises.fan(60, seeded(0));

  return {
    ear,
    part,
    half,
    audioFolder,
    recordings,
    noiseName: kitchen ? "kitchen noise" : "fan noise",

    /** The same sounds in noise at 10 dB, which also fills a moment before and after each. */
    inNoise<T extends { sound: Float32Array }>(items: readonly T[]): T[] {
      const random = seeded(items.length);
      return items.map((item) => {
        const sound = padded(item.sound);
        return { ...item, sound: mixed(sound, excerpt(noise, sound.length, random), 10) };
      });
    },

    /** Each text in each synthetic voice, or in one voice after another if they take turns. */
    async spoken(texts: readonly string[], { inTurns = false, family = "Piper" as Family } = {}) {
      const { names, speak } = await families[family]();
      const items = [];
      for (const [turn, name] of names.entries()) {
        for (const text of texts.filter((_, index) => !inTurns || index % names.length === turn))
          items.push({ name, text, sound: (await speak(text, name)).samples });
      }
      return items;
    },

    listen: (sound: Float32Array, wakePhrase = "computer", names = language.names) =>
      listenTo([silence(300), sound], { ear, settings: voiceSettingsSchema.parse({ wakePhrase }), ...language, names }),

    transcribe: (sound: Float32Array) =>
      transcribeSound(ear, [silence(300), sound, silence(300)], { names: language.names, terms: [] }),

    /** Tells of each failure, for whoever is tuning. */
    note: (...words: unknown[]) => void (part === "tuning" && console.log("   ", ...words)),
  };
}
