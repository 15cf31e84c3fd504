import type { Action, ActionOf, Direction } from "../../core/actions.ts";
import type { Point } from "../../core/geometry.ts";
import { parseChord } from "../../core/keys.ts";
import type { Window } from "../../core/screen.ts";
import { copies } from "../../guard/shortcuts.ts";
import { Miss } from "../setbacks.ts";
import { isPopupOf } from "../view.ts";
import { accessibilityLagMs, waitFor, waitForStillness } from "../waiting.ts";
import { arrange, openApp } from "./arranging.ts";
import { hasFocus } from "./focus.ts";
import { select } from "./selecting.ts";
import type { Move, PathPorts, Target } from "./target.ts";
import { type Typed, typeText } from "./typing.ts";

const wheel: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export const opensContextMenu = (action: Action): boolean =>
  action.kind === "press"
    ? /^(menu|shift\+f10)$/.test(action.keys)
    : action.kind === "click" && action.button === "right";

/** Acts once, with no retry since a failed click may have landed, then waits for what it changes. */
export async function send(ports: PathPorts, move: Move, signal: AbortSignal): Promise<Typed | undefined> {
  const { sight, input } = ports;
  const { action, target } = move;
  const { window, control, point, drop } = target;
  signal.throwIfAborted();
  ports.view.forgetSurvey();
  if (action.kind === "open" || action.kind === "switch") return void (await openApp(ports, target, signal));
  if (!window) throw new Miss("That window has closed.");
  if (action.kind === "type") return typeText(ports, action.text, { ...target, window }, signal);
  if (action.kind === "window") return void (await arrange(ports, action, window, signal));

  const hasShownEffect = await expectedEffect(ports, move, window, signal);
  const changed = sight.changed(150, signal).catch(() => false);
  if (point) ports.stage.movesPointer(drop?.point ?? point);
  if (action.kind === "press") await press(ports, action, target, signal);
  else if (action.kind === "select" && control) await select(ports, action, { ...target, window }, control.ref, signal);
  else if (action.kind === "click" && point) await input.click(point, action, signal);
  else if (action.kind === "hover" && point) await input.move(point, signal);
  else if (action.kind === "drag" && point && drop) await input.drag(point, drop.point, signal);
  else if (action.kind === "scroll" && point) {
    const { x, y } = wheel[action.direction];
    await input.scroll(point, { x: x * action.notches, y: y * action.notches }, signal);
  } else throw new Miss("No text field has the focus.");

  if (hasShownEffect) await waitFor(sight, accessibilityLagMs, hasShownEffect, signal);
  else await changed;
  await waitForStillness(sight, signal);
  return undefined;
}

async function press(ports: PathPorts, { keys }: ActionOf<"press">, { window, control }: Target, signal: AbortSignal) {
  const { sight, input, machine, conversation } = ports;
  const chord = parseChord(keys);
  if (!chord) throw new Miss(`I don't know the keys “${keys}”.`);
  if (copies(chord, machine.system)) {
    const field = window && control && (await sight.readText(window, control.ref, signal));
    conversation.copied = field?.text.slice(field.selection.start, field.selection.end) || undefined;
  }
  await input.press(chord, signal);
}

/** For moves whose effect can be foreseen and that the next step depends on, a test that it has come. */
async function expectedEffect(ports: PathPorts, { action, target }: Move, window: Window, signal: AbortSignal) {
  const { sight } = ports;
  const { control } = target;
  const keys = action.kind === "press" ? action.keys : "";
  if (/^(shift\+)?tab$/.test(keys) && control && !control.multiline)
    return async () => !(await hasFocus(ports, target, signal));
  if (action.kind === "select" && control) {
    return async () => {
      const { selection } = (await sight.readText(window, control.ref, signal)) ?? { selection: action };
      return selection.start === action.start && selection.end === action.end;
    };
  }

  const click = action.kind === "click" ? action : undefined;
  const popups = async () =>
    (await sight.windows(signal))
      .filter((each) => isPopupOf(window, each))
      .map(({ id }) => id)
      .join();
  if (
    opensContextMenu(action) ||
    (click && (control?.role === "menu" || (control?.role === "combobox" && !control.editable)))
  ) {
    const before = await popups();
    return async () => (await popups()) !== before;
  }
  if (click && (control?.editable || control?.role === "password")) {
    return async () => (await sight.focusedControl(window, signal))?.ref === control.ref;
  }
  const opensDialog =
    /^(ctrl|super)\+[op]$|^(ctrl\+shift|shift\+super)\+s$/.test(keys) ||
    (click && /(…|\.\.\.)\s*$/.test(control?.name ?? ""));
  const saves = /^(ctrl|super)\+s$/.test(keys);
  if (!opensDialog && !saves) return undefined;
  return async () => {
    const front = (await sight.windows(signal)).find(({ focused }) => focused);
    if (front?.id === window.id) return saves && front.title !== window.title;
    return front !== undefined && (await sight.focusedControl(front, signal)) !== undefined;
  };
}
