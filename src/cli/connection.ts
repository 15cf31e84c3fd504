import { testConnection as greet } from "../agent/model/check.ts";
import { findServer, listModels, modelAt, usualAddresses } from "../agent/model/servers.ts";
import { messageOf, PlainError } from "../core/errors.ts";
import { apiKeyOf, type ModelSettings, type Settings } from "../core/settings.ts";
import type { Connection, ModelSection } from "../core/view.ts";

const patienceMs = 90_000;

export const isSet = ({ baseUrl, name }: ModelSettings): boolean => Boolean(baseUrl ?? name);

/** Finds the model that a request would get. Only a `thorough` test has it answer, which loads it into memory. */
export async function testConnection(all: Settings, section: ModelSection, thorough: boolean): Promise<Connection> {
  const signal = AbortSignal.timeout(patienceMs);
  const unusable = (text: string, models: string[] = []) => ({ works: false, text, models });
  const chosen = all[section];
  if (section === "screenModel" && !isSet(chosen))
    return unusable("None is set, so the language model does the looking.");

  const server = chosen.baseUrl ? chosen : all.model;
  const baseUrl = server.baseUrl ?? (await findServer(usualAddresses, signal, chosen.name));
  if (!baseUrl) return unusable("No model server is running on this computer. Everyday commands need none.");
  const settings = { ...chosen, baseUrl, apiKey: apiKeyOf(server), apiKeyFor: undefined };
  const models = (await listModels(settings, signal).catch(() => [])).map(({ name }) => name);
  try {
    if (thorough) return { works: true, text: await greet(settings, signal), models };
    const { name } = await modelAt(baseUrl, { section, settings, seconds: 0 }, signal);
    return { works: true, text: `Sayso will use ${name}, at ${new URL(baseUrl).host}.`, models };
  } catch (error) {
    return unusable(messageOf(error), models);
  }
}

/** Any answer will do: only a picture would make the server do its work. */
export async function testGrounding(url: string): Promise<string> {
  const { host } = new URL(url);
  await fetch(url, { method: "HEAD", redirect: "manual", signal: AbortSignal.timeout(5000) }).catch((cause) => {
    throw new PlainError(`Nothing answers at ${host}. Start the server, or correct grounding.url.`, { cause });
  });
  return `${host} answers.`;
}
