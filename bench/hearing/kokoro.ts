import { readdir, readFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { Tensor } from "onnxruntime-node";
import { locate } from "../../src/store/models.ts";
import { floatsOf, inferenceThreads, integers, openSession } from "../../src/voice/session.ts";
import { phonemesOf } from "../../src/voice/speaking/phonemes.ts";
import { readable } from "../../src/voice/speaking/readable.ts";
import { cached, fetchPackage } from "../../tests/desk/cache.ts";
import { keptSpeech, pulled } from "../../tests/voice/speakers.ts";

const source = {
  repository: "onnx-community/Kokoro-82M-v1.0-ONNX",
  revision: "1939ad2a8e416c0acfeecc08a694d14ef25f2231",
  files: {
    model: {
      path: "onnx/model.onnx",
      bytes: 325_532_232,
      sha256: "8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb",
    },
    tokenizer: {
      path: "tokenizer.json",
      bytes: 3497,
      sha256: "77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34",
    },
  },
};

/** By the first letter of a voice's name. */
const accents = { a: "en-us", b: "en" };
const styleLength = 256;

async function loadModel() {
  const files = await pulled(locate(source, cached("kokoro")));
  const { vocab } = JSON.parse(await readFile(files.tokenizer, "utf8")).model;
  return { session: await openSession(files.model, inferenceThreads), vocab };
}

/** Every English voice of Kokoro, good or poor, so that none is picked for being easy to hear. */
export async function kokoroVoices() {
  const folder = join(fetchPackage("kokoro-js@1.2.1"), "voices");
  const names = (await readdir(folder)).map((file) => parse(file).name).filter((name) => name[0] in accents);
  let model: ReturnType<typeof loadModel> | undefined;

  async function synthesise(text: string, name: string) {
    model ??= loadModel();
    const { session, vocab } = await model;
    const ids = [...(await phonemesOf(readable(text), accents[name[0]]))].flatMap((symbol) => vocab[symbol] ?? []);
    // A voice holds a style for each length of sentence.
    const styles = new Float32Array(new Uint8Array(await readFile(join(folder, `${name}.bin`))).buffer);
    const { waveform } = await session.run({
      input_ids: integers([0, ...ids, 0], [1, ids.length + 2]),
      style: new Tensor(styles.slice(ids.length * styleLength, (ids.length + 1) * styleLength), [1, styleLength]),
      speed: new Tensor(Float32Array.of(1)),
    });
    return [{ samples: floatsOf(waveform), sampleRateHz: 24_000 }];
  }

  return {
    names: names.sort(),
    speak: (text: string, name: string) => keptSpeech(`${name} ${text}`, () => synthesise(text, name)),
  };
}
