import { PlainError } from "../../core/errors.ts";
import type { Ending } from "../../core/events.ts";
import type { Settings } from "../../core/settings.ts";
import { RoutineBroke } from "../routines.ts";
import type { NotFound } from "../setbacks.ts";
import type { Task } from "../task.ts";
import { findServer, type Model, modelAt, usualAddresses } from "./servers.ts";

/**
 * Gives a request to the language model. `setback` says where the direct route or a routine got stuck.
 * Gives `undefined` if no server is set and none is found.
 */
export async function askModel(
  task: Task,
  request: string,
  setback: NotFound | undefined,
  signal: AbortSignal,
): Promise<Ending | undefined> {
  const { settings, conversation } = task;
  const baseUrl = settings.model.baseUrl ?? (await findServer(usualAddresses, signal, settings.model.name));
  if (!baseUrl) return undefined;
  try {
    const seconds = settings.limits.requestSeconds;
    const [model, screenModel, { Eyes }, { Run }, { Thread }] = await Promise.all([
      modelAt(baseUrl, { section: "model", settings: settings.model, seconds }, signal),
      screenModelOf(settings, baseUrl, signal),
      // Most requests need no model, so none of this weighs on the start.
      import("./eyes.ts"),
      import("./run.ts"),
      import("./thread.ts"),
    ]);
    const thread = Thread.of(conversation, model);
    const eyes = new Eyes(settings, model, screenModel, thread.screenChat);
    const foundHosts = [model, screenModel].flatMap((each) => each?.remoteHost ?? []);
    return await new Run(request, task, thread, eyes, foundHosts, signal).carryOut(setback && toldToModel(setback));
  } catch (error) {
    if (!setback || !(error instanceof PlainError)) throw error;
    return { outcome: "failed", summary: `${setback.message} ${error.message}` };
  }
}

function toldToModel(setback: NotFound): string {
  if (!(setback instanceof RoutineBroke)) return setback.message;
  return `${setback.message} The steps left: ${JSON.stringify(setback.left.map(({ step }) => step))}`;
}

/** A screen model with only a name is on the chat model's server. */
async function screenModelOf(
  { model, screenModel, limits }: Settings,
  chatBaseUrl: string,
  signal: AbortSignal,
): Promise<Model | undefined> {
  if (screenModel.vision === "off" || !(screenModel.baseUrl || screenModel.name)) return undefined;
  const { baseUrl, apiKey, apiKeyFor } = screenModel.baseUrl ? screenModel : model;
  const settings = { ...screenModel, baseUrl, apiKey, apiKeyFor };
  return modelAt(baseUrl ?? chatBaseUrl, { section: "screenModel", settings, seconds: limits.requestSeconds }, signal);
}
