import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import decodeWav from "@audio/decode-wav";
import { writeFile } from "atomically";
import { language } from "../../src/cli/speech/language.ts";
import { type Clip, joined, microphoneRateHz } from "../../src/core/sound.ts";
import { modelsFolder } from "../../src/store/folders.ts";
import { checkerModel, downloadAll, type Model, recogniserModel, speakerModel } from "../../src/store/models.ts";
import { startEar } from "../../src/voice/hearing/ear.ts";
import { silence } from "../../src/voice/hearing/frames.ts";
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

export async function pulled<Part extends string>({ files, downloads }: Model<Part>) {
  await downloadAll(downloads, () => {}, never);
  return files;
}

export const openEar = async ({ grammar = language.grammar, checks = true } = {}) =>
  startEar(
    {
      recogniser: await pulled(recogniserModel("base", recogniserFolder)),
      checker: checks ? await pulled(checkerModel(recogniserFolder)) : undefined,
    },
    grammar,
  );

export async function atSixteenKilohertz(clips: readonly Clip[]): Promise<Float32Array> {
  const parts = [];
  for await (const part of atMicrophoneRate(clips)) parts.push(part);
  return joined(parts);
}

const mouths = new Map();

/** A voice takes seconds to load, so it stays for a moment in case more is to be said. */
async function synthesise(text: string, speaker: Speaker): Promise<Clip[]> {
  const open = mouths.get(speaker) ?? {
    mouth: pulled(speakerModel(speaker, cached("speakers"))).then((files) => startMouth(files, 1)),
    users: 0,
  };
  mouths.set(speaker, open);
  clearTimeout(open.idle);
  open.users++;
  const mouth = await open.mouth;
  const sentences = [];
  for await (const sentence of mouth.synthesise(text, never)) sentences.push(sentence);
  if (--open.users === 0) open.idle = setTimeout(() => mouths.delete(speaker) && mouth.close(), 2000);
  return sentences;
}

/** Text as 16 kHz speech. */
export const speak = (text: string, speaker: Speaker = "john"): Promise<Clip> =>
  keptSpeech(`${speaker} 1 ${text}`, () => synthesise(text, speaker));

/** Speech is slow to make, so it is made once and kept. */
export async function keptSpeech(key: string, make: () => Promise<Clip[]>): Promise<Clip> {
  const file = join(cached("speech"), `${createHash("sha256").update(key).digest("hex")}.wav`);
  let wav = await readFile(file).catch(() => undefined);
  if (!wav) {
    wav = wavOf({ samples: await atSixteenKilohertz(await make()), sampleRateHz: microphoneRateHz });
    await writeFile(file, wav, { fsync: false });
  }
  return { samples: decodeWav(wav).channelData[0], sampleRateHz: microphoneRateHz };
}

export async function speakAll(texts: readonly string[], speaker?: Speaker): Promise<Clip[]> {
  const clips = [];
  for (const text of texts) clips.push(await speak(text, speaker));
  return clips;
}

/** With no steering towards commands. */
export async function wordsIn(clip: Clip): Promise<string> {
  const ear = await openEar({ grammar: [] });
  try {
    return await transcribeSound(ear, [await atSixteenKilohertz([clip]), silence(200)], noVocabulary);
  } finally {
    await ear.close();
  }
}

/** Words without the recogniser's case and punctuation. */
export const plain = (text: string) => text.toLowerCase().replace(/[.,!?]/g, "");
