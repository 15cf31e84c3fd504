import { setTimeout as sleep } from "node:timers/promises";
import type { Action, Aim } from "../../core/actions.ts";
import { intersect, type Rect } from "../../core/geometry.ts";
import type { Bitmap } from "../../core/screen.ts";
import type { Place } from "../../guard/situation.ts";
import { differ } from "../picture.ts";
import { Miss } from "../setbacks.ts";
import { frontOf } from "../view.ts";
import { accessibilityLagMs, waitFor } from "../waiting.ts";
import { resolve } from "./resolve.ts";
import type { Move, PathPorts, Target } from "./target.ts";

/** A compositor shows that one of the overlay's windows has gone about a frame after it has. */
const repaintMs = 25;

/** The area that stands for a target: it is outlined, and must look the same after the card as before. */
export function outlineOf({ control, point, window }: Target): Rect | undefined {
  if (point && !control?.name) return { x: point.x - 16, y: point.y - 16, width: 32, height: 32 };
  return control && window ? (intersect(control.bounds, window.bounds) ?? control.bounds) : undefined;
}

/** All that the guard and the person judged of a place. A menu that was opened again has new references. */
function fingerprint(place: Target | undefined, reopened: boolean): unknown {
  if (!place) return undefined;
  const { ref, role, name, bounds, editable, checked, pageUrl, linkUrl, dialog, files } = place.control ?? {};
  const position = reopened ? [] : [ref, place.point && bounds];
  return [
    place.app.id,
    place.window?.id,
    role,
    name,
    editable,
    checked,
    pageUrl,
    linkUrl,
    dialog,
    files,
    position,
    fingerprint(place.drop, reopened),
  ];
}

/** The same action, aimed at the very controls that it found. */
function pin({ action, target }: Move): Action {
  const pinned = (aim: Aim, { control }: Place): Aim =>
    "name" in aim && control ? { ...aim, name: control.name, ref: control.ref } : aim;
  if (action.kind === "drag" && target.drop)
    return { ...action, target: pinned(action.target, target), to: pinned(action.to, target.drop) };
  return action.kind === "click" || action.kind === "hover"
    ? { ...action, target: pinned(action.target, target) }
    : action;
}

/** The target as it is now, if it is still the one that was approved. */
export async function recheck(
  ports: PathPorts,
  move: Move,
  reopened: boolean,
  signal: AbortSignal,
): Promise<Target | undefined> {
  const { action, target } = move;
  const byPoint = "target" in action && action.target && "point" in action.target;
  // Do not ask for another app that has come to the front.
  if (!byPoint && frontOf(await ports.sight.windows(signal), ports.machine)?.id !== target.window?.id) return undefined;
  try {
    const current = await resolve(ports, reopened ? action : pin(move), signal);
    const [before, now] = [target, current].map((each) => JSON.stringify(fingerprint(each, reopened)));
    const sendsOtherText = action.kind === "press" && target.control?.value !== current.control?.value;
    return before === now && !sendsOtherText ? current : undefined;
  } catch (error) {
    if (error instanceof Miss) return undefined;
    throw error;
  }
}

/** How a target looks before its card. Names can lag a change; pixels cannot. A field is left out: its caret blinks. */
export async function glance({ sight }: PathPorts, target: Target, signal: AbortSignal): Promise<Bitmap | undefined> {
  const { window, control, point } = target;
  const area = outlineOf(target);
  const isOperated = point !== undefined || ["button", "link", "checkbox"].includes(control?.role ?? "");
  if (!window || !area || !isOperated || control?.editable) return undefined;
  await sleep(repaintMs, undefined, { signal });
  return (await sight.focusedControl(window, signal))?.role === "password" ? undefined : sight.capture(area, signal);
}

/** Whether a target still looks as it did. If not, or if there is no telling, it gives the names time to catch up. */
export async function looksTheSame(
  ports: PathPorts,
  move: Move,
  before: Bitmap | undefined,
  signal: AbortSignal,
): Promise<boolean> {
  const { sight, input } = ports;
  const { point, control } = move.target;
  const hasChangedName = () =>
    waitFor(sight, accessibilityLagMs, async () => !(await recheck(ports, move, false, signal)), signal);
  if (!before) return !(point && control?.pageUrl && !control.editable && (await hasChangedName()));

  const isSame = async () => {
    const now = await glance(ports, move.target, signal);
    return now !== undefined && !differ(before, now);
  };
  if (await waitFor(sight, 100, isSame, signal)) return true;
  if (point) {
    // The pointer may have lit the target up before it left for the card.
    ports.stage.movesPointer(point);
    await input.move(point, signal);
    if (await waitFor(sight, 500, isSame, signal)) return true;
  }
  if (control?.pageUrl) await hasChangedName();
  return false;
}
