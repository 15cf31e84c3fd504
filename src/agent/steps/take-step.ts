import type { Aim } from "../../core/actions.ts";
import type { SavedStep } from "../../core/routines.ts";
import type { Step, StepOf } from "../../core/steps.ts";
import type { Place } from "../../guard/situation.ts";
import { findApp } from "../find.ts";
import type { Proposer } from "../path/action-path.ts";
import { Errand } from "../path/errand.ts";
import type { Target } from "../path/target.ts";
import { ignoreMiss } from "../setbacks.ts";
import type { Screen, Task } from "../task.ts";
import { findWords, go } from "./browsing.ts";
import { edit, format, insert, replace } from "./editing.ts";
import { check, choose, fill } from "./forms.ts";
import { read, readControl, readSpan } from "./reading.ts";
import { carriedOut, replying, type StepResult } from "./result.ts";
import { scrollTo, scrollToEnd } from "./scrolling.ts";
import { shortcut } from "./shortcuts.ts";

/** Takes one step on any route, counts it, and keeps it for "remember that". */
export async function takeStep(task: Task, step: Step, proposer: Proposer, signal: AbortSignal): Promise<StepResult> {
  task.countStep();
  const screen = await task.screen(proposer, signal);
  let first: Target | undefined;
  const perform: Screen["perform"] = async (...call) => {
    const performed = await screen.perform(...call);
    first ??= performed.target;
    return performed;
  };
  const result = await carryOutStep({ ...screen, perform }, step, signal);
  const front = await screen.view.peek(signal);
  if (front.window && task.stage.wantsPictures)
    await screen.view.picture(front.window.bounds, signal).catch(ignoreMiss);
  const app = first?.app ?? front.app;
  const saved = app && keep(step, first ?? { app });
  task.done.push(saved && proposer === "model" ? { ...saved, foundByModel: true } : saved);
  return result;
}

/** `standing` is an approval that may already cover the step, as dictation's does. */
export async function carryOutStep(
  screen: Screen,
  step: Step,
  signal: AbortSignal,
  standing?: Errand,
): Promise<StepResult> {
  switch (step.kind) {
    case "quit":
      return quit(screen, step, signal);
    case "check":
      return check(screen, step, signal);
    case "choose":
      return choose(screen, step, signal);
    case "fill":
      return fill(screen, step, signal);
    case "shortcut":
      return screen.perform(shortcut(step.name, screen.system, step.times), signal, standing);
    case "scroll-end":
      return scrollToEnd(screen, step, signal);
    case "scroll-to":
      return scrollTo(screen, step, signal);
    case "edit":
      return edit(screen, step, signal, standing);
    case "replace":
      return replace(screen, step, signal, standing);
    case "insert":
      return insert(screen, step, signal, standing);
    case "format":
      return format(screen, step, signal, standing);
    case "go":
    case "search":
      return go(screen, { ...step, kind: step.kind }, signal);
    case "find":
      return findWords(screen, { ...step, kind: step.kind }, signal);
    case "read":
      return read(screen, step, signal);
    case "read-span":
      return readSpan(screen, step, signal);
    case "read-control":
      return readControl(screen, step, signal);
    default: {
      const result = await screen.perform(step, signal, standing);
      if (step.kind === "type") screen.conversation.lastTyped = step.text;
      return result;
    }
  }
}

async function quit({ view, perform }: Screen, step: StepOf<"quit">, signal: AbortSignal): Promise<StepResult> {
  const isRunning = async (id: string) => (await view.runningApps(signal)).some((app) => app.id === id);
  const running = await view.runningApps(signal);
  const app = findApp(step.app, [...running, ...(await view.installedApps(signal))], ({ id }) =>
    running.some((each) => each.id === id),
  );
  if (!(await isRunning(app.id))) return replying(`${app.name} is not open.`);

  const errand = new Errand({ text: `Close all the windows of ${app.name}` }, "app");
  for (const closed = new Set<number>(); await isRunning(app.id);) {
    await perform({ kind: "switch", app: app.name }, signal);
    const window = await view.front(signal);
    if (window.kind === "dialog" || closed.has(window.id))
      return replying(`${app.name} is asking something before it closes.`);
    closed.add(window.id);
    await perform({ kind: "window", how: "close" }, signal, errand);
  }
  return carriedOut;
}

/** A step with its targets named by role and name, which is how a later day can find them. */
function keep(step: Step, target: Target): SavedStep | undefined {
  const named = (aim: Aim, { control }: Place = target): Aim | undefined => {
    if (control?.name) return { name: control.name.slice(0, 500), role: control.role };
    return "name" in aim && aim.name ? { name: aim.name, role: aim.role } : undefined;
  };
  const app = target.app.name;
  if (step.kind === "open" || step.kind === "switch") return { app, step: { ...step, app } };
  if (step.kind === "scroll") return { app, step: { ...step, target: undefined } };
  if (!("target" in step)) return { app, step };
  const aim = named(step.target);
  if (step.kind !== "drag") return aim && { app, step: { ...step, target: aim } };
  const to = named(step.to, target.drop);
  return aim && to && { app, step: { ...step, target: aim, to } };
}
