import type { Aim } from "../../core/actions.ts";
import type { SavedStep } from "../../core/routines.ts";
import type { Step } from "../../core/steps.ts";
import type { Place } from "../../guard/situation.ts";
import { bestMatches } from "../names.ts";
import type { Proposer } from "../path/action-path.ts";
import type { Errand } from "../path/errand.ts";
import type { Target } from "../path/target.ts";
import { ignoreMiss } from "../setbacks.ts";
import type { Screen, Task } from "../task.ts";
import { expand, slide } from "./adjusting.ts";
import { arrangeApp, quit } from "./apps.ts";
import { findWords, go } from "./browsing.ts";
import { clickInDropDown } from "./drop-downs.ts";
import { edit, format, insert, replace } from "./editing.ts";
import { check, choose, fill, focus } from "./forms.ts";
import { read, readControl, readSpan } from "./reading.ts";
import type { StepResult } from "./result.ts";
import { scrollSteadily, scrollTo, scrollToEnd } from "./scrolling.ts";
import { fittedTo, shortcut } from "./shortcuts.ts";
import { undo } from "./undo.ts";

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
    case "click":
      return (await clickInDropDown(screen, step, signal)) ?? screen.perform(step, signal, standing);
    case "quit":
      return quit(screen, step, signal);
    case "arrange":
      return arrangeApp(screen, step, signal);
    case "expand":
      return expand(screen, step, signal);
    case "slide":
      return slide(screen, step, signal);
    case "check":
      return check(screen, step, signal);
    case "choose":
      return choose(screen, step, signal);
    case "focus":
      return focus(screen, step, signal);
    case "fill":
      return fill(screen, step, signal);
    case "shortcut": {
      if (step.name === "undo" && step.times === 1) return undo(screen, signal, standing);
      const name = fittedTo(await screen.view.front(signal), step.name);
      return screen.perform(shortcut(name, screen.system, step.times), signal, standing);
    }
    case "scroll-end":
      return scrollToEnd(screen, step, signal);
    case "scroll-on":
      return scrollSteadily(screen, step, signal);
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
      return go(screen, step, signal);
    case "find":
      return findWords(screen, step, signal);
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

/** A step with its targets named by role and name, which is how a later day can find them. */
function keep(step: Step, target: Target): SavedStep | undefined {
  const named = (aim: Aim, { control }: Place = target): Aim | undefined => {
    // Its own name would not tell "the second Edit" from the others.
    if (
      "name" in aim &&
      !aim.ref &&
      control?.name &&
      bestMatches(aim.name, [control], ({ name }) => [name]).length === 0
    )
      return aim;
    if (control?.name) return { name: control.name.slice(0, 500), role: control.role };
    return "name" in aim && aim.name ? { name: aim.name, role: aim.role } : undefined;
  };
  const app = target.app.name;
  if (step.kind === "open" || step.kind === "switch" || step.kind === "arrange") return { app, step: { ...step, app } };
  if (step.kind === "scroll") return { app, step: { ...step, target: undefined } };
  if (!("target" in step)) return { app, step };
  const aim = named(step.target);
  if (step.kind !== "drag") return aim && { app, step: { ...step, target: aim } };
  const to = named(step.to, target.drop);
  return aim && to && { app, step: { ...step, target: aim, to } };
}
