import { areaOf, intersect, type Rect } from "../../../core/geometry.ts";
import type { Window } from "../../../core/screen.ts";
import type { XWindow } from "../x11/windows.ts";
import type { Look, Node } from "./node.ts";
import { type Peer, rootPath } from "./peer.ts";
import { everywhere, type Seen, walk } from "./walk.ts";

/** A window's accessible object, and those of its app's open menus and lists. */
export type Frames = Readonly<{ window: Window; frame: Node; popups: readonly Node[]; menuIsOpen: boolean }>;

const wholeScales = [1, 2, 3, 4];
const chromiumScales = [...wholeScales, 1.25, 1.5, 1.75, 2.25, 2.5];
const closeFit = 0.5;

/** From 0 for rectangles that are apart to 1 for equal ones. */
function likeness(a: Rect, b: Rect): number {
  const shared = intersect(a, b);
  return shared ? areaOf(shared) / (areaOf(a) + areaOf(b) - areaOf(shared)) : 0;
}

const scaled = ({ x, y, width, height }: Rect, by: number): Rect => ({
  x: x * by,
  y: y * by,
  width: width * by,
  height: height * by,
});

async function rate(node: Node, window: Window) {
  const [extents, name, role, states] = await Promise.all([node.extents(), node.name(), node.role(), node.states()]);
  // GTK 4 does not know where its windows are.
  const isUnplaced = node.peer.toolkit === "gtk4";
  const target = isUnplaced ? { ...window.bounds, x: 0, y: 0 } : window.bounds;
  // Toolkits count in logical pixels and do not tell their scale, which is the one that fits best.
  const scales = node.peer.toolkit === "chromium" ? chromiumScales : wholeScales;
  const fits = scales.map((scale) => likeness(scaled(extents, scale), target));
  const fit = Math.max(...fits);
  const scale = scales[fits.indexOf(fit)] ?? 1;
  const titled = window.kind !== "popup" && window.title !== "" && name.startsWith(window.title);
  // A main window's name can lag its title. A dialog under another name is one that the app does not expose.
  const isOther = (window.kind === "dialog" || window.kind === "popup") && role === "frame" && name !== "";
  const plausible = states("showing") && (titled || (fit > closeFit && !isOther));
  const score = fit * 2 + Number(titled) + Number(states("active") === window.focused) / 4;
  // Any frame around the content is at the top and equal at the other three sides.
  const border = (window.bounds.width - extents.width * scale) / 2;
  const bottom = window.bounds.y + window.bounds.height - border;
  const origin = isUnplaced ? { x: window.bounds.x + border, y: bottom - extents.height * scale } : undefined;
  return plausible ? [{ node, score, placement: { scale, origin } }] : [];
}

async function bestMatch(topLevels: readonly Node[], window: Window) {
  const rated = await Promise.all(topLevels.map((node) => rate(node, window)));
  return rated.flat().sort((a, b) => b.score - a.score)[0];
}

/**
 * Accessibility does not know X11's windows, so they are matched by process, place and title. `siblings` are the
 * process's visible windows. Sets the look's placement.
 */
export async function findFrames(
  look: Look,
  peers: readonly Peer[],
  window: Window,
  siblings: readonly XWindow[],
): Promise<Frames | undefined> {
  await Promise.all(peers.map((peer) => peer.greet()));
  const roots = look.all(peers.map(({ name }) => [name, rootPath]));
  const topLevels = (await Promise.all(roots.map((root) => root.children()))).flat();
  const menus = siblings.filter(({ kind }) => kind === "popup");
  const [best, ...popups] = await Promise.all([window, ...menus].map((shown) => bestMatch(topLevels, shown)));
  if (!best) {
    // Many toolkits keep an open menu's items in the window that it came from.
    const owner = siblings.find(({ focused }) => focused) ?? siblings.find(({ kind }) => kind !== "popup");
    return window.kind === "popup" && owner && owner.kind !== "popup"
      ? findFrames(look, peers, owner, siblings)
      : undefined;
  }
  look.placement = best.placement;
  const others = popups.flatMap((popup) => (popup && popup.node !== best.node ? [popup.node] : [])).reverse();
  // A tooltip comes up wherever the pointer was left, and takes neither keys nor clicks.
  return { window, frame: best.node, popups: others, menuIsOpen: menus.some(({ isTooltip }) => !isTooltip) };
}

export async function walkFrames({ window, frame, popups }: Frames): Promise<Seen[]> {
  const trees = await Promise.all([walk(frame, window.bounds), ...popups.map((popup) => walk(popup, everywhere))]);
  return trees.filter((tree) => tree !== undefined);
}

/** Undefined for a node that has gone or belongs to another window. */
export async function ancestorsWithin({ frame, popups }: Frames, node: Node): Promise<Node[] | undefined> {
  const ancestors = await node.ancestors();
  const top = ancestors?.at(-1) ?? node;
  if (top === frame || popups.includes(top)) return ancestors;
  // GTK goes on naming the first parent of an entry that has been moved to a new menu, so it is sought from above.
  const menus = await Promise.all(popups.map((popup) => walk(popup, everywhere)));
  return menus.map((menu) => ancestorsIn(menu, node)).find(Boolean);
}

function ancestorsIn(seen: Seen | undefined, node: Node): Node[] | undefined {
  if (!seen || seen.node === node) return seen && [];
  const nearer = seen.children.map((child) => ancestorsIn(child, node)).find(Boolean);
  return nearer && [...nearer, seen.node];
}
