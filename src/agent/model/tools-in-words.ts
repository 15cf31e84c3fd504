import type { ChatCompletionFunctionTool } from "openai/resources/chat/completions";
import type { Snapshot } from "./snapshot.ts";

// A model that was not made for tools reads about them in its prompt, and its server holds each reply to one call.

type Tools = readonly ChatCompletionFunctionTool[];

export const callInWords = (call: Readonly<{ name: string; arguments: object }>): string =>
  JSON.stringify({ name: call.name, arguments: call.arguments });

const example = [
  'Example, for the request "Put Oslo as the city and press Update":',
  callInWords({ name: "look", arguments: {} }),
  'textbox: e1 "City"\nbutton: e2 "Update"',
  callInWords({ name: "type", arguments: { text: "Oslo", target: "e1" } }),
  callInWords({ name: "click", arguments: { target: "e2" } }),
  'text: "City updated"',
  callInWords({ name: "finish", arguments: { summary: "Done.", evidence: "City updated" } }),
];

export function toolsInWords(tools: Tools): string {
  const lines = tools.map(({ function: { name, description, parameters } }) => {
    const keys = Object.entries<{ enum?: string[] }>(Object(parameters?.properties));
    const list = keys.map(([key, { enum: choices }]) => (choices ? `${key}: ${choices.join("|")}` : key));
    return `${name}(${list.join(", ")})${description ? ` ${description}` : ""}`;
  });
  return ["Tools:", ...lines, "Reply with one call in JSON. To answer a question, call finish.", ...example].join("\n");
}

/** What the next call may be, as far as the conversation shows. */
export type Situation = Readonly<{
  seen: Snapshot | undefined;
  /** If there are any, a target can only be one of these. */
  targets: readonly string[];
  request: string;
  failedTool: string | undefined;
}>;

/** Such a model makes up targets before it has looked, looks for ever once it has, and keeps opening apps that do not exist. */
function makesSense(tool: string, { seen, failedTool }: Situation): boolean {
  if (tool === "finish") return true;
  if (!seen) return tool === "look";
  if (tool === "open") return failedTool !== "open";
  return tool !== "look" || (seen.app !== undefined && !seen.window);
}

/** The JSON schema of one call. */
export function schemaOfCall(tools: Tools, situation: Situation) {
  const { targets, request } = situation;
  const callOf = ({ function: { name, parameters } }: Tools[number]) => {
    const fields = Object.entries(Object(parameters?.properties))
      // Offered a double click, it takes one everywhere.
      .filter(([key]) => key !== "how" || /\b(double|right|open)\b/i.test(request))
      .map(([key, field]) => [
        key,
        (key === "target" || key === "to") && targets.length > 0 ? { enum: targets } : field,
      ]);
    const given = { ...parameters, properties: Object.fromEntries(fields), additionalProperties: false };
    return {
      type: "object",
      properties: { name: { const: name }, arguments: given },
      required: ["name", "arguments"],
      additionalProperties: false,
    };
  };
  return { anyOf: tools.filter(({ function: { name } }) => makesSense(name, situation)).map(callOf) };
}
