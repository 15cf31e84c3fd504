import type { Node } from "./node.ts";

// In LibreOffice Writer each paragraph is a field of its own. To Sayso the document is the field, as in any editor.

async function isParagraph(node: Node): Promise<boolean> {
  const role = await node.role();
  return (role === "paragraph" || role === "heading") && (await node.states())("editable");
}

export const isWrittenIn = async (node: Node): Promise<boolean> =>
  (await node.role()) === "documentText" && (await node.states())("editable");

/** The document, if this is a paragraph of its body. One in a table or a frame stays a field of its own. */
export async function documentOf(node: Node): Promise<Node | undefined> {
  const parent = !node.peer.toolkit && (await isParagraph(node)) ? await node.parent() : undefined;
  return parent && (await isWrittenIn(parent)) ? parent : undefined;
}

/** The paragraphs in view that follow each other around the caret, and whether the document has any more. */
export async function paragraphsOf(document: Node): Promise<Readonly<{ paragraphs: Node[]; isWhole: boolean }>> {
  const children = await document.children();
  const areParagraphs = await Promise.all(children.map(isParagraph));
  const areFocused = await Promise.all(children.map(async (child) => (await child.states())("focused")));
  const at = Math.max(areFocused.indexOf(true), areParagraphs.indexOf(true));
  const end = areParagraphs.indexOf(false, at);
  const paragraphs = children.slice(areParagraphs.lastIndexOf(false, at) + 1, end < 0 ? undefined : end);
  const beyond = await Promise.all([paragraphs[0]?.related("flowsFrom"), paragraphs.at(-1)?.related("flowsTo")]);
  return { paragraphs, isWhole: paragraphs.length === children.length && beyond.every((nodes) => !nodes?.length) };
}
