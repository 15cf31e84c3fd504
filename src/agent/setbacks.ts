import { PlainError } from "../core/errors.ts";
import type { Ending } from "../core/events.ts";
import type { Control } from "../core/screen.ts";

/** The task cannot go on: the person or a rule said no, or it was stopped. */
export class TaskEnded extends Error {
  readonly ending: Ending;

  constructor(ending: Ending) {
    super(ending.summary);
    this.ending = ending;
  }
}

export const denial = (summary: string) => new TaskEnded({ outcome: "denied", summary });

/** An action was not carried out, or not all of it, but another try or another route may succeed. */
export class Miss extends PlainError {}

export function ignoreMiss(error: unknown): undefined {
  if (!(error instanceof Miss)) throw error;
}

/** The request may have nothing to do with a window that is out of bounds, or does not answer. */
export function unlessUnseen(error: unknown): undefined {
  const isRefusal = error instanceof TaskEnded && error.ending.outcome === "refused";
  if (!isRefusal && !(error instanceof PlainError)) throw error;
}

/** Nothing on the screen, or among the apps, has that name. */
export class NotFound extends Miss {}

/** Several controls or apps fit a name equally well. */
export class Ambiguity extends Miss {
  readonly said: string;
  readonly choices: readonly (Control | Readonly<{ name: string }>)[];

  constructor(said: string, choices: readonly (Control | Readonly<{ name: string }>)[]) {
    super(`${choices.length} things match “${said}”.`);
    this.said = said;
    this.choices = choices;
  }
}
