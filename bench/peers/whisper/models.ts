import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { locate } from "../../../src/store/models.ts";
import { pulled } from "../../../tests/voice/speakers.ts";
import { fromCondaForge, fromPyPi, installed, run } from "../install.ts";

const source = {
  repository: "openai/whisper-base",
  revision: "e37978b90ca9030d5170a5c07aadb050351a65bb",
  files: {
    model: {
      path: "model.safetensors",
      bytes: 290_403_936,
      sha256: "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
    },
    config: {
      path: "config.json",
      bytes: 1983,
      sha256: "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1",
    },
    vocab: {
      path: "vocab.json",
      bytes: 835_550,
      sha256: "8f680bba319e01a653d2e8a5dbc17a9157179e0576e6ce74ce0c06356c6e24f9",
    },
    addedTokens: {
      path: "added_tokens.json",
      bytes: 34_604,
      sha256: "9715fd2243b6f06a5858b5e32950d2853f73dd5bc201aafcf76f5082a2d8acd1",
    },
    tokenizer: {
      path: "tokenizer.json",
      bytes: 2_480_466,
      sha256: "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
    },
  },
};

export const fasterWhisperPython = async () => join(await fromPyPi("faster-whisper", "1.2.1", "safetensors"), "python");

export const whisperCppPrograms = () => fromCondaForge("whisper.cpp", "1.8.3");

/** OpenAI's Whisper base in each peer's format. */
export async function whisperBase() {
  const folder = await installed("whisper-base", async (target) => {
    await pulled(locate(source, join(target, "source")));
    await run(await fasterWhisperPython(), join(import.meta.dirname, "convert.py"), target);
  });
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
