import type { Aim } from "../../core/actions.ts";
import { areaOf, contains, intersect, type Point, type Rect } from "../../core/geometry.ts";
import type { Control, Inspection, Role, Window } from "../../core/screen.ts";
import { isPassive } from "../find.ts";
import { lookUp } from "../look-up.ts";
import { Miss, NotFound } from "../setbacks.ts";
import { frontOf, isPopupOf } from "../view.ts";
import { waitFor } from "../waiting.ts";
import type { PathPorts, Spot } from "./target.ts";

// biome-ignore format: a table
/** The middle first, then places that a tooltip or a nested button is less likely to take. */
const pointsIn = ({ x, y, width, height }: Rect, along = 0.5): Point[] =>
  ([[along, 0.5], [0.2, 0.5], [0.8, 0.5], [0.5, 0.2], [0.5, 0.8], [0.08, 0.3], [0.92, 0.7]] as const)
    .map(([across, down]) => ({ x: Math.floor(x + width * across), y: Math.floor(y + height * down) }));

/** The windows as the pointer meets them. */
async function surfaceOf({ sight, machine }: PathPorts, signal: AbortSignal) {
  const [windows, displays] = await Promise.all([sight.windows(signal), sight.displays(signal)]);
  // The overlay's panel, cards and marks make way; its ordinary windows do not.
  const makesWay = ({ pid, kind }: Window) => pid === machine.ownPid && kind !== "normal" && kind !== "dialog";
  return {
    windows,
    /** Sent beyond the screen, the pointer would stop at its edge and click what is there. */
    onScreen: (area: Rect | undefined): Rect[] =>
      displays.flatMap(({ bounds }) => (area && intersect(area, bounds)) ?? []),
    windowAt: (point: Point) =>
      windows.find((window) => window.visible && !makesWay(window) && contains(window.bounds, point)),
  };
}

export async function locate(
  ports: PathPorts,
  aim: Aim,
  front: () => Promise<Window>,
  signal: AbortSignal,
): Promise<Spot> {
  if ("point" in aim) return locatePoint(ports, aim.point, signal);
  const { window, control } = await lookUp(ports.view, aim, front, signal);
  if (areaOf(control.bounds) === 0) throw new NotFound(`“${control.name}” is not in view.`);
  if (!control.enabled && !isPassive(control)) throw new Miss(`“${control.name}” is greyed out.`);
  // A page can answer the first question about a point from what it knew before.
  const spot = await waitFor(ports.sight, 300, () => reach(ports, window, control, aim.along, signal), signal);
  if (!spot) throw new Miss(`Something covers “${control.name}”.`);
  return spot;
}

async function locatePoint(ports: PathPorts, point: Point, signal: AbortSignal): Promise<Spot> {
  const { sight, view, machine } = ports;
  const { windows, onScreen, windowAt } = await surfaceOf(ports, signal);
  const top = onScreen({ ...point, width: 1, height: 1 }).length > 0 ? windowAt(point) : undefined;
  if (!top) throw new Miss("There is no window at that point.");
  const front = frontOf(windows, machine);
  const window = front && isPopupOf(front, top) ? front : top;
  await view.admit({ app: window.app, window }, signal);
  return { app: window.app, window, control: await sight.controlAt(window, point, signal), point };
}

/** A point at which a click really arrives at the control. */
async function reach(
  ports: PathPorts,
  window: Window,
  control: Inspection,
  along: number | undefined,
  signal: AbortSignal,
): Promise<Spot | undefined> {
  const { onScreen, windowAt } = await surfaceOf(ports, signal);
  const inMenu =
    ["menuitem", "menu", "option"].includes(control.role) || control.ancestors.some(({ role }) => role === "menu");
  const area = inMenu ? control.bounds : intersect(control.bounds, window.bounds);
  const parts = onScreen(area);
  if (area && parts.length === 0) throw new Miss(`“${control.name}” is off the screen. Move its window first.`);
  for (const point of parts.flatMap((part) => pointsIn(part, along))) {
    const top = windowAt(point);
    if (!top || (top.id !== window.id && !isPopupOf(window, top))) continue;
    const hit = await ports.sight.controlAt(window, point, signal);
    if (top.id !== window.id && !inMenu && hit?.ref !== control.ref) continue;
    const operated = operatedBy(control, hit);
    if (operated) return { app: window.app, window, control: operated, point };
  }
  return undefined;
}

const holds = (outer: Control, inner: Inspection) =>
  inner.ancestors.some(({ role, name }) => role === outer.role && name === outer.name);

/** What a click operates, given what was aimed at and what lies at the point. Nothing, if something else is in the way. */
function operatedBy(aimed: Inspection, hit: Inspection | undefined): Inspection | undefined {
  if (hit?.ref === aimed.ref) return aimed;
  // Desktop toolkits often answer with a container. Pages answer exactly, and can lay one thing over another.
  if (!hit) return aimed.pageUrl ? undefined : aimed;
  if (!isPassive(hit)) return isPassive(aimed) && holds(hit, aimed) ? hit : undefined;
  const isPartOfIt = holds(aimed, hit) || (hit.name !== "" && hit.name === aimed.name);
  // For the parts of a date or a time, Chromium answers with the whole of it.
  const isItsWhole = aimed.role === "spinner" && hit.name !== "" && aimed.name.endsWith(` ${hit.name}`);
  return isPartOfIt || ((!aimed.pageUrl || isItsWhole) && holds(hit, aimed)) ? aimed : undefined;
}

const wheelChanges: readonly Role[] = ["slider", "combobox", "spinner", "tab"];

/** A place in an area where the wheel scrolls, and changes no value. */
export async function locateWheel(ports: PathPorts, window: Window, area: Rect, signal: AbortSignal): Promise<Spot> {
  const { onScreen, windowAt } = await surfaceOf(ports, signal);
  for (const point of onScreen(area).flatMap((part) => pointsIn(part))) {
    if (windowAt(point)?.id !== window.id) continue;
    const control = await ports.sight.controlAt(window, point, signal);
    const changesValue =
      control &&
      [control, ...control.ancestors.slice(0, 1)].some(
        ({ role }) => wheelChanges.includes(role) && (role !== "tab" || role === control.role),
      );
    if (!changesValue) return { app: window.app, window, control, point };
  }
  throw new Miss("I found no place to scroll there without changing a value.");
}
