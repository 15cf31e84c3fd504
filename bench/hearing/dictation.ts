import { fitPhrase } from "../../src/agent/prose.ts";
import { language } from "../../src/cli/speech/language.ts";
import { voiceSettingsSchema } from "../../src/core/voice-settings.ts";
import { silence } from "../../src/voice/hearing/frames.ts";
import { Listener } from "../../src/voice/hearing/listener.ts";
import { share } from "../report.ts";
import type { Bench, Row } from "./bench.ts";
import { dictated } from "./sentences.ts";

const marksOf = (text: string) => text.replace(/[^,.?!\n]/g, "");

/** The text that dictation would type for this sound. */
async function typedFor({ ear }: Bench, sound: Float32Array): Promise<string> {
  let typed = "";
  const report = ({ text = "" }) => {
    typed += fitPhrase(text, typed, true);
  };
  const listener = new Listener({ ear, settings: voiceSettingsSchema.parse({}), ...language, report });
  listener.overhearing = "prose";
  for (const samples of [silence(300), sound, silence(1500)]) await listener.hear(samples);
  return typed;
}

export async function* dictatedMarks(bench: Bench): AsyncIterable<Row> {
  const items = await bench.spoken(bench.half(dictated));
  let right = 0;
  for (const { name, text, sound } of items) {
    const typed = await typedFor(bench, sound);
    if (marksOf(typed) === marksOf(fitPhrase(text, "", true))) right++;
    else bench.note(name, text, "=>", JSON.stringify(typed));
  }
  yield { measure: "dictated sentences with just the punctuation that was said", result: share(right, items.length) };
}
