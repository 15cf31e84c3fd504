import { areaOf, intersect, type Rect } from "../../../core/geometry.ts";
import type { Window } from "../../../core/screen.ts";
import { type Peer, rootPath } from "./bus.ts";
import type { Look, Node } from "./node.ts";

/** A window's accessible object, and those of its app's open menus and lists. */
export type Frames = Readonly<{ frame: Node; popups: readonly Node[] }>;

const scales = [1, 2, 3, 4];

/** From 0 for rectangles that are apart to 1 for equal ones. */
function likeness(a: Rect, b: Rect): number {
  const shared = intersect(a, b);
  return shared ? areaOf(shared) / (areaOf(a) + areaOf(b) - areaOf(shared)) : 0;
}

async function rate(node: Node, window: Window) {
  const [extents, name, role, states] = await Promise.all([node.extents(), node.name(), node.role(), node.states()]);
  // GTK counts in logical pixels and does not tell its scale, which is the one that fits best.
  const fits = scales.map((scale) => {
    const { x, y, width, height } = extents;
    return likeness({ x: x * scale, y: y * scale, width: width * scale, height: height * scale }, window.bounds);
  });
  const fit = Math.max(...fits);
  const titled = window.title !== "" && name.startsWith(window.title);
  const isPopup = role !== "frame" && role !== "dialog" && role !== "fileChooser" && role !== "alert";
  const score = fit * 2 + Number(titled) + Number(states("active") === window.focused) / 4;
  const plausible = states("showing") && (fit > 0.5 || (titled && window.kind !== "popup"));
  return { node, scale: scales[fits.indexOf(fit)] ?? 1, score, plausible, isPopup: isPopup && states("showing") };
}

/** Accessibility does not know X11's windows, so they are matched by process, place and title. Sets the look's placement. */
export async function findFrames(look: Look, peers: readonly Peer[], window: Window): Promise<Frames | undefined> {
  await Promise.all(peers.map((peer) => peer.connectDirectly()));
  const roots = look.all(peers.map(({ name }) => [name, rootPath]));
  const topLevels = (await Promise.all(roots.map((root) => root.children()))).flat();
  const rated = await Promise.all(topLevels.map((node) => rate(node, window)));
  const [best] = rated.filter(({ plausible }) => plausible).sort((a, b) => b.score - a.score);
  if (!best) return undefined;
  look.placement = { scale: best.scale };
  const popups = rated.filter(({ node, isPopup }) => isPopup && node !== best.node).map(({ node }) => node);
  return { frame: best.node, popups };
}
