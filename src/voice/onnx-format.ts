import { fieldOf, integerField, messageOf } from "./protobuf.ts";

// Just enough of the ONNX format. The numbers are those of onnx.proto.

export const ofModel = { version: 1, graph: 7, operatorSet: 8 };
export const ofOperatorSet = { domain: 1, version: 2 };
export const ofGraph = { node: 1, name: 2, initializer: 5, input: 11, output: 12, valueInfo: 13 };
export const ofNode = { input: 1, output: 2, operator: 4, attribute: 5, domain: 7 };
export const ofAttribute = { name: 1, integer: 3, graph: 6, integers: 8, type: 20 };
export const attributeTypes = { integer: 2, integers: 7 };
export const ofTensor = { dimension: 1, type: 2, integers: 7, name: 8, externalData: 13, location: 14 };
export const ofEntry = { key: 1, value: 2 };
export const ofValue = { name: 1, type: 2 };
const ofType = { tensor: 1, element: 1 };

export const elementTypes = { F32: 1, I8: 3, I64: 7 };
export type ElementType = keyof typeof elementTypes;

/** Declares an input or an output, of any shape. */
export function valueInfoOf(name: string, element: ElementType): Buffer {
  const tensor = messageOf([integerField(ofType.element, elementTypes[element])]);
  return messageOf([fieldOf(ofValue.name, name), fieldOf(ofValue.type, messageOf([fieldOf(ofType.tensor, tensor)]))]);
}
