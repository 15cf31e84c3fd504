import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { fromCondaForge, fromPyPi, installed, run } from "../install.ts";

export const fasterWhisperPython = async () => join(await fromPyPi("faster-whisper", "1.2.1", "safetensors"), "python");

export const whisperCppPrograms = () => fromCondaForge("whisper.cpp", "1.8.3");

/** OpenAI's Whisper base in each peer's format. */
export async function whisperBase() {
  const folder = await installed("whisper-base", async (target) =>
    run(await fasterWhisperPython(), join(import.meta.dirname, "convert.py"), target),
  );
  return { ggml: join(folder, "ggml-base.bin"), ctranslate2: join(folder, "ctranslate2") };
}

export async function eightBitGgml() {
  const folder = await installed("whisper-base-q8", async (target) => {
    await mkdir(target);
    const quantise = join(await whisperCppPrograms(), "whisper-quantize");
    await run(quantise, (await whisperBase()).ggml, join(target, "model.bin"), "q8_0");
  });
  return join(folder, "model.bin");
}
