import type { InstalledApp, Window } from "../../core/screen.ts";
import { unlistedApp } from "../app-names.ts";
import type { Desktop } from "../desktop.ts";
import { accessibilityFlags, startDetached } from "../launching.ts";
import { AppList } from "../native/app-list.ts";
import { assembleDesktop } from "../native/assemble.ts";
import { Events } from "../native/events.ts";
import { Service } from "../native/threads.ts";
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

export function connectWindows(): Promise<Desktop> {
  usePhysicalPixels();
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

  return assembleDesktop("windows", {
    ...{ apps, displays, capture, launch, activate, arrange, move, click, drag, scroll, press, type },
    events: new Events("windows-events"),
    windows: readWindows,
  });
}
