import { setTimeout as sleep } from "node:timers/promises";
import { contains, type Point } from "../../../core/geometry.ts";
import type { Control, Role } from "../../../core/screen.ts";
import { menuRoles, operableRoles } from "../../control-rules.ts";
import { listControls, roleOf } from "./controls.ts";
import { ancestorsWithin, type Frames, walkFrames } from "./frames.ts";
import type { Node } from "./node.ts";
import { documentOf } from "./paragraphs.ts";
import type { State } from "./roles.ts";
import { atomic, everywhere, flatten, type Roles, type Seen, walk } from "./walk.ts";

const hitTestPauseMs = 15;
const mostHitTests = 6;
const pagesAndAtoms: Roles = new Set([...atomic, "documentWeb"] as const);

async function findLast(seen: readonly Seen[], matches: (node: Node) => Promise<boolean>): Promise<Node | undefined> {
  const matched = await Promise.all(seen.map(({ node }) => matches(node)));
  return seen.findLast((_, index) => matched[index])?.node;
}

const isFocused = async (node: Node) => (await node.states())("focused");

/** Qt calls every current tab and row focused, wherever the keys go. */
const isSurelyFocused = async (node: Node) =>
  (await isFocused(node)) && !["tab", "item", "document"].includes(await roleOf(node));

async function isInMenu(node: Node): Promise<boolean> {
  return ["menu", "menuitem"].includes(await roleOf(node));
}

/** Keys go to an open menu's highlighted item, whatever has the focus beneath it. */
async function findHighlighted(seen: readonly Seen[]): Promise<Node | undefined> {
  const isItem = async (node: Node, ...marks: State[]) => marks.some(await node.states()) && isInMenu(node);
  const marked = await findLast(seen, (node) => isItem(node, "selected", "focused"));
  // In Firefox's drop-downs, the entry that was chosen before stays selected. Its copy in the popup has the focus, but
  // knows of no page, so it counts only once it is another entry.
  const copy = await findLast(seen, async (node) => node.peer.toolkit === "gecko" && isItem(node, "focused"));
  return copy && (await copy.name()) !== (await marked?.name()) ? copy : marked;
}

/** Keys in a list act on its current item, and those in a paragraph on its document. */
async function takerOfKeys(node: Node): Promise<Node> {
  if ((await roleOf(node)) !== "list") return (await documentOf(node)) ?? node;
  const items = (await walk(node, everywhere))?.children ?? [];
  const states = await Promise.all(items.map((item) => item.node.states()));
  const selected = states.findIndex((has) => has("selected"));
  return items[selected >= 0 ? selected : states.findIndex((has) => has("focused"))]?.node ?? node;
}

/** The control that last announced the focus is tried first, so that a large window is seldom searched. */
export async function findFocused(frames: Frames): Promise<Node | undefined> {
  const { frame, menuIsOpen } = frames;
  const { look, peer } = frame;
  const { lastFocused } = peer;
  const announced = look.at(lastFocused ? [peer.name, lastFocused] : undefined);
  const isCurrent = announced && (await isFocused(announced)) && (await ancestorsWithin(frames, announced));
  if (isCurrent && !menuIsOpen) return takerOfKeys(announced);

  // Chromium shows a popup whenever the pointer rests on a link. Its menus are all in popups, so the page is spared.
  const popupsSuffice = isCurrent && peer.toolkit === "chromium";
  const trees = popupsSuffice ? Promise.all(frames.popups.map((popup) => walk(popup, everywhere))) : walkFrames(frames);
  const seen = (await trees).flatMap(flatten);
  const highlighted = menuIsOpen ? await findHighlighted(seen) : undefined;
  if (highlighted) return highlighted;
  const found = isCurrent ? announced : ((await findLast(seen, isSurelyFocused)) ?? (await findLast(seen, isFocused)));
  // What the app announced during the search is newer than what the search found.
  if (found?.peer === peer && peer.lastFocused === lastFocused) peer.noteFocus(found.path);
  return found && takerOfKeys(found);
}

/** Chromium first answers from a guess, and asks the page meanwhile. So it is asked until it repeats itself. */
async function hitTest(page: Node, point: Point): Promise<Node | undefined> {
  let hit = await page.childAtPoint(point);
  for (let asked = 1, repeats = 0; asked < mostHitTests && repeats < 2; asked++) {
    await sleep(hitTestPauseMs, undefined, { signal: page.look.signal });
    const next = await page.childAtPoint(point);
    repeats = next === hit ? repeats + 1 : 0;
    hit = next;
  }
  // Other browsers answer one level at a time.
  for (let inner = hit; inner && inner !== page;) {
    hit = inner;
    const next: Node | undefined = (await inner.childCount()) > 0 ? await inner.childAtPoint(point) : undefined;
    inner = next && (await next.ancestors())?.includes(inner) ? next : undefined;
  }
  return hit;
}

async function operableAround(node: Node): Promise<Node> {
  const chain = [node, ...((await node.ancestors()) ?? [])];
  const roles = await Promise.all(chain.map(roleOf));
  const withinPage = roles.slice(0, roles.indexOf("document"));
  // Firefox gives the choice that a closed drop-down shows.
  if (withinPage.includes("combobox")) return chain[withinPage.indexOf("combobox")] ?? node;
  return chain[withinPage.findIndex((role) => operableRoles.has(role))] ?? node;
}

/** Of the listed controls at a point, an open menu's comes first, then the last one in the tree. */
async function listedAt(trees: readonly Seen[], point: Point): Promise<Control | undefined> {
  const under = (await Promise.all(trees.map((tree) => listControls(tree))))
    .flat()
    .filter(({ role, bounds }) => role !== "document" && contains(bounds, point));
  const lastOf = (roles: ReadonlySet<Role>) => under.findLast(({ role }) => roles.has(role));
  return lastOf(menuRoles) ?? lastOf(operableRoles) ?? under.at(-1);
}

async function pageAt(trees: readonly Seen[], point: Point): Promise<Node | undefined> {
  const seen = trees.flatMap(flatten).filter(({ area }) => area && contains(area, point));
  const roles = await Promise.all(seen.map(({ node }) => node.role()));
  return seen[roles.indexOf("documentWeb")]?.node;
}

/** Only a page knows which of its overlapping parts is on top, so there it is asked. */
async function findInPage(page: Node, point: Point): Promise<Node | undefined> {
  const hit = await hitTest(page, point);
  return hit && hit !== page ? operableAround(hit) : undefined;
}

export async function findAt(frames: Frames, point: Point): Promise<Node | undefined> {
  const { frame, menuIsOpen } = frames;
  const spot = { x: Math.floor(point.x), y: Math.floor(point.y), width: 1, height: 1 };
  const walkAtSpot = async (closed: Roles) => [await walk(frame, spot, closed)].filter((tree) => tree !== undefined);

  // A page that nothing of the browser's lies over need not be walked, if it answers.
  const aroundPage = menuIsOpen ? [] : await walkAtSpot(pagesAndAtoms);
  const barePage = (await listedAt(aroundPage, point)) ? undefined : await pageAt(aroundPage, point);
  const inBarePage = barePage && (await findInPage(barePage, point));
  if (inBarePage) return inBarePage;

  // An open menu is filed under whatever opened it. Otherwise only what lies at the point need be read.
  const trees = menuIsOpen ? await walkFrames(frames) : await walkAtSpot(atomic);
  const listed = await listedAt(trees, point);
  const node = listed && frame.look.byRef(listed.ref);
  if (listed && menuRoles.has(listed.role) && menuIsOpen) return node;
  const page = await pageAt(trees, point);
  if (!page || page === barePage || (node && !(await node.ancestors())?.includes(page))) return node;
  return (await findInPage(page, point)) ?? node;
}
