import { BinaryReader, BinaryWriter, WireType } from "@bufbuild/protobuf/wire";

// Just enough of the ONNX format to rewire a model before it is loaded. The numbers are those of onnx.proto.

const ofModel = { graph: 7 };
const ofGraph = { node: 1, initializer: 5, input: 11, output: 12, valueInfo: 13 };
const ofNode = { input: 1, output: 2, operator: 4, attribute: 5, domain: 7 };
const ofAttribute = { name: 1, graph: 6 };
const ofTensor = { dimension: 1, name: 8, data: 9 };
const ofValue = { name: 1, type: 2 };
const floatTensorType = Uint8Array.of(0x0a, 0x02, 0x08, 0x01);

type Field = Readonly<{ number: number; type: WireType; value: Buffer }>;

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

/** The graph as it runs when each If takes its second branch. The branch must name its outputs as the If does. */
export function withoutChoices({ nodes, rest }: Graph): Graph {
  const parts = nodes.map((node): Graph => {
    const branch = node.attributes
      .map(fieldsOf)
      .find((fields) => String(valuesOf(fields, ofAttribute.name)) === "else_branch");
    const [graph] = valuesOf(branch ?? [], ofAttribute.graph);
    return graph ? readGraph(graph) : { nodes: [node], rest: [] };
  });
  const weights = parts.flatMap((part) => part.rest.filter(({ number }) => number === ofGraph.initializer));
  return { nodes: parts.flatMap((part) => part.nodes), rest: [...rest, ...weights] };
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
  const floats = (name: string) => messageOf([fieldOf(ofValue.name, name), fieldOf(ofValue.type, floatTensorType)]);
  const ends = [...(from ? [fieldOf(ofGraph.input, floats(from))] : []), fieldOf(ofGraph.output, floats(to))];
  return { nodes: kept.reverse(), rest: [...rest.filter(isKept), ...ends] };
}

/** Cuts a table of weights short. */
export function withFirstRows({ nodes, rest }: Graph, name: string, rows: number): Graph {
  function shortened(tensor: Buffer): Buffer {
    const fields = fieldsOf(tensor);
    const [height] = valuesOf(fields, ofTensor.dimension);
    if (!height || String(valuesOf(fields, ofTensor.name)) !== name) return tensor;
    const newHeight = viewOf(new BinaryWriter().uint32(rows).finish());
    const lower = changing(fields, ofTensor.dimension, (size) => (size === height ? newHeight : size));
    const firstRows = (data: Buffer) => data.subarray(0, (data.length / new BinaryReader(height).uint32()) * rows);
    return messageOf(changing(lower, ofTensor.data, firstRows));
  }
  return { nodes, rest: changing(rest, ofGraph.initializer, shortened) };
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

function writeGraph({ nodes, rest }: Graph): Buffer {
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

const viewOf = ({ buffer, byteOffset, length }: Uint8Array) => Buffer.from(buffer, byteOffset, length);

function fieldsOf(message: Buffer): Field[] {
  const fields: Field[] = [];
  for (const reader = new BinaryReader(message); reader.pos < reader.len; ) {
    const [number, type] = reader.tag();
    const value = type === WireType.LengthDelimited ? reader.bytes() : reader.skip(type);
    fields.push({ number, type, value: viewOf(value) });
  }
  return fields;
}

/** The weights are most of a model, and a writer that grows would copy them over and over. */
const messageOf = (fields: readonly Field[]): Buffer =>
  Buffer.concat(
    fields.flatMap(({ number, type, value }) => {
      const head = new BinaryWriter().tag(number, type);
      return [(type === WireType.LengthDelimited ? head.uint32(value.length) : head).finish(), value];
    }),
  );

const fieldOf = (number: number, value: string | Uint8Array): Field => ({
  number,
  type: WireType.LengthDelimited,
  value: typeof value === "string" ? Buffer.from(value) : viewOf(value),
});

const valuesOf = (fields: readonly Field[], wanted: number): Buffer[] =>
  fields.filter(({ number }) => number === wanted).map(({ value }) => value);

const changing = (fields: readonly Field[], wanted: number, change: (value: Buffer) => Buffer): Field[] =>
  fields.map((field) => (field.number === wanted ? { ...field, value: change(field.value) } : field));
