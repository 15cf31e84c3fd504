import { setTimeout as sleep } from "node:timers/promises";
import koffi from "koffi";
import { areaOf, type Rect } from "../../core/geometry.ts";
import type { Window } from "../../core/screen.ts";
import type { Arrangement } from "../desktop.ts";
import { library, written } from "../native/ffi.ts";
import { win } from "./constants.ts";
import { sendNothing } from "./input.ts";
import { isSeeThrough, kindOf } from "./naming.ts";
import { rectOf, structs } from "./structs.ts";
import { handles, user32, wideString } from "./user32.ts";

export type Unowned = Omit<Window, "app" | "elevated" | "pid"> & Readonly<{ pid: number }>;

const DwmGetWindowAttribute = library("dwmapi.dll")("int DwmGetWindowAttribute(intptr_t, uint32, void *, uint32)");

const restoreChecks = 50;
const restoreCheckMs = 20;

const attribute = (id: number, which: number, size: number) =>
  written(size, (out) => DwmGetWindowAttribute(id, which, out, size) === 0);
const decodeRect = (bytes: Buffer | undefined): Rect | undefined => bytes && rectOf(koffi.decode(bytes, structs.RECT));
/** With the invisible border by which a window is resized. */
const outerBounds = (id: number) => decodeRect(written(structs.RECT.size, (out) => user32.GetWindowRect(id, out)));
const visibleBounds = (id: number) =>
  decodeRect(attribute(id, win.DWMWA_EXTENDED_FRAME_BOUNDS, structs.RECT.size)) ?? outerBounds(id);
const pidOf = (id: number) => written(4, (out) => user32.GetWindowThreadProcessId(id, out))?.readUInt32LE() ?? 0;

/** One process draws the frames of all Store apps, and each app is a child window in its frame. */
function ownerPid(id: number, className: string): number {
  const own = pidOf(id);
  if (className !== "ApplicationFrameWindow") return own;
  return (
    handles((each) => user32.EnumChildWindows(id, each, 0))
      .map(pidOf)
      .find((pid) => pid !== own) ?? own
  );
}

export function listWindows(): Unowned[] {
  const front = user32.GetForegroundWindow();
  return handles((each) => user32.EnumWindows(each, 0)).flatMap((id) => {
    const bounds = user32.IsWindowVisible(id) ? visibleBounds(id) : undefined;
    if (!bounds || areaOf(bounds) <= 1) return [];
    const title = wideString((out, length) => user32.GetWindowTextW(id, out, length));
    const className = wideString((out, length) => user32.GetClassNameW(id, out, length));
    const [style = 0, extended = 0] = [win.GWL_STYLE, win.GWL_EXSTYLE].map((which) => user32.GetWindowLongW(id, which));
    const styles = { className, style, extended, owned: user32.GetWindow(id, win.GW_OWNER) !== 0 };
    if (isSeeThrough(styles, title)) return [];
    // A cloaked window is on another virtual desktop, or belongs to a suspended app.
    const visible = !user32.IsIconic(id) && !attribute(id, win.DWMWA_CLOAKED, 4)?.readUInt32LE();
    const focused = visible && id === front;
    return [{ id, pid: ownerPid(id, className), title, className, kind: kindOf(styles), bounds, visible, focused }];
  });
}

export async function activate({ id }: Window): Promise<void> {
  if (user32.IsIconic(id)) user32.ShowWindowAsync(id, win.SW_RESTORE);
  await sendNothing();
  user32.SetForegroundWindow(id);
}

/** Every request is posted, so that a frozen app holds nothing up. */
export async function arrange({ id }: Window, arrangement: Arrangement, signal: AbortSignal): Promise<void> {
  if (arrangement === "close") return void user32.PostMessageW(id, win.WM_CLOSE, 0, 0);
  const commands = { minimise: win.SW_MINIMIZE, maximise: win.SW_MAXIMIZE, restore: win.SW_RESTORE };
  if (typeof arrangement === "string") return void user32.ShowWindowAsync(id, commands[arrangement]);

  const isOutOfShape = () => user32.IsZoomed(id) || user32.IsIconic(id);
  if (isOutOfShape()) user32.ShowWindowAsync(id, win.SW_RESTORE);
  for (let checks = 0; checks < restoreChecks && isOutOfShape(); checks++)
    await sleep(restoreCheckMs, undefined, { signal });
  const [outer, visible] = [outerBounds(id), visibleBounds(id)];
  if (!outer || !visible) return;
  const sides = (["x", "y", "width", "height"] as const).map((side) =>
    Math.round(arrangement.moveTo[side] + outer[side] - visible[side]),
  );
  user32.SetWindowPos(id, 0, ...sides, win.SWP_NOZORDER | win.SWP_NOACTIVATE | win.SWP_ASYNCWINDOWPOS);
}
