import type { FieldText, TextRange } from "../../../core/screen.ts";
import type { Node } from "./node.ts";

/** Stands in a text for each child that has a text of its own. */
const embedded = "\ufffc";

/** All reading of text goes through here, and a password field's is never asked for. */
export async function textOf(node: Node, most = Number.POSITIVE_INFINITY): Promise<string | undefined> {
  if ((await node.role()) === "passwordText" || !(await node.offers("Text"))) return undefined;
  const end = Math.min(most, (await node.property<number>("Text", "CharacterCount")) ?? 0);
  return end > 0 ? node.call<string>("Text", "GetText", "ii", 0, end) : "";
}

export const withoutEmbedded = (text: string): string => text.replaceAll(embedded, " ");

/** Most toolkits count code points. Qt counts UTF-16 units, which shows in the length that it gives. */
async function unitsOf(node: Node, text: string): Promise<string[]> {
  return (await node.property<number>("Text", "CharacterCount")) === text.length ? text.split("") : [...text];
}

export async function readField(node: Node): Promise<FieldText | undefined> {
  const text = await textOf(node);
  if (text === undefined) return undefined;
  const [units, caret = 0, selections] = await Promise.all([
    unitsOf(node, text),
    node.property<number>("Text", "CaretOffset"),
    node.call<number>("Text", "GetNSelections"),
  ]);
  const selected = selections ? await node.call<[number, number]>("Text", "GetSelection", "i", 0) : undefined;
  const [start = 0, end = 0] = (selected ?? [caret, caret]).map(
    (offset) => units.slice(0, Math.max(0, offset)).join("").length,
  );
  return { text, selection: { start: Math.min(start, end), end: Math.max(start, end) } };
}

/** Says whether the field took it. */
export async function selectRange(node: Node, range: TextRange): Promise<boolean> {
  const text = await textOf(node);
  if (text === undefined) return false;
  const countsUtf16 = (await unitsOf(node, text)).length === text.length;
  const [start, end] = [range.start, range.end].map((offset) => {
    const before = text.slice(0, offset);
    return countsUtf16 ? before.length : [...before].length;
  });
  if (!(await node.call<boolean>("Text", "SetCaretOffset", "i", end))) return false;
  if (start === end) return true;
  return (await node.call<boolean>("Text", "AddSelection", "ii", start, end)) ?? false;
}
