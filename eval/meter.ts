import { serve } from "../tests/model/server.ts";

/** Stands between Sayso and a model server, and counts what passes. It can cut replies short, for a slow machine. */
export async function startMeter(baseUrl: string, maxTokens = Number.POSITIVE_INFINITY) {
  const upstream = new URL(baseUrl);
  let calls = [];
  const server = await serve(async ({ url, method, headers: { authorization }, body }, response) => {
    const call = { body, startedAt: Date.now(), endedAt: undefined, stream: "" };
    if (url.endsWith("/chat/completions")) calls.push(call);
    if (body.max_tokens > maxTokens) body.max_tokens = maxTokens;
    const closed = new AbortController();
    response.on("close", () => closed.abort());
    try {
      const answer = await fetch(upstream.origin + url, {
        method,
        headers: { "content-type": "application/json", ...(authorization && { authorization }) },
        body: method === "POST" ? JSON.stringify(body) : undefined,
        redirect: "manual",
        signal: closed.signal,
      });
      response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") ?? "text/plain" });
      for await (const text of answer.body.pipeThrough(new TextDecoderStream())) {
        call.stream += text;
        response.write(text);
      }
      response.end();
    } catch {
      response.destroy();
    }
    call.endedAt = Date.now();
  });
  const usage = (field: string) =>
    calls.map(({ stream }) => Number(new RegExp(`"${field}": ?(\\d+)`).exec(stream)?.[1] ?? 0));

  return {
    baseUrl: server.origin + upstream.pathname,
    /** What passed since the last reading. Tokens are as the server reports them. */
    read() {
      const reading = {
        calls: calls.length,
        promptTokens: usage("prompt_tokens"),
        replyTokens: usage("completion_tokens"),
        modelMs: calls.reduce((sum, { startedAt, endedAt = Date.now() }) => sum + endedAt - startedAt, 0),
        lastPrompt: calls.at(-1)?.body,
      };
      calls = [];
      server.requests.length = 0;
      return reading;
    },
    close: server.close,
  };
}
