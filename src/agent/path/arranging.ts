import type { ActionOf } from "../../core/actions.ts";
import type { Window } from "../../core/screen.ts";
import type { Arrangement } from "../../desktop/desktop.ts";
import { Miss } from "../setbacks.ts";
import { isWindowOf } from "../view.ts";
import { waitFor } from "../waiting.ts";
import { bringForward, isAppWindow } from "./resolve.ts";
import type { PathPorts, Target } from "./target.ts";

const launchTimeoutMs = 30_000;

/** Brings an app to the front, starting it if need be, and waits until it can take input. */
export async function openApp(ports: PathPorts, { app, window, toLaunch }: Target, signal: AbortSignal): Promise<void> {
  const { sight, input } = ports;
  if (window?.focused) return;
  if (toLaunch) await input.launch(toLaunch, signal);
  const find = async () => (await sight.windows(signal)).find((each) => isAppWindow(each) && isWindowOf(app, each));
  const opened = window ?? (await waitFor(sight, launchTimeoutMs, find, signal));
  if (!opened) throw new Miss(`I started ${app.name}, but it showed no window.`);
  await bringForward(ports, opened, signal, toLaunch && 3000);
}

export async function arrange(
  ports: PathPorts,
  { how }: ActionOf<"window">,
  window: Window,
  signal: AbortSignal,
): Promise<void> {
  const { sight, input } = ports;
  await input.arrange(window, await arrangementOf(ports, how, window, signal), signal);
  const hasChanged = async () => {
    const now = (await sight.windows(signal)).find(({ id }) => id === window.id);
    return !now?.focused || JSON.stringify(now.bounds) !== JSON.stringify(window.bounds);
  };
  await waitFor(sight, 1000, hasChanged, signal);
}

async function arrangementOf(
  { view }: PathPorts,
  how: ActionOf<"window">["how"],
  window: Window,
  signal: AbortSignal,
): Promise<Arrangement> {
  if (how !== "snap-left" && how !== "snap-right" && how !== "other-screen") return how;
  const here = await view.displayOf(window.bounds, signal);
  if (how !== "other-screen") {
    const width = Math.floor(here.workArea.width / 2);
    return { moveTo: { ...here.workArea, x: here.workArea.x + (how === "snap-right" ? width : 0), width } };
  }
  const displays = await view.displays(signal);
  const at = displays.findIndex(({ bounds }) => bounds.x === here.bounds.x && bounds.y === here.bounds.y);
  const there = displays[(at + 1) % displays.length]?.workArea;
  if (!there || displays.length < 2) throw new Miss("There is only one screen.");
  const width = Math.min(window.bounds.width, there.width);
  const height = Math.min(window.bounds.height, there.height);
  return {
    moveTo: { x: there.x + ((there.width - width) >> 1), y: there.y + ((there.height - height) >> 1), width, height },
  };
}
