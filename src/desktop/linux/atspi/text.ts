import type { FieldText, TextRange } from "../../../core/screen.ts";
import type { Node } from "./node.ts";
import { documentOf, isWrittenIn, paragraphsOf } from "./paragraphs.ts";

/** Stands in a web page's text for each child that has a text of its own. */
const embedded = "\ufffc";

/** A stretch of one node's text. `from` is in that node's units; a break between paragraphs has no node. */
type Run = Readonly<{ node?: Node; from: number; text: string; countsUtf16?: boolean }>;

const paragraphBreak: Run = { from: 0, text: "\n" };

export const withoutEmbedded = (text: string): string => text.replaceAll(embedded, " ");

/** All reading of text goes through here, and a password field's is never asked for. */
export async function ownText(node: Node, most: number): Promise<string | undefined> {
  const [role, hasText] = await Promise.all([node.role(), node.offers("Text")]);
  if (role === "passwordText" || !hasText) return undefined;
  const end = Math.min(most, (await node.property<number>("Text", "CharacterCount")) ?? 0);
  const text = end > 0 ? await node.call<string>("Text", "GetText", "ii", 0, end) : "";
  // Firefox pads each character of two UTF-16 units, so that its offsets count units.
  return node.peer.toolkit === "gecko" ? text?.replace(/(?<=[\u{10000}-\u{10ffff}])\ufeff/gu, "") : text;
}

async function embeddedChildren(node: Node): Promise<Node[]> {
  const children = await node.children();
  const roles = await Promise.all(children.map((child) => child.role()));
  const isEmbedded = await Promise.all(children.map((child, at) => roles[at] !== "static" || isElement(child)));
  return children.filter((_, at) => isEmbedded[at]);
}

/** Plain words and an element such as `<code>` share a role, but only the element has a tag. */
const isElement = async (node: Node) => !["br", undefined].includes((await node.attributes()).tag);

async function runsOf(node: Node, most: number): Promise<Run[] | undefined> {
  if (await isWrittenIn(node)) {
    const each = await Promise.all((await paragraphsOf(node)).paragraphs.map((paragraph) => runsOf(paragraph, most)));
    return each.flatMap((runs = [], at) => (at > 0 ? [paragraphBreak, ...runs] : runs));
  }
  const text = await ownText(node, most);
  if (text === undefined) return undefined;
  // Most toolkits count code points. Qt and Firefox count UTF-16 units, which shows in the length that they give.
  const countsUtf16 = (await node.property<number>("Text", "CharacterCount")) === text.length;
  const parts = text.split(embedded);
  const children = parts.length > 1 ? (await embeddedChildren(node)).slice(0, parts.length - 1) : [];
  const inner = await Promise.all(children.map((child) => Promise.all([runsOf(child, most), child.attributes()])));

  const runs: Run[] = [];
  let from = 0;
  for (const [index, part] of parts.entries()) {
    if (part || parts.length === 1) runs.push({ node, from, text: part, countsUtf16 });
    from += lengthIn(part, countsUtf16) + 1;
    const [childRuns = [], attributes = {}] = inner[index] ?? [];
    const startsLine = childRuns.length > 0 && runs.length > 0 && isBlock(attributes);
    if (startsLine && !runs.at(-1)?.text.endsWith("\n")) runs.push(paragraphBreak);
    runs.push(...childRuns);
  }
  return runs;
}

const isBlock = ({ display = "" }: Readonly<Record<string, string>>) => !display.startsWith("inline");
const lengthIn = (text: string, countsUtf16 = false) => (countsUtf16 ? text.length : [...text].length);
const joined = (runs: readonly Run[]) => runs.map(({ text }) => text).join("");

export async function startOfText(node: Node, most: number): Promise<string | undefined> {
  const runs = await runsOf(node, most);
  return runs && [...joined(runs)].slice(0, most).join("");
}

/** What is selected in a node's own text, or its caret twice. Negative when the caret is elsewhere. */
async function ownSelection(node: Node): Promise<[number, number]> {
  const [caret = -1, selections] = await Promise.all([
    node.property<number>("Text", "CaretOffset"),
    node.call<number>("Text", "GetNSelections"),
  ]);
  const [a, b] = (selections && (await node.call<[number, number]>("Text", "GetSelection", "i", 0))) || [caret, caret];
  return [Math.min(a, b), Math.max(a, b)];
}

export async function caretIfFocused(field: Node): Promise<number | undefined> {
  const { look, peer, path } = field;
  if (peer.lastFocused !== path) {
    const focused = peer.lastFocused ? look.at([peer.name, peer.lastFocused]) : undefined;
    return focused && (await documentOf(focused)) === field ? caretIfFocused(focused) : undefined;
  }
  // In a page's rich text the caret moves within a paragraph, and stands still in the field that holds that.
  const holder = look.at([peer.name, peer.lastCaretHolder ?? path]) ?? field;
  // The app answers in order, so a focus that holds afterwards vouches for the caret.
  const [[caret], states, role] = await Promise.all([ownSelection(holder), field.states(), field.role()]);
  return states("focused") && role !== "passwordText" && peer.lastFocused === path ? caret : undefined;
}

/** Only the children that lie in the selection are read, so the size of the page does not matter. */
async function selectedText(node: Node): Promise<string> {
  const [start, end] = (await node.offers("Text")) ? await ownSelection(node) : [0, 0];
  const units = start < end ? [...((await ownText(node, end)) ?? "")] : [];
  const parts = units.slice(start).join("").split(embedded);
  const skipped = units.slice(0, start).filter((unit) => unit === embedded).length;
  const children = parts.length > 1 ? (await embeddedChildren(node)).slice(skipped, skipped + parts.length - 1) : [];
  const inner = await Promise.all(
    children.map(async (child) => (await selectedText(child)) + (isBlock(await child.attributes()) ? "\n" : "")),
  );
  return parts.map((part, index) => part + (inner[index] ?? "")).join("");
}

export async function readField(field: Node): Promise<FieldText | undefined> {
  if ((await field.role()) === "documentWeb" && !(await field.states())("editable")) {
    const text = (await selectedText(field)).replace(/\n+/g, "\n").trim();
    return { text, selection: { start: 0, end: text.length } };
  }
  const runs = await runsOf(field, Number.POSITIVE_INFINITY);
  if (!runs) return undefined;
  const selections = await Promise.all(runs.map(({ node }) => node && ownSelection(node)));
  const ranges: TextRange[] = [];
  let before = 0;
  for (const [index, { from, text, countsUtf16 }] of runs.entries()) {
    const [start, end] = selections[index] ?? [-1, -1];
    const place = (offset: number) => {
      const units = Math.max(0, offset - from);
      return before + (countsUtf16 ? text.slice(0, units) : [...text].slice(0, units).join("")).length;
    };
    if (end >= from && start <= from + lengthIn(text, countsUtf16))
      ranges.push({ start: place(start), end: place(end) });
    before += text.length;
  }
  const selected = ranges.filter(({ start, end }) => start < end);
  const [first, last] = selected.length > 0 ? [selected[0], selected.at(-1)] : [ranges.at(-1), ranges.at(-1)];
  const isExcerpt = (await isWrittenIn(field)) && !(await paragraphsOf(field)).isWhole;
  return {
    text: joined(runs),
    selection: { start: first?.start ?? before, end: last?.end ?? before },
    ...(isExcerpt && { excerpt: true }),
  };
}

/** Between two runs, a selection or a line starts in the later one. Any other caret lies in the earlier. */
function locate(runs: readonly Run[], offset: number, startsSelection = false) {
  let rest = offset;
  for (const [at, { node, from, text, countsUtf16 }] of runs.entries()) {
    const leavesItsEnd = startsSelection || (text.endsWith("\n") && runs[at + 1]?.node !== undefined);
    if (node && rest >= 0 && rest + Number(leavesItsEnd) <= text.length)
      return { node, offset: from + lengthIn(text.slice(0, rest), countsUtf16) };
    rest -= text.length;
  }
  return undefined;
}

/** Says whether the field took it. AT-SPI cannot select from one paragraph of a web page into another. */
export async function selectRange(field: Node, range: TextRange): Promise<boolean> {
  const runs = (await runsOf(field, Number.POSITIVE_INFINITY)) ?? [];
  const [start, end] = [locate(runs, range.start, range.start < range.end), locate(runs, range.end)];
  if (!start || start.node !== end?.node) return false;
  // Writer would keep an earlier selection beside one that is added.
  if (start.offset < end.offset && (await isWrittenIn(field)))
    return (await end.node.call<boolean>("Text", "SetSelection", "iii", 0, start.offset, end.offset)) ?? false;
  if (!(await end.node.call<boolean>("Text", "SetCaretOffset", "i", end.offset))) return false;
  if (start.offset === end.offset) return true;
  const adding = ["Text", "AddSelection", "ii", start.offset, end.offset] as const;
  if (field.peer.toolkit !== "gtk4") return (await end.node.call<boolean>(...adding)) ?? false;
  // A text view of GTK 4 selects, and never answers.
  await end.node.tell(...adding);
  return true;
}
