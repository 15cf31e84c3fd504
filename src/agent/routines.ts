import type { Routine } from "../core/routines.ts";
import { readRequest } from "./commands/parse.ts";
import { bestMatches } from "./names.ts";
import { Miss, NotFound } from "./setbacks.ts";
import type { StepResult } from "./steps/result.ts";
import { takeStep } from "./steps/take-step.ts";
import type { Task } from "./task.ts";

export async function remember({ conversation, routines }: Task, said: string): Promise<string> {
  const name = said.toLowerCase();
  const { lastSteps = [] } = conversation;
  const steps = lastSteps.filter((step) => step !== undefined);
  if (lastSteps.length === 0) throw new Miss("I have done nothing in this conversation that I could remember.");
  if (steps.length < lastSteps.length)
    throw new Miss("One of those steps was on a place with no name, so I could not find it again.");
  if (isCommand(name)) throw new Miss(`“${name}” is already a command. Choose another name.`);
  await routines.save({ name, steps });
  return `Saved. Say “${name}” to do it again.`;
}

/** Almost any words after "open" or "start" could be an app, so those are free to be names. */
function isCommand(name: string): boolean {
  const { route, steps } = readRequest(name);
  return route === "control" || (route === "direct" && !(steps.length === 1 && steps[0]?.kind === "open"));
}

export async function forget({ routines }: Task, said: string): Promise<string> {
  const all = await routines.list();
  // Forgetting cannot be undone, so a part of a name is not enough.
  const [routine, other] = bestMatches(said.replaceAll(" ", ""), all, ({ name }) => [name.replaceAll(" ", "")]);
  if (!routine || other) throw new NotFound(`I have no routine called “${said}”.`);
  await routines.forget(routine.name);
  return `I forgot “${routine.name}”.`;
}

export async function listRoutines({ routines }: Task): Promise<string> {
  const names = (await routines.list()).map(({ name }) => name);
  return names.length > 0
    ? `Your routines: ${names.join(", ")}.`
    : "You have no routines. After a task, say “remember that as” and a name.";
}

/** Replays a routine through the action path, with all the same cards. */
export async function replay(task: Task, { name, steps }: Routine, signal: AbortSignal): Promise<StepResult[]> {
  const results: StepResult[] = [];
  for (const [at, { app, step, foundByModel }] of steps.entries()) {
    const proposer = foundByModel ? "model" : "person";
    try {
      const { view, perform } = await task.screen(proposer, signal);
      if (!("app" in step) && (await view.peek(signal)).app?.name !== app) await perform({ kind: "open", app }, signal);
      results.push(await takeStep(task, step, proposer, signal));
    } catch (error) {
      if (!(error instanceof Miss)) throw error;
      throw new RoutineBroke(`Step ${at + 1} of “${name}” failed. ${error.message}`, steps.slice(at));
    }
  }
  return results;
}

/** A routine's target is gone. A model may know another way to take the steps that are left. */
export class RoutineBroke extends NotFound {
  readonly left: Routine["steps"];

  constructor(message: string, left: Routine["steps"]) {
    super(message);
    this.left = left;
  }
}
