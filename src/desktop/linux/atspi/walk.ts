import { areaOf, centreOf, intersect, type Rect } from "../../../core/geometry.ts";
import { indexesInView, type Side } from "../../long-lists.ts";
import type { Node } from "./node.ts";
import type { NativeRole } from "./roles.ts";

/** A node that is in view, with the part of it that is. A container without a size of its own has no `area`. */
export type Seen = Readonly<{ node: Node; area: Rect | undefined; children: readonly Seen[] }>;

export const everywhere: Rect = { x: 0, y: 0, width: 1 << 16, height: 1 << 16 };

const longestShortList = 64;
const deepest = 200;
/** GTK places what is not laid out at the lowest integer. */
const unplaced = -(2 ** 30);
const clipping: readonly (NativeRole | undefined)[] = ["scrollPane", "documentWeb", "table", "treeTable", "listBox"];
const opening: readonly (NativeRole | undefined)[] = ["menu", "popupMenu", "menuItem", "menuBar", "comboBox"];

async function sideOf(node: Node | undefined, view: Rect): Promise<Side> {
  const bounds = await node?.bounds();
  if (!bounds || bounds.x < unplaced || bounds.width <= 0 || bounds.height <= 0) return "nowhere";
  if (intersect(bounds, view)) return "in";
  if (bounds.y + bounds.height <= view.y) return "above";
  if (bounds.y >= view.y + view.height) return "below";
  return bounds.x < view.x ? "left" : "right";
}

async function childrenInView(node: Node, view: Rect): Promise<Node[]> {
  const count = await node.childCount();
  if (count <= longestShortList) return count > 0 ? node.children() : [];

  // A table's hidden rows do not say where they are, so one of those in view is looked up by its place.
  const isTable = (await node.states())("managesDescendants");
  const hit = isTable ? await node.childAtPoint(centreOf(view)) : undefined;
  const hint = await hit?.call<number>("Accessible", "GetIndexInParent");
  const children = new Map<number, Node | undefined>();
  const probe = async (index: number) => sideOf(children.set(index, await node.child(index)).get(index), view);
  const indexes = await indexesInView(count, probe, hint === undefined ? [] : [hint]);
  return indexes.flatMap((index) => children.get(index) ?? []);
}

/** The part of a tree that is in view. All of a node's children are asked at once. */
export async function walk(node: Node, view: Rect, depth = 0): Promise<Seen | undefined> {
  const [states, bounds] = await Promise.all([node.states(), node.bounds()]);
  if (!states("showing") || bounds.x < unplaced || depth > deepest) return undefined;
  const area = intersect(bounds, view);
  if (!area && areaOf(bounds) > 0 && bounds.width > 0) return undefined;

  const [role] = await Promise.all([node.role(), node.childCount()]);
  const inner = opening.includes(role) ? everywhere : clipping.includes(role) ? (area ?? view) : view;
  const children = await childrenInView(node, inner);
  const seen = await Promise.all(children.map((child) => walk(child, inner, depth + 1)));
  return { node, area, children: seen.filter((child) => child !== undefined) };
}

export const flatten = (seen: Seen | undefined): Seen[] => (seen ? [seen, ...seen.children.flatMap(flatten)] : []);
