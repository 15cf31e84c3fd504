import type { ChatCompletionFunctionTool } from "openai/resources/chat/completions";
import type { Snapshot } from "./snapshot.ts";

// A model that was not made for tools reads about them in its prompt, and its server holds each reply to one call.

type Tools = readonly ChatCompletionFunctionTool[];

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

/** Such a model makes up targets before it has looked, and looks for ever once it has. */
function makesSense(tool: string, seen: Snapshot | undefined): boolean {
  if (!seen) return tool === "look" || tool === "finish";
  return tool !== "look" || (seen.app !== undefined && !seen.window);
}

/** The JSON schema of one call. With `targets`, a target can only be one of those. */
export function schemaOfCall(tools: Tools, seen: Snapshot | undefined, targets: readonly string[]) {
  const callOf = ({ function: { name, parameters } }: Tools[number]) => {
    const fields = Object.entries(Object(parameters?.properties)).map(([key, field]) =>
      (key === "target" || key === "to") && targets.length > 0 ? [key, { enum: targets }] : [key, field],
    );
    const given = { ...parameters, properties: Object.fromEntries(fields), additionalProperties: false };
    return {
      type: "object",
      properties: { name: { const: name }, arguments: given },
      required: ["name", "arguments"],
      additionalProperties: false,
    };
  };
  return { anyOf: tools.filter(({ function: { name } }) => makesSense(name, seen)).map(callOf) };
}
