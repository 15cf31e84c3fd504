import { readFile } from "node:fs/promises";
import { type InferenceSession, Tensor } from "onnxruntime-node";
import { type Graph, readModel, withBranches } from "../onnx-graph.ts";
import { openSession } from "../session.ts";

// Moonshine's and Whisper's decoders are exported in the same form.

export type Tensors = Readonly<Record<string, Tensor>>;

export const openDecoder = async (file: string, threads: number): Promise<InferenceSession> =>
  openSession(withQuantisedOutput(await readFile(file)), threads);

export function emptyCacheOf(decoder: InferenceSession): Tensors {
  const cache: Record<string, Tensor> = {};
  for (const input of decoder.inputMetadata) {
    if (!input.isTensor || !input.name.startsWith("past_key_values")) continue;
    const [, heads, , width] = input.shape;
    cache[input.name] = new Tensor(new Float32Array(), [1, Number(heads), 0, Number(width)]);
  }
  return cache;
}

export const readVocabulary = async (tokenizerFile: string): Promise<Map<string, number>> =>
  new Map(Object.entries(JSON.parse(await readFile(tokenizerFile, "utf8")).model.vocab));

/**
 * The published decoder turns its 8-bit output weights into floats for every token, which takes half of each step.
 * This multiplies by them as they are. A model of any other shape comes back unchanged.
 */
function withQuantisedOutput(model: Buffer): Buffer {
  const { graph, withGraph } = readModel(model);
  return withGraph({ ...graph, nodes: graph.nodes.map((node) => withBranches(node, fuseOutput)) });
}

function fuseOutput(graph: Graph): Graph {
  const maker = (kind: string, made: string | undefined) =>
    graph.nodes.find(({ operator, outputs }) => operator === kind && outputs[0] === made);
  const product = maker("MatMul", "logits");
  const [states, weights] = product?.inputs ?? [];
  const unpacking = maker("DequantizeLinear", weights);
  if (!product || !states || !unpacking) return graph;

  const inputs = [states, ...unpacking.inputs];
  const fused = { ...product, operator: "DynamicQuantizeMatMul", domain: "com.microsoft", inputs };
  const nodes = graph.nodes.filter((node) => node !== unpacking).map((node) => (node === product ? fused : node));
  return { ...graph, nodes };
}
