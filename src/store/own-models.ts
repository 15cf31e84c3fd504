import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { PlainError } from "../core/errors.ts";
import type { SpeechModels } from "../core/speech-models.ts";

/** The recogniser and the voice in a folder of the person's own, laid out as on the hub or flat. Either may be absent. */
export async function ownModelsIn(folder: string): Promise<Partial<SpeechModels>> {
  const filesIn = async (place: string) => (await readdir(place).catch(() => [])).map((name) => join(place, name));
  const files = [...(await filesIn(folder)), ...(await filesIn(join(folder, "onnx")))].sort();
  const named = (...names: string[]) => names.map((name) => files.find((file) => file.endsWith(name))).find(Boolean);

  const encoder = named("encoder_model_quantized.onnx", "encoder_model.onnx");
  const decoder = named("decoder_model_merged_quantized.onnx", "decoder_model_merged.onnx");
  const tokenizer = named("tokenizer.json");
  const model = files.find((file) => file.endsWith(".onnx") && files.includes(`${file}.json`));
  const recogniser = encoder && decoder && tokenizer ? { encoder, decoder, tokenizer } : undefined;

  if (recogniser || (model && !encoder && !decoder)) {
    return { ...(recogniser && { recogniser }), ...(model && { speaker: { model, config: `${model}.json` } }) };
  }
  throw new PlainError(
    `${folder} holds no whole Moonshine recogniser (encoder, merged decoder and tokenizer.json) or Piper voice (.onnx and .onnx.json); change voice.ownModels.`,
  );
}
