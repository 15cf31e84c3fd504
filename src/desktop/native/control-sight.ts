import type { Window } from "../../core/screen.ts";
import type { Input, Sight } from "../desktop.ts";
import { cannotSelect } from "../faults.ts";
import type { Events } from "./events.ts";
import type { Reader, Scope } from "./reader.ts";
import type { Service } from "./threads.ts";

export type ReaderApi = Pick<Reader, keyof Reader>;
type ControlSight = Pick<Sight, Exclude<keyof Reader, "select"> | "caretIn"> & Pick<Input, "select">;

/** The questions about controls, put to a worker's `Reader`. */
export function controlSight(
  reader: Pick<Service<ReaderApi>, "call">,
  windows: Sight["windows"],
  events: Events,
): ControlSight {
  async function within<T>(window: Window, signal: AbortSignal, ask: (scope: Scope) => Promise<T>) {
    // Listening starts before the first look, so that no change after it is missed.
    const [all] = await Promise.all([windows(signal), events.listen("changes")]);
    const current = all.find(({ id, pid }) => id === window.id && pid === window.pid);
    const popups = all.filter(({ kind, pid, visible }) => kind === "popup" && pid === window.pid && visible);
    return current && ask({ window: current, popups });
  }

  return {
    controls: async (window, signal) =>
      (await within(window, signal, (scope) => reader.call(signal, "controls", scope))) ?? [],
    entries: async (window, ref, signal) =>
      (await within(window, signal, (scope) => reader.call(signal, "entries", scope, ref))) ?? [],
    inspect: (window, ref, signal) => within(window, signal, (scope) => reader.call(signal, "inspect", scope, ref)),
    focusedControl: (window, signal) => within(window, signal, (scope) => reader.call(signal, "focusedControl", scope)),
    controlAt: (window, point, signal) =>
      within(window, signal, (scope) => reader.call(signal, "controlAt", scope, point)),
    readText: (window, ref, signal) => within(window, signal, (scope) => reader.call(signal, "readText", scope, ref)),
    caretIn: (window, ref, signal) =>
      within(window, signal, async (scope) => {
        const field = await reader.call(signal, "readText", scope, ref);
        const focused = await reader.call(signal, "focusedControl", scope);
        return focused?.ref === ref ? field?.selection.start : undefined;
      }),
    async select(window, ref, range, signal) {
      if (!(await within(window, signal, (scope) => reader.call(signal, "select", scope, ref, range))))
        throw cannotSelect();
    },
  };
}
