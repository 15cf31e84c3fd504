import { readFile } from "node:fs/promises";
import type { InferenceSession } from "onnxruntime-node";
import { type Graph, readModel, withBranches } from "../onnx-graph.ts";
import { openSession } from "../session.ts";

/** Gives the logits of one more token, and keeps its work on the earlier ones. */
export async function openDecoder(file: string, threads: number): Promise<InferenceSession> {
  const { graph, withGraph } = readModel(await readFile(file));
  const nodes = graph.nodes.map((node) => withBranches(node, withQuantisedOutput));
  return openSession(withGraph({ ...graph, nodes }), threads);
}

export const readVocabulary = async (tokenizerFile: string): Promise<Map<string, number>> =>
  new Map(Object.entries(JSON.parse(await readFile(tokenizerFile, "utf8")).model.vocab));

/**
 * The published decoder turns its 8-bit output weights into floats for every token, which takes half of each step.
 * This multiplies by them as they are. A model of any other shape comes back unchanged.
 */
function withQuantisedOutput(graph: Graph): Graph {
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
