import { centreOf, contains } from "../../core/geometry.ts";
import type { InstalledApp, Window } from "../../core/screen.ts";
import type { Arrangement, Desktop } from "../desktop.ts";
import { accessibilityFlag, startDetached } from "../launching.ts";
import { AppList } from "../native/app-list.ts";
import { controlSight, type ReaderApi } from "../native/control-sight.ts";
import { Events } from "../native/events.ts";
import { Service } from "../native/threads.ts";
import { abortable } from "../waiting.ts";
import { click, drag, move, press, scroll, type } from "./input.ts";
import type { WindowsApi } from "./macos-windows.worker.ts";
import { capture, displays, workAreas } from "./screen.ts";

export async function connectMacos(): Promise<Desktop> {
  const events = new Events("macos-events");
  await events.listen("activity");
  const reader = new Service<ReaderApi>("macos-controls");
  const manager = new Service<WindowsApi>("macos-windows");
  const apps = new AppList(() => manager.call(new AbortController().signal, "installedApps"));

  async function launch(app: InstalledApp, signal: AbortSignal): Promise<void> {
    const { path, isChromium } = await apps.entryOf(app);
    signal.throwIfAborted();
    await startDetached(app.name, ["/usr/bin/open", "-a", path, ...(isChromium ? ["--args", accessibilityFlag] : [])]);
  }

  async function arrange(window: Window, arrangement: Arrangement, signal: AbortSignal): Promise<void> {
    const all = displays();
    const display = all.find(({ bounds }) => contains(bounds, centreOf(window.bounds))) ?? all[0];
    await manager.call(signal, "arrange", window, arrangement, display?.workArea ?? window.bounds);
  }

  const windows = (signal: AbortSignal) => manager.call(signal, "listWindows", workAreas());
  const { select, ...controls } = controlSight(reader, windows, events);
  return {
    system: "macos",
    sight: {
      ...controls,
      windows,
      displays: (signal) => abortable(signal, displays),
      installedApps: (signal) => abortable(signal, () => apps.installed()),
      capture: (area, signal) => abortable(signal, () => capture(area)),
      changed: (timeoutMs, signal) => events.changed(timeoutMs, signal),
    },
    input: {
      select,
      arrange,
      launch: (app, signal) => abortable(signal, () => launch(app, signal)),
      activate: (window, signal) => manager.call(signal, "activate", window),
      move: (point, signal) => abortable(signal, () => move(point)),
      click: (point, button, count, signal) => abortable(signal, () => click(point, button, count)),
      drag: (from, to, signal) => abortable(signal, () => drag(from, to)),
      scroll: (point, notches, signal) => abortable(signal, () => scroll(point, notches)),
      press: (chord, signal) => abortable(signal, () => press(chord)),
      type: (text, signal) => abortable(signal, () => type(text, signal)),
    },
    watch: (listener) => events.activity.add(listener),
    async close() {
      reader.close();
      manager.close();
      await events.close();
    },
  };
}
