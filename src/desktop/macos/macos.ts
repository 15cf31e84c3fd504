import { centreOf, contains } from "../../core/geometry.ts";
import type { InstalledApp, Window } from "../../core/screen.ts";
import type { Arrangement, Desktop } from "../desktop.ts";
import { accessibilityFlag, startDetached } from "../launching.ts";
import { AppList } from "../native/app-list.ts";
import { assembleDesktop } from "../native/assemble.ts";
import { Events } from "../native/events.ts";
import { Service } from "../native/threads.ts";
import { click, drag, move, press, scroll, type } from "./input.ts";
import type { WindowsApi } from "./macos-windows.worker.ts";
import { capture, displays, workAreas } from "./screen.ts";

export function connectMacos(): Promise<Desktop> {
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

  return assembleDesktop("macos", {
    ...{ apps, displays, capture, launch, arrange, move, click, drag, scroll, press, type },
    events: new Events("macos-events"),
    windows: (signal) => manager.call(signal, "listWindows", workAreas()),
    activate: (window, signal) => manager.call(signal, "activate", window),
    close: () => manager.close(),
  });
}
