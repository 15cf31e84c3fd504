import type { Action, ActionOf } from "../../core/actions.ts";
import { intersect } from "../../core/geometry.ts";
import { parseChord, spellChord } from "../../core/keys.ts";
import type { App, InstalledApp, Window } from "../../core/screen.ts";
import { blindness, findApp } from "../find.ts";
import { Miss } from "../setbacks.ts";
import { isWindowOf } from "../view.ts";
import { waitFor } from "../waiting.ts";
import { locate, locateWheel } from "./pointing.ts";
import type { PathPorts, Target } from "./target.ts";

/** An action in its one spelling. */
export function parse(action: Action): Action {
  if (action.kind === "press") {
    const chord = parseChord(action.keys);
    if (!chord) throw new Miss(`I don't know the keys “${action.keys.slice(0, 80)}”.`);
    return { ...action, keys: spellChord(chord) };
  }
  if (action.kind !== "type") return action;
  const text = action.text.replace(/\r\n?|[\u2028\u2029]/g, "\n");
  // Such a character would act as a key, like Escape or Backspace, that no card showed.
  if (/[^\P{Cc}\n\t]|\p{Cs}/u.test(text)) throw new Miss("That text holds a control character, which I can't type.");
  return { ...action, text };
}

/** Finds an action's target on the real screen, asking for its app if need be. */
export async function resolve(ports: PathPorts, action: Action, signal: AbortSignal): Promise<Target> {
  const front = () => focusFront(ports, signal);
  switch (action.kind) {
    case "open":
    case "switch":
      return resolveApp(ports, action, signal);
    case "window": {
      const window = await front();
      return { app: window.app, window };
    }
    case "click":
    case "hover":
      return locate(ports, action.target, front, signal);
    case "drag":
      return {
        ...(await locate(ports, action.target, front, signal)),
        drop: await locate(ports, action.to, front, signal),
      };
    case "scroll": {
      const aimed = action.target && (await locate(ports, action.target, front, signal));
      const window = aimed?.window ?? (await front());
      const area = aimed?.control
        ? intersect(aimed.control.bounds, window.bounds)
        : aimed && { ...aimed.point, width: 1, height: 1 };
      return locateWheel(ports, window, area ?? window.bounds, signal);
    }
    case "press":
    case "type":
    case "select": {
      const window = await front();
      const control = await ports.view.focusedControl(window, signal);
      if (control) return { app: window.app, window, control };
      return { app: window.app, window, nothingFocused: !blindness(window, await ports.view.controls(window, signal)) };
    }
  }
}

/** The window in front, given back the focus if Sayso's own window had it. */
async function focusFront(ports: PathPorts, signal: AbortSignal): Promise<Window> {
  const window = await ports.view.front(signal);
  return window.focused ? window : bringForward(ports, window, signal);
}

export async function bringForward(
  { sight, input }: PathPorts,
  window: Window,
  signal: AbortSignal,
  patienceMs = 1000,
): Promise<Window> {
  const before = (await sight.windows(signal)).find(
    ({ id, kind, focused }) => focused && kind === "normal" && id !== window.id,
  );
  await input.activate(window, signal);
  // A window with a dialog open hands the focus to the dialog.
  const hasFocus = ({ id, focused, app }: Window) => focused && app.id === window.app.id && id !== before?.id;
  const focused = await waitFor(sight, 3000, async () => (await sight.windows(signal)).find(hasFocus), signal);
  if (!focused) throw new Miss(`${window.app.name} did not come to the front.`);
  // Accessibility learns of the focus a moment later, and of a new app later still. Some apps never tell it.
  await waitFor(sight, patienceMs, () => sight.focusedControl(focused, signal), signal);
  return focused;
}

export const isAppWindow = ({ kind }: Window): boolean => kind === "normal" || kind === "dialog";

async function resolveApp(
  { sight, view }: PathPorts,
  action: ActionOf<"open" | "switch">,
  signal: AbortSignal,
): Promise<Target> {
  const [installed, all] = await Promise.all([sight.installedApps(signal), sight.windows(signal)]);
  const running = all.filter(isAppWindow).map(({ app }) => app);
  const app = findApp<App | InstalledApp>(action.app, [...installed, ...running], ({ id }) =>
    running.some((each) => each.id === id),
  );
  await view.admit({ app }, signal);

  // The card may have been up for a while.
  const own = (await sight.windows(signal)).filter((each) => isAppWindow(each) && isWindowOf(app, each));
  const behind = action.behind ? own.filter(({ visible, focused }) => visible && !focused) : [];
  const window = behind.at(action.behind === "farthest" ? -1 : 0) ?? own[0];
  if (window) return { app, window };
  if ("otherNames" in app) return { app, toLaunch: app };
  throw new Miss(`${app.name} has closed.`);
}
