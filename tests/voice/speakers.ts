import { createHash } from "node:crypto";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import decodeWav from "@audio/decode-wav";
import { writeFile } from "atomically";
import { type Clip, microphoneRateHz } from "../../src/core/sound.ts";
import { modelsFolder } from "../../src/store/folders.ts";
import { downloadAll, type Model, recogniserModel, speakerModel } from "../../src/store/models.ts";
import { startEar } from "../../src/voice/hearing/ear.ts";
import { joined, silence } from "../../src/voice/hearing/frames.ts";
import { transcribeSound } from "../../src/voice/hearing/transcribe.ts";
import { noVocabulary } from "../../src/voice/hearing/vocabulary.ts";
import { startMouth } from "../../src/voice/speaking/mouth.ts";
import { atMicrophoneRate, wavOf } from "../../src/voice/wav.ts";
import { cached } from "../desk/cache.ts";

export { wavOf };

/** The people of the tests. Sayso itself speaks as ljspeech. */
export const speakers = ["john", "kristin", "norman", "bryce"] as const;
export type Speaker = Parameters<typeof speakerModel>[0];

// Read once, before a test points SAYSO_MODELS elsewhere.
const recogniserFolder = modelsFolder();
const never = new AbortController().signal;

async function pulled<Part extends string>({ files, downloads }: Model<Part>) {
  await downloadAll(downloads, () => {}, never);
  return files;
}

export const openEar = async (size: "base" | "tiny" = "base") =>
  startEar(await pulled(recogniserModel(size, recogniserFolder)));

export async function atSixteenKilohertz(clips: readonly Clip[]): Promise<Float32Array> {
  const parts = [];
  for await (const part of atMicrophoneRate(clips)) parts.push(part);
  return joined(parts);
}

/** Each text as 16 kHz speech. The same words always give the same sound, so it is made once and kept. */
export async function speakAll(texts: readonly string[], speaker: Speaker = "john", speed = 1): Promise<Clip[]> {
  const folder = cached("speech");
  await mkdir(folder, { recursive: true });
  const clips: Clip[] = [];
  let mouth;
  try {
    for (const text of texts) {
      const file = join(folder, `${createHash("sha256").update(`${speaker} ${speed} ${text}`).digest("hex")}.wav`);
      let wav = await readFile(file).catch(() => undefined);
      if (!wav) {
        mouth ??= await startMouth(await pulled(speakerModel(speaker, cached("speakers"))), speed);
        const sentences = [];
        for await (const sentence of mouth.synthesise(text, never)) sentences.push(sentence);
        wav = wavOf({ samples: await atSixteenKilohertz(sentences), sampleRateHz: microphoneRateHz });
        await writeFile(file, wav, { fsync: false });
      }
      clips.push({ samples: decodeWav(wav).channelData[0], sampleRateHz: microphoneRateHz });
    }
  } finally {
    await mouth?.close();
  }
  return clips;
}

export const speak = async (text: string, speaker: Speaker = "john"): Promise<Clip> =>
  (await speakAll([text], speaker))[0];

export async function wordsIn(clip: Clip): Promise<string> {
  const ear = await openEar();
  try {
    return await transcribeSound(ear, [await atSixteenKilohertz([clip]), silence(200)], noVocabulary);
  } finally {
    await ear.close();
  }
}
