import { closest, distance } from "fastest-levenshtein";
import * as z from "zod";
import { argumentSchemas, type Call, type ToolName } from "./tools.ts";

/** A call that cannot be carried out. `problem` tells the model why. */
export type BadCall = Readonly<{ name: string; arguments: object; problem: string }>;

type Arguments = Record<string, unknown>;

const toolNames = Object.keys(argumentSchemas) as ToolName[];

/** The names that models know from other tool sets, with the arguments that such a name implies. */
// biome-ignore format: a table
const otherNames: readonly (readonly [RegExp, ToolName, Arguments?])[] = [
  [/^((take|get)?screenshot|observe|see|snapshot)$/, "look"],
  [/^((open|switch|switchto|launch)(app|application|url)?|navigate|goto)$/, "open"],
  [/^(leftclick|tap|clickelement)$/, "click"],
  [/^rightclick$/, "click", { how: "right" }],
  [/^doubleclick$/, "click", { how: "double" }],
  [/^(typetext|write|fill|input|entertext)$/, "type"],
  [/^(key|press|presskeys?|keypress|hotkey|shortcut)$/, "keys"],
  [/^(select|selectoption|pick|menu)$/, "choose"],
  [/^(readtext|gettext)$/, "read"],
  [/^askuser$/, "ask"],
  [/^(done|finished|complete|terminate|answer|finalanswer)$/, "finish"],
];

// biome-ignore format: a table
const otherKeys: Readonly<Record<string, readonly string[]>> = {
  target: ["id", "ref", "element", "control", "field", "name", "label", "menu", "from", "coordinate", "point"],
  name: ["app", "application", "url", "address"],
  text: ["value", "content"],
  keys: ["key"],
  item: ["option", "value", "path", "text"],
  how: ["button"],
  summary: ["message", "answer", "result", "text"],
};

function toolNamed(given: string): readonly [ToolName, Arguments?] | undefined {
  const name = given.toLowerCase().replace(/^.*\.|[^a-z]/g, "");
  const nearest = closest(name, toolNames) as ToolName;
  if (nearest === name) return [nearest];
  const [, tool, implied] = otherNames.find(([pattern]) => pattern.test(name)) ?? [];
  if (tool) return [tool, implied];
  // Short names are too easily another word: "lock" is not "look".
  return name.length > 4 && distance(name, nearest) === 1 ? [nearest] : undefined;
}

export const isToolName = (name: string): boolean => toolNamed(name) !== undefined;

const isPlain = (value: unknown) => typeof value !== "object" || value === null;

/** Values from XML have no types, and models give a number for "7" or a list for "ctrl+s". The schema refuses what is left. */
function coerce(key: string, given: unknown): unknown {
  const isControl = key === "target" && !isPlain(given) && !Array.isArray(given);
  const value: unknown = isControl ? (Object(given).id ?? Object(given).name) : given;
  if (value === null || value === undefined || value === "") return undefined;
  const parts = [value].flat(3);
  if (!parts.every(isPlain)) return value;
  const text = parts.join({ keys: "+", item: " > ", text: "\n" }[key] ?? ",");
  if (key === "from") return Number(text);
  return ["how", "direction", "area"].includes(key) ? text.toLowerCase().replace(/[ _]/, "-") : text;
}

/** A call in its one spelling. `given` holds the arguments by name or, as a list, in order. */
export function repairCall(givenName: string, given: unknown): Call | BadCall {
  const [name, implied] = toolNamed(givenName) ?? [];
  if (!name) {
    const safeName = givenName.replace(/\W/g, "").slice(0, 40) || "unknown";
    return { name: safeName, arguments: {}, problem: "There is no such tool." };
  }
  const schema: z.ZodObject = argumentSchemas[name];
  const keys = Object.keys(schema.shape);
  const all: Arguments =
    typeof given === "object" && !Array.isArray(given)
      ? { ...given, ...implied }
      : { ...Object.fromEntries([given].flat().map((value, at) => [keys[at], value])), ...implied };
  if (all.x !== undefined && all.y !== undefined) all.point = [all.x, all.y];

  const spare = Object.keys(all).filter((key) => !keys.includes(key));
  const values = keys.map((key, at) => {
    const otherKey = spare.find((each) => otherKeys[key]?.includes(each));
    // A lone argument under an unknown name can only be the one that the tool needs.
    const isLone = at === 0 && name !== "look" && Object.keys(all).length === 1;
    const source = key in all ? key : (otherKey ?? (isLone ? spare[0] : undefined));
    return [key, source && coerce(key, all[source])];
  });
  const parsed = schema.safeParse(Object.fromEntries(values));
  if (parsed.success) return { name, arguments: parsed.data } as Call;
  return { name, arguments: {}, problem: z.prettifyError(parsed.error).replace(/\s+/g, " ").replaceAll("✖ ", "") };
}
