import { ofAttribute, ofGraph, ofModel, ofNode, ofTensor, ofValue, valueInfoOf } from "./onnx-format.ts";
import { changing, type Field, fieldOf, fieldsOf, messageOf, valuesOf } from "./protobuf.ts";

// Rewires an ONNX model before it is loaded.

export type GraphNode = Readonly<{
  operator: string;
  domain?: string;
  inputs: readonly string[];
  outputs: readonly string[];
  attributes: readonly Buffer[];
}>;

/** The nodes come in an order in which they can run. */
export type Graph = Readonly<{ nodes: readonly GraphNode[]; rest: readonly Field[] }>;

/** A model's graph, and a way to put another in its place. */
export function readModel(model: Buffer): { graph: Graph; withGraph(graph: Graph): Buffer } {
  const fields = fieldsOf(model);
  const [graph = Buffer.of()] = valuesOf(fields, ofModel.graph);
  return {
    graph: readGraph(graph),
    withGraph: (other) => messageOf(changing(fields, ofModel.graph, () => writeGraph(other))),
  };
}

/** Changes the graphs within a node, such as the branches of an If. */
export function withBranches(node: GraphNode, change: (branch: Graph) => Graph): GraphNode {
  const changed = (attribute: Buffer) =>
    messageOf(changing(fieldsOf(attribute), ofAttribute.graph, (branch) => writeGraph(change(readGraph(branch)))));
  return { ...node, attributes: node.attributes.map(changed) };
}

/** The part of a graph that makes one tensor of floats, from another such or else from the graph's own inputs. */
export function partOf({ nodes, rest }: Graph, { from, to }: Readonly<{ from?: string; to: string }>): Graph {
  const needed = new Set([to]);
  const kept = nodes.toReversed().filter(({ inputs, outputs }) => {
    const isNeeded = outputs.some((name) => needed.has(name) && name !== from);
    if (isNeeded) for (const name of inputs) needed.add(name);
    return isNeeded;
  });
  const isKept = ({ number, value }: Field) => {
    if (number === ofGraph.output || number === ofGraph.valueInfo) return false;
    if (number !== ofGraph.initializer && number !== ofGraph.input) return true;
    return needed.has(String(valuesOf(fieldsOf(value), number === ofGraph.input ? ofValue.name : ofTensor.name)));
  };
  const floats = (name: string) => valueInfoOf(name, "F32");
  const ends = [...(from ? [fieldOf(ofGraph.input, floats(from))] : []), fieldOf(ofGraph.output, floats(to))];
  return { nodes: kept.reverse(), rest: [...rest.filter(isKept), ...ends] };
}

function readGraph(graph: Buffer): Graph {
  const fields = fieldsOf(graph);
  const nodes = valuesOf(fields, ofGraph.node)
    .map(fieldsOf)
    .map((parts) => ({
      operator: String(valuesOf(parts, ofNode.operator)),
      domain: String(valuesOf(parts, ofNode.domain)),
      inputs: valuesOf(parts, ofNode.input).map(String),
      outputs: valuesOf(parts, ofNode.output).map(String),
      attributes: valuesOf(parts, ofNode.attribute),
    }));
  return { nodes, rest: fields.filter(({ number }) => number !== ofGraph.node) };
}

export function writeGraph({ nodes, rest }: Graph): Buffer {
  const writeNode = ({ operator, domain = "", inputs, outputs, attributes }: GraphNode) =>
    messageOf([
      ...inputs.map((name) => fieldOf(ofNode.input, name)),
      ...outputs.map((name) => fieldOf(ofNode.output, name)),
      fieldOf(ofNode.operator, operator),
      fieldOf(ofNode.domain, domain),
      ...attributes.map((attribute) => fieldOf(ofNode.attribute, attribute)),
    ]);
  return messageOf([...nodes.map((node) => fieldOf(ofGraph.node, writeNode(node))), ...rest]);
}
