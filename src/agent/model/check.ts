import { PlainError } from "../../core/errors.ts";
import type { ModelSettings } from "../../core/settings.ts";
import { Chat } from "./chat.ts";
import { modelAt } from "./servers.ts";

/** Long enough for a server to load a model from disk. */
const seconds = 60;

/** Has the model answer a greeting, and says in a sentence or two what it can do. Nothing of the screen is sent. */
export async function testConnection(settings: ModelSettings, signal: AbortSignal): Promise<string> {
  if (!settings.baseUrl) throw new PlainError("Enter the server's address first.");
  const model = await modelAt(settings.baseUrl, { section: "model", settings, seconds }, signal);
  await new Chat().complete(model, { messages: [{ role: "user", content: "Say hello." }], maxTokens: 16 }, signal);
  return [
    `${model.name} answered.`,
    model.vision ? "It can see pictures." : "It works from the list of controls, without pictures.",
    ...(model.tools ? [] : ["It was not made to use tools, so expect mistakes."]),
    ...(model.remoteHost ? [`It runs at ${model.remoteHost}.`] : []),
  ].join(" ");
}
