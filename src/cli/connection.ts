import { PlainError } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import type { Connection, ModelSection } from "../core/view.ts";

export async function testConnection(settings: Settings, section: ModelSection): Promise<Connection> {
  const { baseUrl } = settings[section];
  if (!baseUrl) return { works: false, text: "No server is set.", models: [] };
  const response = await fetch(`${baseUrl}/models`, { signal: AbortSignal.timeout(5000) }).catch(() => undefined);
  return {
    works: response?.ok === true,
    text: response?.ok ? "The server answers." : "The server does not answer.",
    models: [],
  };
}

/** Any answer will do: only a picture would make the server do its work. */
export async function testGrounding(url: string): Promise<string> {
  const { host } = new URL(url);
  await fetch(url, { method: "HEAD", redirect: "manual", signal: AbortSignal.timeout(5000) }).catch((cause) => {
    throw new PlainError(`Nothing answers at ${host}. Start the server, or correct grounding.url.`, { cause });
  });
  return `${host} answers.`;
}
