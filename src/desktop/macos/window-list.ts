import type { Rect } from "../../core/geometry.ts";
import type { Window } from "../../core/screen.ts";
import type { Owner } from "../app-names.ts";
import type { Arrangement } from "../desktop.ts";
import { ownerOf } from "./apps.ts";
import { Ax, findWindow, frontApp } from "./ax.ts";
import { graphics, type Reference, take } from "./foundation.ts";
import { type WindowInfo, windowsIn } from "./naming.ts";

const CGWindowListCopyWindowInfo = graphics<Reference>("void *CGWindowListCopyWindowInfo(uint32, uint32)");

const [everyWindow, onScreenOnly] = [0, 1];
const dialogSubroles: readonly unknown[] = ["AXDialog", "AXSystemDialog"];

let owners = new Map<string, Owner>();
/** macOS has no maximised state, so where a window was is kept here. */
const placesBefore = new Map<number, Rect>();

export function listWindows(workAreas: readonly Rect[]): Window[] {
  const read = (option: number) => (take(CGWindowListCopyWindowInfo(option, 0)) ?? []) as WindowInfo[];
  const front = frontApp()?.element("AXFocusedWindow");
  const frontId = front?.windowId();
  const frontIsDialog = front?.get("AXRole") === "AXSheet" || dialogSubroles.includes(front?.get("AXSubrole"));
  const known = owners;
  owners = new Map();
  return windowsIn(read(onScreenOnly), read(everyWindow), workAreas).map((window) => {
    const key = `${window.id} ${window.pid}`;
    const owner = known.get(key) ?? ownerOf(window.pid);
    owners.set(key, owner);
    const focused = window.visible && window.id === frontId;
    return { ...window, ...owner, focused, kind: focused && frontIsDialog ? "dialog" : window.kind };
  });
}

export function activate({ id, pid }: Window): void {
  const window = findWindow(pid, id);
  window?.set("AXMinimized", false);
  window?.set("AXMain", true);
  window?.perform("AXRaise");
  if (pid !== undefined) Ax.app(pid).set("AXFrontmost", true);
}

/** `workArea` is that of the window's display. */
export function arrange({ id, pid, bounds, visible }: Window, arrangement: Arrangement, workArea: Rect): void {
  const window = findWindow(pid, id);
  if (arrangement === "close") return void window?.element("AXCloseButton")?.perform("AXPress");
  if (arrangement === "minimise") return void window?.set("AXMinimized", true);
  if (arrangement === "restore" && !visible) return void window?.set("AXMinimized", false);
  if (window?.get("AXFullScreen") === true) window.set("AXFullScreen", false);

  const before = placesBefore.get(id);
  if (arrangement === "maximise") placesBefore.set(id, before ?? bounds);
  else placesBefore.delete(id);
  const place = arrangement === "maximise" ? workArea : arrangement === "restore" ? before : arrangement.moveTo;
  if (!place) return;
  // A size is cut to fit the display that the window is on, so it is set both before and after the move.
  window?.setPair("AXSize", "size", [place.width, place.height]);
  window?.setPair("AXPosition", "point", [place.x, place.y]);
  window?.setPair("AXSize", "size", [place.width, place.height]);
}
