import { setTimeout as sleep } from "node:timers/promises";
import type { APIError } from "openai";
import type { ChatCompletionMessageParam, ChatCompletionTool } from "openai/resources/chat/completions";
import * as z from "zod";
import type { PlainError } from "../../core/errors.ts";
import { ContextFull, faults, NoTools } from "./faults.ts";
import { fetchFrom } from "./http.ts";
import type { Model } from "./servers.ts";

export type Message = ChatCompletionMessageParam;
export type Prompt = Readonly<{
  messages: Message[];
  tools?: ChatCompletionTool[];
  /** A JSON schema that the server should hold the reply to. */
  schema?: Record<string, unknown>;
  maxTokens: number;
}>;

/** A reply as it came. */
export type Completion = Readonly<{
  content: string;
  calls: readonly Readonly<{ name: string; arguments: string }>[];
  /** It ran out of tokens, or never said that it was complete. */
  isCut: boolean;
  /** It thought, whether or not it then answered. */
  hasThought: boolean;
  promptTokens: number | undefined;
}>;

const maxRetries = 2;
const retryMs = 500;

/** Each server has its own switch for thinking. Strict servers reject what they don't know, and name it. */
const preferences = {
  temperature: 0,
  reasoning_effort: "none",
  chat_template_kwargs: { enable_thinking: false },
  stream_options: { include_usage: true },
} as const;

const overflow = z.object({ n_ctx: z.number() });

/** Talks to one model, and remembers what its server rejects. */
export class Chat {
  private readonly rejected = new Set<string>();

  /** `onWords` gets all the text so far, each time it grows. */
  async complete(
    model: Model,
    prompt: Prompt,
    signal: AbortSignal,
    onWords?: (content: string) => void,
  ): Promise<Completion> {
    const { APIError } = await import("openai");
    const deadline = performance.now() + model.seconds * 1000;
    const timeout = AbortSignal.timeout(Math.ceil(model.seconds * 1000));
    for (let retries = 0; ;) {
      const answer = await this.stream(model, prompt, AbortSignal.any([signal, timeout]), onWords).catch(
        (error: unknown) => (error instanceof APIError ? error : faults.broken(model)),
      );
      // An aborted stream ends as if it were whole.
      signal.throwIfAborted();
      if (timeout.aborted) throw faults.slow(model);
      if (!(answer instanceof Error) && (answer.content.trim() || answer.calls.length > 0 || answer.hasThought))
        return answer;
      if (answer instanceof APIError && this.learnFrom(answer)) continue;

      const { fault, waitMs } =
        answer instanceof APIError
          ? remedyFor(answer, model)
          : { fault: answer instanceof Error ? answer : faults.empty(model), waitMs: retryMs };
      const isLoading = answer instanceof APIError && answer.status === 503 && /loading/i.test(answer.message);
      if (waitMs === undefined || performance.now() + waitMs > deadline) throw fault;
      if (!isLoading && ++retries > maxRetries) throw fault;
      await sleep(waitMs, undefined, { signal });
    }
  }

  /** Whether the error names a parameter that can be left out from now on. */
  private learnFrom({ status, message }: APIError): boolean {
    const names = [...Object.keys(preferences), "max_tokens", "response_format"];
    const culprit = names.find((name) => message.includes(name) && !this.rejected.has(name));
    if ((status !== 400 && status !== 422) || !culprit || isOverflow(message)) return false;
    this.rejected.add(culprit);
    return true;
  }

  private async stream(
    { baseUrl, key, name, seconds }: Model,
    { messages, tools, schema, maxTokens }: Prompt,
    signal: AbortSignal,
    onWords?: (content: string) => void,
  ): Promise<Completion> {
    const { OpenAI } = await import("openai");
    const client = new OpenAI({
      baseURL: baseUrl,
      // The package takes a key and headers from OPENAI_* variables. `fetchFrom` sends none but its own.
      apiKey: "unused",
      fetch: (url, init = {}) => fetchFrom(url, key, init),
      logLevel: "off",
      maxRetries: 0,
      timeout: Math.ceil(seconds * 1000),
    });
    const chunks = await client.chat.completions.create(
      {
        model: name,
        messages,
        tools,
        stream: true,
        ...(schema &&
          !this.rejected.has("response_format") && {
            response_format: { type: "json_schema", json_schema: { name: "call", schema } },
          }),
        [this.rejected.has("max_tokens") ? "max_completion_tokens" : "max_tokens"]: maxTokens,
        ...Object.fromEntries(Object.entries(preferences).filter(([name]) => !this.rejected.has(name))),
      },
      { signal },
    );

    const calls: { index: number; id?: string; name: string; arguments: string }[] = [];
    const reply = { content: "", calls, isCut: true, hasThought: false, promptTokens: undefined as number | undefined };
    for await (const { choices, usage } of chunks) {
      const { delta = {}, finish_reason } = choices?.[0] ?? {};
      reply.promptTokens ??= usage?.prompt_tokens;
      reply.hasThought ||= Object.entries(delta).some(([field, text]) => field.startsWith("reasoning") && text);
      if (finish_reason) reply.isCut = finish_reason === "length";
      for (const { index, id, function: part } of delta.tool_calls ?? []) {
        // Some servers give every call the index 0, and tell them apart by id.
        const known = calls.findLast((call) => call.index === index && (!id || call.id === id));
        const call = known ?? { index, id, name: "", arguments: "" };
        if (!known) calls.push(call);
        call.name ||= part?.name ?? "";
        call.arguments +=
          typeof part?.arguments === "object" ? JSON.stringify(part.arguments ?? {}) : (part?.arguments ?? "");
      }
      if (!delta.content) continue;
      reply.content += delta.content;
      onWords?.(reply.content);
    }
    return reply;
  }
}

const isOverflow = (words: string) =>
  /exceed_context_size|context.(size|length|window)|maximum context|prompt is too long/i.test(words);

/** What to tell the person and, if another try may help, how long to wait before it. */
function remedyFor(
  { status, message, type, error, headers }: APIError,
  model: Model,
): Readonly<{ fault: PlainError; waitMs?: number }> {
  const words = message.replace(/^\d{3} /, "");
  if (isOverflow(`${type} ${words}`)) return { fault: new ContextFull(overflow.safeParse(error).data?.n_ctx) };
  if (/does not support tools|tools param requires|enable-auto-tool-choice/i.test(words))
    return { fault: new NoTools() };
  if (/(image|vision|multi-?modal).*(support|only)|(support|missing data).*(image|vision|multi-?modal)/i.test(words))
    return { fault: faults.noPictures(model) };
  if (status === undefined)
    return { fault: error ? faults.other(model, words) : faults.unreachable(model), waitMs: retryMs };
  if (status === 401 || status === 403) return { fault: faults.unauthorised(model) };
  if (status === 429) return { fault: faults.busy(model), waitMs: (Number(headers?.get("retry-after")) || 1) * 1000 };
  if (status === 503) return { fault: faults.loading(model), waitMs: retryMs };
  if (status < 400) return { fault: faults.redirects(model) };
  return { fault: faults.other(model, words), waitMs: status >= 500 ? retryMs : undefined };
}
