import { basename, join } from "node:path";
import manifest from "../../models/manifest.json" with { type: "json" };
import { PlainError } from "../core/errors.ts";
import type { SpeakerFiles, SpeechModels } from "../core/speech-models.ts";
import type { VoiceSettings } from "../core/voice-settings.ts";
import { type Download, download, keptOf, sizeOf } from "./download.ts";
import { modelsFolder } from "./folders.ts";
import { ownModelsIn } from "./own-models.ts";

type Contents = Readonly<{ path: string; bytes: number; sha256: string }>;

type Source<Part extends string> = Readonly<{
  repository: string;
  revision: string;
  files: Record<Part, Contents & Readonly<{ shrunk?: Contents }>>;
}>;

/** A model's files by their part in it, and where each comes from. */
export type Model<Part extends string> = Readonly<{ files: Record<Part, string>; downloads: readonly Download[] }>;

export type PullProgress = Readonly<{ doneBytes: number; totalBytes: number }>;

export const recogniserModel = (name: keyof typeof manifest.recognisers, folder: string) =>
  locate(manifest.recognisers[name], join(folder, `moonshine-${name}`));

export const checkerModel = (folder: string) => locate(manifest.checker, join(folder, "whisper-small-en"));

export const speakerModel = (name: keyof typeof manifest.speakers, folder: string) =>
  locate(manifest.speakers[name], join(folder, `piper-${name}`));

export function locate<Part extends string>(
  { repository, revision, files }: Source<Part>,
  folder: string,
): Model<Part> {
  const hub = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  const paths = {} as Record<Part, string>;
  const downloads: Download[] = [];
  const pinned = ({ path, bytes, sha256 }: Contents) => ({ file: join(folder, basename(path)), bytes, sha256 });
  for (const part in files) {
    const { path, shrunk } = files[part];
    const url = `${hub}/${repository}/resolve/${revision}/${path}`;
    const wanted = { url, ...pinned(files[part]), shrunk: shrunk && pinned(shrunk) };
    paths[part] = keptOf(wanted).file;
    downloads.push(wanted);
  }
  return { files: paths, downloads };
}

async function modelsFor(settings: VoiceSettings) {
  const own = settings.ownModels ? await ownModelsIn(settings.ownModels) : {};
  const recogniser = recogniserModel(settings.recogniser, modelsFolder());
  const speaker = speakerModel(settings.speaker, modelsFolder());
  const checker = settings.doubleCheck && !own.recogniser ? checkerModel(modelsFolder()) : undefined;
  return {
    models: { recogniser: recogniser.files, speaker: speaker.files, checker: checker?.files, ...own },
    downloads: [!own.recogniser && recogniser, !own.speaker && speaker, checker].flatMap((model) =>
      model ? model.downloads : [],
    ),
  };
}

/** The models that the settings ask for. It never uses the network. */
export async function findModels(settings: VoiceSettings): Promise<SpeechModels> {
  const { models, downloads } = await modelsFor(settings);
  for (const { file, bytes } of downloads.map(keptOf)) {
    if ((await sizeOf(file)) !== bytes) {
      throw new PlainError(`The speech model ${file} is missing or damaged; run "sayso models pull".`);
    }
  }
  return models;
}

export const findSpeaker = async (settings: VoiceSettings): Promise<SpeakerFiles> =>
  (await findModels({ ...settings, doubleCheck: false })).speaker;

/** Verifies the models that the settings ask for, and fetches what is missing. Progress comes only with a download. */
export async function pullModels(
  settings: VoiceSettings,
  onProgress: (progress: PullProgress) => void,
  signal: AbortSignal,
): Promise<SpeechModels> {
  const { models, downloads } = await modelsFor(settings);
  await downloadAll(downloads, onProgress, signal);
  return models;
}

export async function downloadAll(
  downloads: readonly Download[],
  onProgress: (progress: PullProgress) => void,
  signal: AbortSignal,
): Promise<void> {
  const totalBytes = downloads.reduce((sum, { bytes }) => sum + bytes, 0);
  let doneBytes = 0;
  for (const wanted of downloads) {
    await download(wanted, (held) => onProgress({ doneBytes: doneBytes + held, totalBytes }), signal);
    doneBytes += wanted.bytes;
  }
}
