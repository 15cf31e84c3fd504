import type { Window } from "../../core/screen.ts";
import { Miss } from "../setbacks.ts";
import { frontOf, isPopupOf } from "../view.ts";
import { waitFor } from "../waiting.ts";
import type { Pace } from "./pace.ts";
import { bringForward } from "./resolve.ts";
import type { PathPorts, Target } from "./target.ts";

/** Where text is typed. */
export type Field = Target & Readonly<{ window: Window }>;

const isInFront = (window: Window, windows: readonly Window[]) =>
  windows.some(({ id, focused }) => focused && id === window.id);

export async function hasFocus(
  { sight }: PathPorts,
  { window, control }: Target,
  signal: AbortSignal,
): Promise<boolean> {
  if (!window) return false;
  const now = await sight.focusedControl(window, signal);
  // Windows come last, so that as little time as possible passes between this look and the keys.
  const windows = await sight.windows(signal);
  // Typing in a drop-down moves the focus from entry to entry.
  const staysInList =
    (control?.role === "combobox" || control?.role === "option") && !control.editable && now?.role === "option";
  return (
    isInFront(window, windows) && now?.role !== "password" && (!control || now?.ref === control.ref || staysInList)
  );
}

/** Waits until the app has caught up with the keys, and says whether the next ones would reach the field. */
async function takesMoreKeys(ports: PathPorts, field: Field, pace: Pace, signal: AbortSignal): Promise<boolean> {
  const { sight } = ports;
  const { window, control } = field;
  if (!control?.editable) return hasFocus(ports, field, signal);
  let caret = await sight.caretIn(window, control.ref, signal);
  while (caret !== undefined && !pace.allowsMore(caret, performance.now())) {
    await sight.changed(5, signal);
    caret = await sight.caretIn(window, control.ref, signal);
  }
  const windows = await sight.windows(signal);
  // An open menu takes the keys, though the field beneath it keeps the focus.
  const isSure = caret !== undefined && !windows.some((each) => isPopupOf(window, each));
  return isSure ? isInFront(window, windows) : hasFocus(ports, field, signal);
}

/** Waits out a pause, and pauses if the focus has left. After a pause, the same field must have the focus again. */
export async function keepFocus(
  ports: PathPorts,
  field: Field,
  pace: Pace,
  progress: string,
  signal: AbortSignal,
): Promise<void> {
  const { sight, stage, machine } = ports;
  const { pauses } = stage;
  const wasPaused = await stage.checkpoint(signal);
  if (!wasPaused) {
    const isThere = await takesMoreKeys(ports, field, pace, signal);
    if (isThere && stage.pauses === pauses) return;
    stage.pause("The focus left the field that I was typing in.");
    await stage.checkpoint(signal);
  }
  const windows = await sight.windows(signal);
  const window = windows.find(({ id }) => id === field.window.id);
  if (window && (!window.focused || frontOf(windows, machine) !== window)) await bringForward(ports, window, signal);
  if (!(await waitFor(sight, 1000, () => hasFocus(ports, field, signal), signal))) {
    throw new Miss(`${progress}, and stopped because the field no longer has the focus.`);
  }
}
