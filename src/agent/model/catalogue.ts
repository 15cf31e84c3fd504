import * as z from "zod";
import { fetchFrom } from "./http.ts";

/** What a server says of a model. Whatever it does not say is absent. */
export type ModelInfo = Readonly<{
  name: string;
  loaded: boolean;
  tools?: boolean;
  vision?: boolean;
  contextTokens?: number;
  /** Where a cloud model runs, though its address is on this machine. */
  remoteHost?: string;
}>;

export type Catalogue = Readonly<{
  kind: "Ollama" | "LM Studio" | "llama-server" | "other";
  models: readonly ModelInfo[];
}>;

/** Why there is no catalogue: the HTTP status of the list of models, or none if nothing answered. */
export type NoCatalogue = Readonly<{ status: number | undefined }>;

const answerTimeoutMs = 5000;
const ollamaDefaultContext = 4096;

const count = z.number().positive().optional().catch(undefined);
const flag = z.boolean().optional().catch(undefined);
const openAiList = z.object({
  data: z.array(z.object({ id: z.string(), max_model_len: count, context_length: count })),
});
const ollamaList = z.object({
  models: z.array(z.object({ name: z.string(), remote_host: z.string().optional(), context_length: count })),
});
const ollamaDetails = z.object({
  capabilities: z.array(z.string()).optional(),
  parameters: z.string().optional(),
  remote_host: z.string().optional(),
});
const lmStudioList = z.object({
  models: z.array(
    z.object({
      key: z.string(),
      type: z.string().optional(),
      capabilities: z.object({ vision: flag, trained_for_tool_use: flag }).nullish(),
      loaded_instances: z.array(z.object({ config: z.object({ context_length: count }).optional() })).default([]),
    }),
  ),
});
const llamaProperties = z.object({
  default_generation_settings: z.object({ n_ctx: count }),
  modalities: z.object({ vision: flag }).optional(),
  chat_template_caps: z.object({ supports_tools: flag }).optional(),
});

/** People often leave the `/v1` out. */
export const apiAddressOf = (baseUrl: string): string =>
  baseUrl.replace(/\/+$/, "") + (new URL(baseUrl).pathname === "/" ? "/v1" : "");

/** Ollama's cloud models are known by name too, for when its list cannot be had. */
export function remoteHostOf(name: string, reported?: string): string | undefined {
  if (reported) return URL.canParse(reported) ? new URL(reported).hostname || reported : reported;
  return /:(.*-)?cloud$/.test(name) ? "ollama.com" : undefined;
}

/** Asks a server for its models. Servers are told apart by their answers, as some give 200 for any route. */
export async function readCatalogue(
  baseUrl: string,
  key: string | undefined,
  signal: AbortSignal,
): Promise<Catalogue | NoCatalogue> {
  const api = apiAddressOf(baseUrl);
  const root = api.replace(/\/v1$/, "");
  async function ask<T>(url: string, schema: z.ZodType<T>, body?: object) {
    const response = await fetchFrom(url, key, {
      signal: AbortSignal.any([signal, AbortSignal.timeout(answerTimeoutMs)]),
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    }).catch(() => undefined);
    const json: unknown = await response?.json().catch(() => undefined);
    signal.throwIfAborted();
    return { status: response?.status, data: schema.safeParse(json).data };
  }

  const [list, ollama, lmStudio, llama] = await Promise.all([
    ask(`${api}/models`, openAiList),
    ask(`${root}/api/tags`, ollamaList),
    ask(`${root}/api/v1/models`, lmStudioList),
    ask(`${root}/props`, llamaProperties),
  ]);

  if (ollama.data) {
    const running = (await ask(`${root}/api/ps`, ollamaList)).data?.models ?? [];
    const models = ollama.data.models.map(async (model) => {
      const details = (await ask(`${root}/api/show`, ollamaDetails, { model: model.name })).data ?? {};
      const instance = running.find(({ name }) => name === model.name);
      return fromOllama(model, details, instance);
    });
    return { kind: "Ollama", models: (await Promise.all(models)).flat() };
  }
  if (lmStudio.data && !llama.data) return { kind: "LM Studio", models: lmStudio.data.models.flatMap(fromLmStudio) };
  if (!list.data) return { status: list.status };
  return {
    kind: llama.data ? "llama-server" : "other",
    models: list.data.data.map(({ id, max_model_len, context_length }) => ({
      name: id,
      loaded: llama.data !== undefined,
      tools: llama.data?.chat_template_caps?.supports_tools,
      vision: llama.data?.modalities?.vision,
      contextTokens: llama.data?.default_generation_settings.n_ctx ?? max_model_len ?? context_length,
      remoteHost: remoteHostOf(id),
    })),
  };
}

type OllamaModel = z.infer<typeof ollamaList>["models"][number];

function fromOllama(
  { name, remote_host }: OllamaModel,
  details: z.infer<typeof ollamaDetails>,
  instance: OllamaModel | undefined,
): ModelInfo[] {
  const { capabilities, parameters = "" } = details;
  if (capabilities?.includes("embedding")) return [];
  const ownContext = Number(/^num_ctx\s+(\d+)/m.exec(parameters)?.[1]);
  return [
    {
      name,
      loaded: instance !== undefined,
      tools: capabilities?.includes("tools"),
      vision: capabilities?.includes("vision"),
      contextTokens: instance?.context_length ?? (ownContext || ollamaDefaultContext),
      remoteHost: remoteHostOf(name, remote_host ?? details.remote_host),
    },
  ];
}

function fromLmStudio(model: z.infer<typeof lmStudioList>["models"][number]): ModelInfo[] {
  if (model.type?.startsWith("embedding")) return [];
  return [
    {
      name: model.key,
      loaded: model.loaded_instances.length > 0,
      tools: model.capabilities?.trained_for_tool_use,
      vision: model.capabilities?.vision,
      contextTokens: model.loaded_instances[0]?.config?.context_length,
    },
  ];
}
