import { jsonrepair } from "jsonrepair";
import type { Completion } from "./chat.ts";
import { type BadCall, isToolName, repairCall } from "./repair.ts";
import type { Call } from "./tools.ts";

/** What a model meant: words for the person, and calls to carry out. */
export type Reply = Readonly<{ words: string; calls: readonly (Call | BadCall)[] }>;

/** Calls that are only thought about must not run. A template may have opened the thinking, and a model may not close it. */
export const withoutThinking = (content: string): string =>
  content.replace(/^.*<\/think>/s, "").replace(/<think>.*/s, "");

const marked =
  /(?:<tool_call>|\[TOOL_REQUEST\]|\[TOOL_CALLS\])(.*?)(?:<\/tool_call>|\[END_TOOL_REQUEST\]|(?=<tool_call>)|$)/gs;
const xmlCall = /<function=([^>]+)>(.*?)(?:<\/function>|(?=<function=)|$)/gs;
const xmlParameter = /<parameter=([^>]+)>\n?(.*?)\n?(?:<\/parameter>|(?=<parameter=)|$)/gs;
const codeCall = /^([\w.]+)\((.*)\);?$/;
const codeArgument = /(?:(\w+)\s*[=:]\s*)?("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^,\s][^,]*)/g;

/** Where a reply's words end, because a call may begin. */
export const callStart = /<tool_call|<function|\[TOOL_|```|^\s*[[{]|^\s*[\w.]+\(/m;

/** JSON, mended if it is whole. Mending JSON that was cut off would act on half a text. */
function readJson(text: string, isCut: boolean): unknown {
  try {
    return JSON.parse(isCut ? text : jsonrepair(text));
  } catch {
    return undefined;
  }
}

const unreadable = (name: string): BadCall => ({
  ...repairCall(name, {}),
  arguments: {},
  problem: "That call was cut off or is not valid JSON.",
});

function callFrom(name: string, given: unknown, isCut: boolean): Call | BadCall {
  if (typeof given !== "string") return repairCall(name, given ?? {});
  const value = given.trim() ? readJson(given, isCut) : {};
  if (value === undefined) return unreadable(name);
  // Some servers encode the arguments twice.
  return typeof value === "string" && value.startsWith("{") ? callFrom(name, value, isCut) : repairCall(name, value);
}

function jsonCalls(text: string, isCut: boolean): (Call | BadCall)[] {
  return [readJson(text, isCut)].flat().flatMap((each) => {
    const { name, tool = name, arguments: given, parameters, ...rest } = Object(Object(each).function ?? each);
    return typeof tool === "string" ? callFrom(tool, given ?? parameters ?? rest, isCut) : [];
  });
}

function xmlCalls(text: string, isCut: boolean): (Call | BadCall)[] {
  return [...text.matchAll(xmlCall)].map(([whole, name = "", inside = ""]) => {
    if (isCut && !whole.endsWith("</function>")) return unreadable(name);
    return repairCall(
      name,
      Object.fromEntries([...inside.matchAll(xmlParameter)].map(([, key, value]) => [key, value])),
    );
  });
}

/** Lines such as `click(target="e4")`, if the text holds nothing else. */
function codeCalls(text: string): (Call | BadCall)[] {
  const lines = text.split(/\s*\n\s*/).map((line) => codeCall.exec(line));
  if (!lines.every((line) => line !== null)) return [];
  return lines.map(([, name = "", inside = ""]) => {
    const given = [...inside.matchAll(codeArgument)].map(([, key, value = ""]) => [key, readJson(value, false)]);
    return repairCall(name, given.every(([key]) => key) ? Object.fromEntries(given) : given.map(([, value]) => value));
  });
}

/** Calls that a server failed to pick out of the text. */
function leakedCalls(text: string, isCut: boolean): (Call | BadCall)[] {
  if (text.includes("<function=")) return xmlCalls(text, isCut);
  const blocks = [...text.matchAll(marked)].map(([, inside = ""]) => inside.trim());
  if (blocks.length > 0) {
    return blocks.flatMap((block) => {
      const calls = [...codeCalls(block), ...(/^[[{]/.test(block) ? jsonCalls(block, isCut) : [])];
      return calls.length > 0 ? calls : unreadable("");
    });
  }
  // With no marker, it is a call only if it is all that was said: an answer may quote one.
  const bare = text.replace(/^```\w*|```$/g, "").trim();
  if (isCut && /^\{\s*"name"/.test(bare) && readJson(bare, true) === undefined) return [unreadable("")];
  const calls = /^[[{]/.test(bare) ? jsonCalls(bare, isCut) : codeCalls(bare);
  return calls.every(({ name }) => isToolName(name)) ? calls : [];
}

export function readReply({ content, calls, isCut }: Completion): Reply {
  const text = withoutThinking(content).trim();
  if (calls.length > 0) return { words: text, calls: calls.map((call) => callFrom(call.name, call.arguments, isCut)) };
  const leaked = leakedCalls(text, isCut);
  return { words: leaked.length > 0 ? (text.split(callStart)[0] ?? "").trim() : text, calls: leaked };
}
