import { createRequire } from "node:module";
import { messageOf, PlainError } from "../../core/errors.ts";

/** The little that Sayso uses of the package, which key holders install themselves. */
type PorcupinePackage = Readonly<{
  BuiltinKeyword: Readonly<Record<string, string>>;
  Porcupine: new (
    accessKey: string,
    keywords: string[],
    sensitivities: number[],
  ) => Readonly<{ process(frame: Int16Array): number }>;
}>;

export type PorcupineSetup = Readonly<{ key: string; phrase: string; keywordFile: string | undefined }>;

const packageName = "@picovoice/porcupine-node";
const sensitivity = 0.5;

/** Gives a test for whether the wake phrase has just ended. Porcupine's frames are as long as Sayso's. */
export function loadPorcupine({ key, phrase, keywordFile }: PorcupineSetup): (frame: Float32Array) => boolean {
  const { Porcupine, BuiltinKeyword } = installedPackage();
  const keyword = keywordFile ?? Object.values(BuiltinKeyword).find((builtIn) => builtIn === phrase.toLowerCase());
  if (!keyword) {
    throw new PlainError(`Porcupine does not know "${phrase}"; set voice.porcupineKeyword to its .ppn file.`);
  }
  try {
    const engine = new Porcupine(key, [keyword], [sensitivity]);
    return (frame) =>
      engine.process(Int16Array.from(frame, (sample) => Math.max(-1, Math.min(1, sample)) * 32767)) >= 0;
  } catch (error) {
    const [reason] = messageOf(error).replaceAll(key, "the key").split("\n");
    throw new PlainError(`Porcupine did not start (${reason}); check voice.porcupineKey, or clear it.`);
  }
}

function installedPackage(): PorcupinePackage {
  try {
    return createRequire(import.meta.url)(packageName);
  } catch (cause) {
    const fix = `run "npm install ${packageName}" in Sayso's folder, or clear voice.porcupineKey`;
    throw new PlainError(`Porcupine is not installed; ${fix}.`, { cause });
  }
}
