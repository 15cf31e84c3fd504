import { setTimeout as sleep } from "node:timers/promises";
import { PlainError } from "../../core/errors.ts";
import { apiKeyOf, type ModelSettings } from "../../core/settings.ts";
import { apiAddressOf, type Catalogue, type ModelInfo, readCatalogue, remoteHostOf } from "./catalogue.ts";
import { faults, type Server } from "./faults.ts";
import type { Coordinates } from "./frame.ts";

export type { ModelInfo };

/** A model that can be asked, with all that is known of it. */
export type Model = Server &
  Readonly<{
    name: string;
    tools: boolean;
    vision: boolean;
    coordinates: Coordinates;
    contextTokens: number | undefined;
    remoteHost: string | undefined;
  }>;

/** Which of the two model sections of the settings is meant, and how long its server may take. */
export type Choice = Readonly<{ section: Server["section"]; settings: ModelSettings; seconds: number }>;

/** Ollama, LM Studio, and llama-server on its old port and its new one. */
export const usualAddresses: readonly string[] = [11434, 1234, 8080, 9931].map((port) => `http://127.0.0.1:${port}/v1`);

const loadingPollMs = 500;
const answersInPixels = /qwen-?2[._]?5-?vl|ui-?tars/i;

const merit = ({ loaded, tools }: ModelInfo) => (tools === false ? 0 : tools ? 4 : 2) + (loaded ? 1 : 0);

/** A cloud model is never chosen, only named. */
const bestOf = (models: readonly ModelInfo[]): ModelInfo | undefined =>
  models.filter(({ remoteHost, name }) => !remoteHost && !/embed/i.test(name)).sort((a, b) => merit(b) - merit(a))[0];

const named = (models: readonly ModelInfo[], wanted: string) =>
  models.find(({ name }) => [wanted, `${wanted}:latest`].some((each) => each.toLowerCase() === name.toLowerCase()));

/** The address, among these, of the model server with the best model, or with the one that is `wanted`. */
export async function findServer(
  addresses: readonly string[],
  signal: AbortSignal,
  wanted?: string,
): Promise<string | undefined> {
  const rank = async (address: string) => {
    const catalogue = await readCatalogue(address, undefined, signal);
    // Any program may listen on these ports. A llama-server that is still loading says only 503.
    if (!("kind" in catalogue)) return catalogue.status === 503 ? [{ address, rank: -2 }] : [];
    if (catalogue.kind === "other") return [];
    const model = wanted ? named(catalogue.models, wanted) : bestOf(catalogue.models);
    return [{ address, rank: model ? merit(model) : -1 }];
  };
  return (await Promise.all(addresses.map(rank))).flat().sort((a, b) => b.rank - a.rank)[0]?.address;
}

function serverOf({ section, settings, seconds }: Choice, baseUrl: string): Server {
  return { section, seconds, baseUrl: apiAddressOf(baseUrl), key: apiKeyOf(settings) };
}

function faultOf(server: Server, status: number | undefined): PlainError {
  if (status === undefined) return faults.unreachable(server);
  if (status === 401 || status === 403) return faults.unauthorised(server);
  return status === 503 ? faults.loading(server) : faults.noList(server);
}

/** The models of the server that the settings name. */
export async function listModels(settings: ModelSettings, signal: AbortSignal): Promise<readonly ModelInfo[]> {
  if (!settings.baseUrl) throw new PlainError("Enter the server's address first.");
  const server = serverOf({ section: "model", settings, seconds: 0 }, settings.baseUrl);
  const catalogue = await readCatalogue(server.baseUrl, server.key, signal);
  if ("kind" in catalogue) return catalogue.models;
  throw faultOf(server, catalogue.status);
}

/** The model that the settings mean at this address. It waits for a server that is still loading. */
export async function modelAt(baseUrl: string, choice: Choice, signal: AbortSignal): Promise<Model> {
  const { settings } = choice;
  const server = serverOf(choice, baseUrl);
  const deadline = performance.now() + server.seconds * 1000;
  let catalogue = await readCatalogue(server.baseUrl, server.key, signal);
  while ("status" in catalogue && catalogue.status === 503 && performance.now() < deadline) {
    await sleep(loadingPollMs, undefined, { signal });
    catalogue = await readCatalogue(server.baseUrl, server.key, signal);
  }
  // With a name, a server needs no list of models.
  if ("status" in catalogue && (!settings.name || catalogue.status === 503)) throw faultOf(server, catalogue.status);

  const info = "kind" in catalogue ? infoOf(catalogue, settings.name) : undefined;
  const name = settings.name ?? info?.name;
  if (!name) throw faults.noModels(server);
  return {
    ...server,
    name,
    tools: info?.tools ?? true,
    vision: settings.vision === "auto" ? info?.vision === true : settings.vision === "on",
    coordinates:
      settings.coordinates !== "auto" ? settings.coordinates : answersInPixels.test(name) ? "pixels" : "thousandths",
    contextTokens: info?.contextTokens,
    remoteHost: info?.remoteHost ?? remoteHostOf(name),
  };
}

function infoOf({ kind, models }: Catalogue, wanted: string | undefined): ModelInfo | undefined {
  if (!wanted) return bestOf(models);
  // llama-server answers to any name with the one model that it has.
  return named(models, wanted) ?? (kind === "llama-server" ? models[0] : undefined);
}
