import type { InstalledApp, System } from "../../core/screen.ts";
import type { Desktop, Input, Sight } from "../desktop.ts";
import { abortable } from "../waiting.ts";
import type { AppList } from "./app-list.ts";
import { controlSight, type ReaderApi } from "./control-sight.ts";
import type { Events } from "./events.ts";
import { Service } from "./threads.ts";

/** The same calls, which may answer at once and need not heed their signal. */
type Plain<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => Promise<infer Result>
    ? (...args: Args) => Result | Promise<Result>
    : never;
};

export type BackEnd = Plain<Pick<Sight, "windows" | "displays" | "capture"> & Omit<Input, "select">> &
  Readonly<{ events: Events; apps: Pick<AppList<InstalledApp>, "installed">; close?(): void }>;

/** Makes a desktop of the calls that differ between Windows and macOS. Controls are read in the system's own worker. */
export async function assembleDesktop(system: Exclude<System, "linux">, own: BackEnd): Promise<Desktop> {
  const { events, apps } = own;
  await events.listen("activity");
  const reader = new Service<ReaderApi>(`${system}-controls`);
  const windows = (signal: AbortSignal) => abortable(signal, () => own.windows(signal));
  const { select, ...controls } = controlSight(reader, windows, events);
  return {
    system,
    sight: {
      ...controls,
      windows,
      displays: (signal) => abortable(signal, () => own.displays(signal)),
      installedApps: (signal) => abortable(signal, () => apps.installed()),
      capture: (area, signal) => abortable(signal, () => own.capture(area, signal)),
      changed: (timeoutMs, signal) => events.changed(timeoutMs, signal),
    },
    input: {
      select,
      launch: (app, signal) => abortable(signal, () => own.launch(app, signal)),
      activate: (window, signal) => abortable(signal, () => own.activate(window, signal)),
      arrange: (window, how, signal) => abortable(signal, () => own.arrange(window, how, signal)),
      move: (point, signal) => abortable(signal, () => own.move(point, signal)),
      click: (point, click, signal) => abortable(signal, () => own.click(point, click, signal)),
      drag: (from, to, signal) => abortable(signal, () => own.drag(from, to, signal)),
      scroll: (point, notches, signal) => abortable(signal, () => own.scroll(point, notches, signal)),
      press: (chord, signal) => abortable(signal, () => own.press(chord, signal)),
      type: (text, signal) => abortable(signal, () => own.type(text, signal)),
    },
    watch: (listener) => events.activity.add(listener),
    async close() {
      reader.close();
      own.close?.();
      await events.close();
    },
  };
}
