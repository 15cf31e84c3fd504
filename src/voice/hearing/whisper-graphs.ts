import type { Weight } from "../../core/weights.ts";
import { createModelWriter } from "../onnx-writer.ts";

// Whisper's layers, over the weights that `shrink` wrote. Its published ONNX exports take 30 seconds of sound and one
// draft a row. These take any length, and all the drafts as one tree of tokens.

export const layers = 12;
export const width = 768;
const heads = 12;

const eachLayer = Array.from({ length: layers }, (_, layer) => layer);
/** What each layer of the decoder attends to in the sound. */
const soundNames = (layer: number) => [`sound.${layer}.k`, `sound.${layer}.v`];

function createLayers(file: string, weights: ReadonlyMap<string, Weight>) {
  const writer = createModelWriter();
  const { node } = writer;
  function weight(name: string): string {
    const found = weights.get(`model.${name}`);
    if (!found) throw new Error(`${file} holds no ${name}.`);
    return writer.weight(file, name, found);
  }
  const scaled = (name: string) => [weight(`${name}.weight`), weight(`${name}.weight.scale`)];
  const affine = (name: string) => [weight(`${name}.weight`), weight(`${name}.bias`)];
  const bias = (name: string) => (weights.has(`model.${name}.bias`) ? ["", weight(`${name}.bias`)] : []);
  const linear = (name: string, values: string) =>
    node("com.microsoft.DynamicQuantizeMatMul", [values, ...scaled(name), ...bias(name)]);
  const norm = (name: string, values: string) => node("LayerNormalization", [values, ...affine(name)]);
  const gelu = (values: string) => node("com.microsoft.Gelu", [values]);
  const keysAndValues = (name: string, source: string) =>
    ["k", "v"].map((kind) => linear(`${name}.${kind}_proj`, source));

  function attend(name: string, states: string, attendedIn: (normed: string) => string[]): string {
    const normed = norm(`${name}_layer_norm`, states);
    const inputs = [linear(`${name}.q_proj`, normed), ...attendedIn(normed)];
    const attention = node("com.microsoft.MultiHeadAttention", inputs, { num_heads: heads });
    return node("Add", [states, linear(`${name}.out_proj`, attention)]);
  }

  function feedForward(name: string, states: string): string {
    const widened = gelu(linear(`${name}.fc1`, norm(`${name}.final_layer_norm`, states)));
    return node("Add", [states, linear(`${name}.fc2`, widened)]);
  }

  const placed = (side: string, states: string) =>
    node("Add", [states, node("Gather", [weight(`${side}.embed_positions.weight`), "positions"])]);

  return { ...writer, scaled, affine, linear, norm, gelu, keysAndValues, attend, feedForward, placed };
}

/** From a sound's bands, and a position for every second frame, to the `sound.…` inputs of the decoder. */
export function encoderGraph(file: string, weights: ReadonlyMap<string, Weight>): Buffer {
  const { node, integers, finish, affine, norm, gelu, keysAndValues, attend, feedForward, placed } = createLayers(
    file,
    weights,
  );
  const convolved = (values: string, step: number) =>
    gelu(node("Conv", [values, ...affine(`encoder.conv${step}`)], { pads: [1, 1], strides: [step] }));
  let states = placed("encoder", node("Transpose", [[1, 2].reduce(convolved, "bands")], { perm: [0, 2, 1] }));
  for (const layer of eachLayer) {
    const name = `encoder.layers.${layer}`;
    states = attend(`${name}.self_attn`, states, (normed) => keysAndValues(`${name}.self_attn`, normed));
    states = feedForward(name, states);
  }
  states = norm("encoder.layer_norm", states);

  const byHead = (values: string) =>
    node("Transpose", [node("Reshape", [values, integers([1, -1, heads, width / heads])])], { perm: [0, 2, 1, 3] });
  const outputs = eachLayer.flatMap((layer) => {
    const made = keysAndValues(`decoder.layers.${layer}.encoder_attn`, states).map(byHead);
    return soundNames(layer).map((name, at) => [name, made[at]]);
  });
  return finish({ bands: "F32", positions: "I64" }, Object.fromEntries(outputs));
}

/**
 * From tokens to the logits of those after them. Each token leaves a `trace`, its keys and values in all layers, which
 * later ones are given as their `past`. The `mask` hides from each token all but its own forerunners.
 */
export function decoderGraph(file: string, weights: ReadonlyMap<string, Weight>): Buffer {
  const { node, integers, finish, scaled, linear, norm, keysAndValues, attend, feedForward, placed } = createLayers(
    file,
    weights,
  );
  const [table = "", scales = ""] = scaled("decoder.embed_tokens");
  const columns = node("Cast", [node("Gather", [table, "tokens"], { axis: 1 })], { to: 1 });
  const embedded = node("Transpose", [node("Mul", [columns, node("Gather", [scales, "tokens"])])], { perm: [1, 2, 0] });
  let states = placed("decoder", embedded);
  const traces: string[] = [];

  function afterPast(fresh: string): string {
    const at = traces.push(fresh) - 1;
    const past = node("Slice", ["past", ...[at * width, (at + 1) * width, 2].map((figure) => integers([figure]))]);
    return node("Concat", [past, fresh], { axis: 1 });
  }

  for (const layer of eachLayer) {
    const name = `decoder.layers.${layer}`;
    const attendedIn = (normed: string) => [
      ...keysAndValues(`${name}.self_attn`, normed).map(afterPast),
      "",
      "",
      "mask",
    ];
    states = attend(`${name}.self_attn`, states, attendedIn);
    states = attend(`${name}.encoder_attn`, states, () => soundNames(layer));
    states = feedForward(name, states);
  }
  const sound = Object.fromEntries(eachLayer.flatMap(soundNames).map((name) => [name, "F32" as const]));
  return finish(
    { tokens: "I64", positions: "I64", past: "F32", mask: "F32", ...sound },
    {
      logits: linear("decoder.embed_tokens", norm("decoder.layer_norm", states)),
      trace: node("Concat", traces, { axis: 2 }),
    },
  );
}
