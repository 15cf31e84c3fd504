import type { Weight } from "../core/weights.ts";
import {
  attributeTypes,
  type ElementType,
  elementTypes,
  ofAttribute,
  ofEntry,
  ofGraph,
  ofModel,
  ofOperatorSet,
  ofTensor,
  valueInfoOf,
} from "./onnx-format.ts";
import { type GraphNode, writeGraph } from "./onnx-graph.ts";
import { type Field, fieldOf, integerField, messageOf } from "./protobuf.ts";

const formatVersion = 8;
const operatorSets = { "": 17, "com.microsoft": 1 };
const inAnotherFile = 1;

type Attributes = Readonly<Record<string, number | readonly number[]>>;

/** Writes an ONNX model. `node`, `weight` and `integers` give a tensor's name. */
export function createModelWriter() {
  const nodes: GraphNode[] = [];
  const constants = new Map<string, Buffer>();

  function constant(name: string, type: ElementType, shape: readonly number[], values: readonly Field[]): string {
    const dimensions = shape.map((size) => integerField(ofTensor.dimension, size));
    const head = [fieldOf(ofTensor.name, name), integerField(ofTensor.type, elementTypes[type])];
    constants.set(name, messageOf([...head, ...dimensions, ...values]));
    return name;
  }

  /** An operator outside the standard set is named with its domain. An input that is left out is "". */
  function node(
    name: string,
    inputs: readonly string[],
    attributes: Attributes = {},
    output = `${nodes.length}`,
  ): string {
    const [, domain, operator = name] = /^(.*)\.(\w+)$/.exec(name) ?? [];
    nodes.push({
      operator,
      domain,
      inputs,
      outputs: [output],
      attributes: Object.entries(attributes).map(attributeOf),
    });
    return output;
  }

  return {
    node,

    /** Its values stay in that file. */
    weight(file: string, name: string, weight: Weight): string {
      const place = Object.entries({ location: file, offset: weight.start, length: weight.bytes }).map(([key, value]) =>
        fieldOf(ofTensor.externalData, messageOf([fieldOf(ofEntry.key, key), fieldOf(ofEntry.value, `${value}`)])),
      );
      return constant(name, weight.type, weight.shape, [...place, integerField(ofTensor.location, inAnotherFile)]);
    },

    integers: (values: readonly number[]): string =>
      constant(
        `[${values}]`,
        "I64",
        [values.length],
        values.map((value) => integerField(ofTensor.integers, value)),
      ),

    /** `outputs` gives the tensor of floats for each name. */
    finish(inputs: Readonly<Record<string, ElementType>>, outputs: Readonly<Record<string, string>>): Buffer {
      for (const [name, tensor] of Object.entries(outputs)) node("Identity", [tensor], {}, name);
      const rest = [
        fieldOf(ofGraph.name, "graph"),
        ...[...constants.values()].map((tensor) => fieldOf(ofGraph.initializer, tensor)),
        ...Object.entries(inputs).map(([name, type]) => fieldOf(ofGraph.input, valueInfoOf(name, type))),
        ...Object.keys(outputs).map((name) => fieldOf(ofGraph.output, valueInfoOf(name, "F32"))),
      ];
      const sets = Object.entries(operatorSets).map(([domain, version]) =>
        messageOf([fieldOf(ofOperatorSet.domain, domain), integerField(ofOperatorSet.version, version)]),
      );
      return messageOf([
        integerField(ofModel.version, formatVersion),
        fieldOf(ofModel.graph, writeGraph({ nodes, rest })),
        ...sets.map((set) => fieldOf(ofModel.operatorSet, set)),
      ]);
    },
  };
}

function attributeOf([name, value]: [string, Attributes[string]]): Buffer {
  const kind = typeof value === "number" ? "integer" : "integers";
  const values = [value].flat().map((each) => integerField(ofAttribute[kind], each));
  return messageOf([fieldOf(ofAttribute.name, name), integerField(ofAttribute.type, attributeTypes[kind]), ...values]);
}
