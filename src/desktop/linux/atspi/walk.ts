import { centreOf, intersect, type Rect } from "../../../core/geometry.ts";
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
/** Banners are fixed in view from the end of a page, inside parts that are not. This is how far they are looked for. */
const tailDepth = 5;

export type Roles = ReadonlySet<NativeRole | undefined>;
const clipping: Roles = new Set(["scrollPane", "documentWeb", "table", "treeTable", "listBox"] as const);
const opening: Roles = new Set(["menu", "popupMenu", "menuItem", "menuBar", "comboBox", "window"] as const);
/** Nothing inside these is a control of its own. */
export const atomic: Roles = new Set([
  "link",
  "pushButton",
  "checkBox",
  "radioButton",
  "static",
  "passwordText",
] as const);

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
  return [...new Set([...indexes, count - 2, count - 1])]
    .sort((a, b) => a - b)
    .flatMap((index) => children.get(index) ?? []);
}

/** What a node leaves of the view for its children. */
function viewWithin(role: NativeRole | undefined, bounds: Rect, view: Rect): Rect {
  if (opening.has(role)) return everywhere;
  return clipping.has(role) ? (intersect(bounds, view) ?? view) : view;
}

/** The part of one node that is in view, as `walk` would find it. */
export async function areaInView(node: Node, ancestors: readonly Node[], window: Rect): Promise<Rect | undefined> {
  const clip = async (ancestor: Node) => {
    const role = await ancestor.role();
    return { role, bounds: clipping.has(role) ? await ancestor.bounds() : everywhere };
  };
  const [states, bounds, clips] = await Promise.all([node.states(), node.bounds(), Promise.all(ancestors.map(clip))]);
  const view = clips.reduceRight((outer, { role, bounds }) => viewWithin(role, bounds, outer), window);
  return states("showing") ? intersect(bounds, view) : undefined;
}

/** The part of a tree that is in view, leaving out the insides of nodes whose role is in `closed`. */
export function walk(top: Node, topView: Rect, closed: Roles = atomic): Promise<Seen | undefined> {
  async function visit(node: Node, view: Rect, depth: number, tail: number): Promise<Seen | undefined> {
    const [states, bounds] = await Promise.all([node.states(), node.bounds()]);
    const area = states("showing") ? intersect(bounds, view) : undefined;
    const isSizeless = states("showing") && bounds.x > unplaced && (bounds.width <= 0 || bounds.height <= 0);
    if (!(area || isSizeless || tail > 0) || depth > deepest) return undefined;

    const role = await node.role();
    // Qt calls a closed drop-down's list showing, in the corner of the screen.
    if (role === "list" && view === everywhere && bounds.x === 0 && bounds.y === 0) return undefined;
    const inner = viewWithin(role, bounds, view);
    // GTK files a menu's items under it, and selects it while it is open. They can be half of a window's nodes.
    const isClosedMenu = role === "menu" && !node.peer.toolkit && states("selectable") && !states("selected");
    const children = closed.has(role) || isClosedMenu ? [] : await childrenInView(node, inner);
    const innerTail = role === "documentWeb" && area ? tailDepth : opening.has(role) ? 0 : tail - 1;
    const seen = await Promise.all(
      children.map((child, index) => visit(child, inner, depth + 1, index >= children.length - 2 ? innerTail : 0)),
    );
    const shown = seen.filter((child) => child !== undefined);
    // Firefox learns a page's size only after it was first asked, and the page must not go unlisted meanwhile.
    const isUnmeasuredPage = role === "documentWeb" && isSizeless && shown.some((child) => child.area);
    return { node, area: isUnmeasuredPage ? view : area, children: shown };
  }
  return visit(top, topView, 0, 0);
}

export const flatten = (seen: Seen | undefined): Seen[] => (seen ? [seen, ...seen.children.flatMap(flatten)] : []);
