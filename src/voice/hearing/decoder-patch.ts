import { BinaryReader, BinaryWriter, WireType } from "@bufbuild/protobuf/wire";

// Field numbers, from onnx.proto.
const [input, output, operator, domain] = [1, 2, 4, 7];
/** Model.graph, Graph.node, Node.attribute, Attribute.g: the two branches of the decoder's one If node. */
const toBranches = [7, 1, 5, 6];
const node = 1;

type Field = Readonly<{ number: number; type: WireType; value: Uint8Array }>;

/**
 * The published decoder turns its 8-bit output weights into floats for every token, which takes half of each step.
 * This multiplies by them as they are. A model of any other shape comes back unchanged.
 */
export const withQuantisedOutput = (model: Uint8Array): Uint8Array => rewrite(model, toBranches);

function rewrite(message: Uint8Array, [number, ...deeper]: readonly number[]): Uint8Array {
  const fields = fieldsOf(message);
  if (number === undefined) return messageOf(fuseOutput(fields));
  return messageOf(
    fields.map((field) => (field.number === number ? { ...field, value: rewrite(field.value, deeper) } : field)),
  );
}

function fuseOutput(graph: readonly Field[]): readonly Field[] {
  const nodes = graph.filter(({ number }) => number === node).map((field) => ({ field, parts: fieldsOf(field.value) }));
  const maker = (kind: string, made: string | undefined) =>
    nodes.find(({ parts }) => textsOf(parts, output)[0] === made && textsOf(parts, operator)[0] === kind);

  const product = maker("MatMul", "logits");
  const [states, weights] = textsOf(product?.parts ?? [], input);
  const unpacking = maker("DequantizeLinear", weights);
  if (!product || !states || !unpacking) return graph;

  const value = messageOf([
    ...[states, ...textsOf(unpacking.parts, input)].map((name) => textField(input, name)),
    textField(output, "logits"),
    textField(operator, "DynamicQuantizeMatMul"),
    textField(domain, "com.microsoft"),
  ]);
  return graph
    .filter((field) => field !== unpacking.field)
    .map((field) => (field === product.field ? { ...field, value } : field));
}

function fieldsOf(message: Uint8Array): Field[] {
  const fields: Field[] = [];
  for (const reader = new BinaryReader(message); reader.pos < reader.len; ) {
    const [number, type] = reader.tag();
    fields.push({ number, type, value: type === WireType.LengthDelimited ? reader.bytes() : reader.skip(type) });
  }
  return fields;
}

function messageOf(fields: readonly Field[]): Uint8Array {
  const writer = new BinaryWriter();
  for (const { number, type, value } of fields) {
    writer.tag(number, type)[type === WireType.LengthDelimited ? "bytes" : "raw"](value);
  }
  return writer.finish();
}

const textsOf = (fields: readonly Field[], wanted: number): string[] =>
  fields.filter(({ number }) => number === wanted).map(({ value }) => Buffer.from(value).toString());

const textField = (number: number, text: string): Field => ({
  number,
  type: WireType.LengthDelimited,
  value: Buffer.from(text),
});
