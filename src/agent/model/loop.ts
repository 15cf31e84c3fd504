import type { Ending } from "../../core/events.ts";
import type { Task } from "../task.ts";

/**
 * Gives a request to the language model. `setback` says what the direct route did and where it got stuck.
 * Gives `undefined` if there is no model.
 */
export async function askModel(
  _task: Task,
  _request: string,
  _setback: string | undefined,
  _signal: AbortSignal,
): Promise<Ending | undefined> {
  return undefined;
}
