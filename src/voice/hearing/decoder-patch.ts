import { type Graph, readModel, withBranches } from "../onnx-graph.ts";

/**
 * The published decoder turns its 8-bit output weights into floats for every token, which takes half of each step.
 * This multiplies by them as they are. A model of any other shape comes back unchanged.
 */
export function withQuantisedOutput(model: Buffer): Buffer {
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
