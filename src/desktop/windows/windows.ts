import type { InstalledApp, Window } from "../../core/screen.ts";
import { unlistedApp } from "../app-names.ts";
import type { Desktop } from "../desktop.ts";
import { accessibilityFlags, startDetached } from "../launching.ts";
import { AppList } from "../native/app-list.ts";
import { controlSight, type ReaderApi } from "../native/control-sight.ts";
import { Events } from "../native/events.ts";
import { Service } from "../native/threads.ts";
import { abortable } from "../waiting.ts";
import { click, drag, move, press, scroll, type } from "./input.ts";
import { type Process, readProcess } from "./processes.ts";
import { capture, displays, usePhysicalPixels } from "./screen.ts";
import type { StartEntry } from "./start-menu.ts";
import { activate, arrange, listWindows } from "./window-list.ts";

async function readApps(): Promise<(InstalledApp & StartEntry)[]> {
  const shell = new Service<{ readStartMenu(): StartEntry[] }>("windows-shell");
  const entries = await shell.call(new AbortController().signal, "readStartMenu").finally(() => shell.close());
  return entries.map((entry) => ({
    ...entry,
    categories: [],
    otherNames: entry.argumentLine ? [] : [unlistedApp(entry.program).name],
  }));
}

export async function connectWindows(): Promise<Desktop> {
  usePhysicalPixels();
  const events = new Events("windows-events");
  await events.listen("activity");
  const reader = new Service<ReaderApi>("windows-controls");
  const apps = new AppList(readApps);
  let processes = new Map<string, Process>();

  async function readWindows(): Promise<Window[]> {
    const known = processes;
    processes = new Map();
    const owned = listWindows().map(async (window) => {
      const key = `${window.id} ${window.pid}`;
      const process = known.get(key) ?? readProcess(window.pid);
      processes.set(key, process);
      const { id, executable, elevated } = process;
      const app = (await apps.named(id)) ?? { ...unlistedApp(id.includes("!") ? executable : id), id };
      return { ...window, app, elevated };
    });
    return Promise.all(owned);
  }

  async function launch(app: InstalledApp, signal: AbortSignal): Promise<void> {
    const { program, argumentLine, folder } = await apps.entryOf(app);
    signal.throwIfAborted();
    const args = [argumentLine, ...accessibilityFlags(program)].filter(Boolean);
    await startDetached(app.name, [program, ...args], { folder, verbatim: true });
  }

  const windows = (signal: AbortSignal) => abortable(signal, readWindows);
  const { select, ...controls } = controlSight(reader, windows, events);
  return {
    system: "windows",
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
      launch: (app, signal) => abortable(signal, () => launch(app, signal)),
      activate: (window, signal) => abortable(signal, () => activate(window)),
      arrange: (window, how, signal) => abortable(signal, () => arrange(window, how, signal)),
      move: (point, signal) => abortable(signal, () => move(point)),
      click: (point, button, count, signal) => abortable(signal, () => click(point, button, count, signal)),
      drag: (from, to, signal) => abortable(signal, () => drag(from, to)),
      scroll: (point, notches, signal) => abortable(signal, () => scroll(point, notches)),
      press: (chord, signal) => abortable(signal, () => press(chord)),
      type: (text, signal) => abortable(signal, () => type(text, signal)),
    },
    watch: (listener) => events.activity.add(listener),
    async close() {
      reader.close();
      await events.close();
    },
  };
}
