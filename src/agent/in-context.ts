import { centreOf, contains } from "../core/geometry.ts";
import type { Control, Role } from "../core/screen.ts";
import type { Step } from "../core/steps.ts";
import { controlsInView, openingInView } from "./in-view.ts";
import { bestMatches, isSameName } from "./names.ts";
import { Miss, NotFound } from "./setbacks.ts";
import { openDropDown } from "./steps/drop-downs.ts";
import { aimAt, clickOn } from "./steps/forms.ts";
import type { StepResult } from "./steps/result.ts";
import { press } from "./steps/shortcuts.ts";
import { takeStep } from "./steps/take-step.ts";
import type { Task } from "./task.ts";

// What the person's words mean, given what is open on the screen.

// biome-ignore format: a list
const ofKeys: readonly Step["kind"][] = [
  "shortcut", "type", "edit", "replace", "insert", "format", "go", "search", "find",
];
/** A drop-down or a list of suggestions is meant to be typed into, so it is never closed unasked. */
const ofMenus: ReadonlySet<Role> = new Set(["menu", "menuitem"]);
const ofMenusAndLists: ReadonlySet<Role> = new Set([...ofMenus, "option"]);
/** Some toolkits close one submenu for each Escape. */
const deepestMenu = 5;

export async function takeInContext(task: Task, step: Step, signal: AbortSignal): Promise<StepResult> {
  const take = (each: Step) => takeStep(task, each, "person", signal);
  const click = await clickOnEntry(task, labelOf(step), signal);
  if (click) return take(click);
  const dropDown = await openDropDown(await task.screen("person", signal), signal);
  if (dropDown) {
    // The list would swallow a click on anything else.
    const said = "target" in step && step.target && "name" in step.target ? step.target.name : undefined;
    if (said && bestMatches(said, dropDown.entries, ({ name }) => [name]).length === 0) await take(press("escape"));
  } else if (await isForTheWindow(task, step, signal)) await leaveMenu(task, signal);
  try {
    return await take(step);
  } catch (error) {
    const opening = error instanceof NotFound && step.kind === "open" && (await openingInView(task, step.app, signal));
    if (!opening) throw error;
    return take(opening);
  }
}

/** An open menu would swallow the keys or the click that are meant for the window beneath it. */
export async function leaveMenu(task: Task, signal: AbortSignal): Promise<void> {
  for (let depth = 0; depth < deepestMenu && (await openEntries(task, signal)).length > 0; depth++)
    await takeStep(task, press("escape"), "person", signal);
}

async function isForTheWindow(task: Task, step: Step, signal: AbortSignal): Promise<boolean> {
  const aim = "target" in step ? step.target : undefined;
  if (!aim || !("name" in aim)) return ofKeys.includes(step.kind);
  const entries = await openEntries(task, signal);
  if (entries.length === 0) return false;
  const named = bestMatches(aim.name, await controlsInView(task, signal), ({ name }) => [name]);
  return named.length > 0 && !named.some(({ ref }) => entries.some((entry) => entry.ref === ref));
}

/** A click on the entry with just this name in the open menu or drop-down, if there is one. */
export async function clickOnEntry(task: Task, said: string | undefined, signal: AbortSignal) {
  if (!said || task.conversation.menuTrail.length === 0) return undefined;
  const dropDown = await openDropDown(await task.screen("person", signal), signal);
  const entries = dropDown?.entries ?? (await openEntries(task, signal, ofMenusAndLists));
  const entry = entries.find(({ name }) => isSameName(name, said));
  return entry ? clickOn(aimAt(entry)) : undefined;
}

/** A dialog that is only a part of its window, as on a page, must not take the window with it. */
export async function dismissal(task: Task, signal: AbortSignal): Promise<Step> {
  const { view } = await task.screen("person", signal);
  const isOwnWindow = (await view.front(signal)).kind === "dialog" && task.conversation.menuTrail.length === 0;
  return isOwnWindow ? { kind: "window", how: "close" } : press("escape");
}

export async function otherWindow(task: Task, behind: "nearest" | "farthest", signal: AbortSignal): Promise<Step> {
  const { view } = await task.screen("person", signal);
  const app = (await view.appsBehind(signal)).at(behind === "nearest" ? 0 : -1);
  if (!app) throw new Miss("No other window that I can use is open.");
  return { kind: "switch", app: app.name, behind };
}

function labelOf(step: Step): string | undefined {
  if (step.kind === "shortcut" && step.times === 1) return step.name;
  return step.kind === "edit" && step.change === "select" && step.span === "all" ? "select all" : undefined;
}

/** Of a menu that Sayso opened. A page can have entries that are always in view, and lie in no popup. */
async function openEntries(task: Task, signal: AbortSignal, roles = ofMenus): Promise<Control[]> {
  if (task.conversation.menuTrail.length === 0) return [];
  const { view } = await task.screen("person", signal);
  const [popups, controls] = await Promise.all([view.popupAreas(signal), controlsInView(task, signal)]);
  const isInPopup = ({ bounds }: Control) => popups.some((popup) => contains(popup, centreOf(bounds)));
  return controls.filter((each) => roles.has(each.role) && each.name && isInPopup(each));
}
