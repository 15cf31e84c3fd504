import type { StepOf } from "../../core/steps.ts";
import { findApp } from "../find.ts";
import { Errand } from "../path/errand.ts";
import type { Screen } from "../task.ts";
import type { View } from "../view.ts";
import { carriedOut, replying, type StepResult } from "./result.ts";

// Steps about an app by its name. They never start one.

async function findNamed(view: View, said: string, signal: AbortSignal) {
  const running = await view.runningApps(signal);
  const app = findApp(said, [...running, ...(await view.installedApps(signal))], ({ id }) =>
    running.some((each) => each.id === id),
  );
  return { app, isRunning: () => view.isRunning(app, signal) };
}

export async function arrangeApp(
  { view, perform }: Screen,
  step: StepOf<"arrange">,
  signal: AbortSignal,
): Promise<StepResult> {
  const { app, isRunning } = await findNamed(view, step.app, signal);
  if (!(await isRunning())) return replying(`${app.name} is not open.`);
  await perform({ kind: "switch", app: app.name }, signal);
  return perform({ kind: "window", how: step.how }, signal);
}

export async function quit({ view, perform }: Screen, step: StepOf<"quit">, signal: AbortSignal): Promise<StepResult> {
  const { app, isRunning } = await findNamed(view, step.app, signal);
  if (!(await isRunning())) return replying(`${app.name} is not open.`);

  const errand = new Errand({ text: `Close all the windows of ${app.name}` }, "app");
  for (const closed = new Set<number>(); await isRunning();) {
    await perform({ kind: "switch", app: app.name }, signal);
    const window = await view.front(signal);
    if (window.kind === "dialog" || closed.has(window.id))
      return replying(`${app.name} is asking something before it closes.`);
    closed.add(window.id);
    await perform({ kind: "window", how: "close" }, signal, errand);
  }
  return carriedOut;
}
