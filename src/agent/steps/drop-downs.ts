import type { ActionOf } from "../../core/actions.ts";
import { centreOf, contains } from "../../core/geometry.ts";
import type { Control, Window } from "../../core/screen.ts";
import { findControl } from "../find.ts";
import { isSameName } from "../names.ts";
import { Errand } from "../path/errand.ts";
import { ignoreMiss, Miss } from "../setbacks.ts";
import type { Screen } from "../task.ts";
import { accessibilityLagMs, positionLagMs, waitFor } from "../waiting.ts";
import type { StepResult } from "./result.ts";
import { press } from "./shortcuts.ts";

// A page's drop-down is worked with keys. Once its list has scrolled, Chromium still tells where the entries were before.

type Choice = Readonly<{ window: Window; list: Control; name: string }>;

const mostCorrections = 3;

/** Typing finds most entries, but "Guinea" can stop at "Guinea-Bissau" and "Åland" nowhere, so the arrow keys finish. */
export async function pickEntry(
  { view, perform }: Screen,
  { window, list, name }: Choice,
  errand: Errand,
  signal: AbortSignal,
) {
  const names = (await view.entries(window, list.ref, signal)).flatMap((entry) => (entry.enabled ? entry.name : []));
  const wanted = names.indexOf(name);
  async function highlighted() {
    const focused = await view.focusedControl(window, signal);
    // Firefox can keep the focus on the drop-down itself, and change its value.
    return names.indexOf((focused?.ref === list.ref ? focused.value : focused?.name) ?? "");
  }
  const arrives = (patienceMs: number) =>
    waitFor(view, patienceMs, async () => (await highlighted()) === wanted, signal);

  await perform({ kind: "type", text: name }, signal, errand);
  for (let round = 0; !(await arrives(round === 0 ? positionLagMs : accessibilityLagMs)); round++) {
    if (round === mostCorrections) throw new Miss(`I could not get to “${name}” in this list.`);
    const at = await highlighted();
    // With no word of what is highlighted, the typing has to do. The choice is read back afterwards.
    if (at < 0) break;
    const [edge, key] = wanted < names.length / 2 ? [0, "home"] : [names.length - 1, "end"];
    const from = Math.abs(wanted - at) <= Math.abs(wanted - edge) ? at : edge;
    if (from !== at) await perform(press(key), signal, errand);
    if (from !== wanted) await perform(press(wanted > from ? "down" : "up", Math.abs(wanted - from)), signal, errand);
  }
  await perform(press("enter"), signal, errand);
}

/** The entries of the page's drop-down that Sayso has opened, if one is open. */
export async function openDropDown({ view, conversation }: Screen, signal: AbortSignal) {
  const { window, control: list } = conversation.menuTrail[0]?.target ?? {};
  if (!window || list?.role !== "combobox" || !list.pageUrl || (await view.popupAreas(signal)).length === 0)
    return undefined;
  return { window, list, entries: await view.entries(window, list.ref, signal) };
}

/** Whether that drop-down has scrolled without telling, which shows in its highlighted entry seeming out of view. */
export async function hasMisplacedEntries(screen: Screen, signal: AbortSignal): Promise<boolean> {
  const open = await openDropDown(screen, signal);
  const highlighted = open && (await screen.view.focusedControl(open.window, signal));
  if (highlighted?.role !== "option") return false;
  return !(await screen.view.popupAreas(signal)).some((area) => contains(area, centreOf(highlighted.bounds)));
}

/** Takes a click on an entry of that drop-down. Gives nothing for any other click. */
export async function clickInDropDown(
  screen: Screen,
  { target }: ActionOf<"click">,
  signal: AbortSignal,
): Promise<StepResult | undefined> {
  const open = "name" in target && (target.role ?? "option") === "option" && (await openDropDown(screen, signal));
  if (!open || !("name" in target)) return undefined;
  const { window, list, entries } = open;
  const entry =
    entries.find(({ name }) => isSameName(name, target.name)) ??
    (await Promise.try(findControl, target.name, undefined, entries).catch(ignoreMiss));
  if (!entry?.enabled) return undefined;
  const goal = { ...list, role: "option", name: entry.name } as const;
  const errand = new Errand({ text: `Choose “${entry.name}” in ${window.app.name}`, goal });
  await pickEntry(screen, { window, list, name: entry.name }, errand, signal);
  const isChosen = async () =>
    [entry.name, undefined].includes((await screen.view.inspect(window, list.ref, signal))?.value);
  return { shown: !!(await waitFor(screen.view, accessibilityLagMs, isChosen, signal)) };
}
