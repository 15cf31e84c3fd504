import { writeFile } from "node:fs/promises";
import { messageOf, PlainError } from "../core/errors.ts";
import type { Clip } from "../core/sound.ts";
import { joined } from "../core/sound.ts";
import type { VoiceSettings } from "../core/voice-settings.ts";
import { findModels, findSpeaker } from "../store/models.ts";
import { readSettings } from "../store/settings.ts";
import { type Ear, startEar } from "../voice/hearing/ear.ts";
import { listenTo, requestsIn } from "../voice/hearing/recording.ts";
import { transcribeSound } from "../voice/hearing/transcribe.ts";
import { startMouth } from "../voice/speaking/mouth.ts";
import { startVoice } from "../voice/start.ts";
import type { Voice } from "../voice/voice.ts";
import { readWav, wavOf } from "../voice/wav.ts";
import { commandGrammar } from "./speech/grammar.ts";
import { language } from "./speech/language.ts";

export { pullModels } from "./speech/pull.ts";

type Options = Readonly<{ json?: boolean }>;
type Line = Readonly<{ fields: object; text: string }>;

export const openVoice = async (settings: VoiceSettings): Promise<Voice> =>
  startVoice({ models: await findModels(settings), settings, ...language });

export const listen = (files: readonly string[], options: Options): Promise<void> =>
  printEach(
    files,
    options,
    async (voice) => startEar(await findModels(voice), language.grammar, voice),
    async (file, ear, settings) => {
      const hearings = await listenTo(readWav(file), { ear, settings, ...language });
      const wakes = hearings.filter(({ type }) => type === "wake").length;
      const heard = requestsIn(hearings);
      const text = [`${wakes} ${wakes === 1 ? "wake" : "wakes"}`, ...heard.map((request) => `"${request}"`)].join(", ");
      return { fields: { wakes, heard }, text };
    },
  );

const startTranscriber = async (voice: VoiceSettings) =>
  startEar(await findModels({ ...voice, doubleCheck: false }), commandGrammar(voice.wakePhrase), voice);

export const transcribe = (files: readonly string[], options: Options): Promise<void> =>
  printEach(files, options, startTranscriber, async (file, ear, { terms }) => {
    const start = performance.now();
    const text = await transcribeSound(ear, readWav(file), { names: language.names, terms });
    return { fields: { text, ms: Math.round(performance.now() - start) }, text };
  });

/** A bad file is named and fails the command, but the others are still heard. */
async function printEach(
  files: readonly string[],
  { json }: Options,
  start: (settings: VoiceSettings) => Promise<Ear>,
  hear: (file: string, ear: Ear, settings: VoiceSettings) => Promise<Line>,
): Promise<void> {
  const { voice } = await readSettings();
  const ear = await start(voice);
  try {
    for (const file of files) {
      try {
        const { fields, text } = await hear(file, ear, voice);
        console.log(json ? JSON.stringify({ file, ...fields }) : `${file}: ${text}`);
      } catch (error) {
        if (!(error instanceof PlainError)) throw error;
        console.error(error.message);
        process.exitCode = 1;
      }
    }
  } finally {
    await ear.close();
  }
}

export async function sayToFile(text: string, file: string): Promise<void> {
  const { voice } = await readSettings();
  const mouth = await startMouth(await findSpeaker(voice), voice.speed);
  const clips: Clip[] = [];
  try {
    for await (const clip of mouth.synthesise(text, new AbortController().signal)) clips.push(clip);
  } finally {
    await mouth.close();
  }
  const [first] = clips;
  if (!first) throw new PlainError("There is nothing to say; give Sayso some words.");
  await writeFile(file, wavOf({ ...first, samples: joined(clips.map(({ samples }) => samples)) })).catch((cause) => {
    throw new PlainError(`${file} could not be written (${messageOf(cause)}); choose another place.`, { cause });
  });
}
