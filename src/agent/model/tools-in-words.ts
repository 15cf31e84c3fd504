import type { ChatCompletionFunctionTool } from "openai/resources/chat/completions";

// A model that was not made for tools reads about them in its prompt, and its server holds each reply to one call.

type Tools = readonly ChatCompletionFunctionTool[];

const needNoSight = ["look", "finish"];

export const callInWords = (call: Readonly<{ name: string; arguments: object }>): string =>
  JSON.stringify({ name: call.name, arguments: call.arguments });

export function toolsInWords(tools: Tools): string {
  const lines = tools.map(({ function: { name, description, parameters } }) => {
    const keys = Object.entries<{ enum?: string[] }>(Object(parameters?.properties));
    const list = keys.map(([key, { enum: choices }]) => (choices ? `${key}: ${choices.join("|")}` : key));
    return `${name}(${list.join(", ")})${description ? ` ${description}` : ""}`;
  });
  const look = callInWords({ name: "look", arguments: {} });
  return ["Tools:", ...lines, `Reply with one call in JSON. Start a task with ${look}. To answer, call finish.`].join(
    "\n",
  );
}

/** The JSON schema of one call. Such models make up targets, so no action is offered before the screen was seen. */
export const schemaOfCall = (tools: Tools, hasSeen: boolean): Record<string, unknown> => ({
  anyOf: tools
    .filter(({ function: { name } }) => hasSeen || needNoSight.includes(name))
    .map(({ function: { name, parameters } }) => ({
      type: "object",
      properties: { name: { const: name }, arguments: { ...parameters, additionalProperties: false } },
      required: ["name", "arguments"],
      additionalProperties: false,
    })),
});
