import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { countTokens } from "gpt-tokenizer/encoding/cl100k_base";

export const call = (name: string, given = {}) => ({ name, arguments: given });
export const finish = (evidence: string, summary = "That is done.") => call("finish", { summary, evidence });

/** Serves on a loopback port of its own, and keeps each request. */
export async function serve(handle) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const bytes = await buffer(incoming);
    const { url, method, headers } = incoming;
    const body = headers["content-type"] === "application/json" && bytes.length > 0 ? JSON.parse(String(bytes)) : bytes;
    requests.push({ url, method, headers, body });
    await handle(requests.at(-1), response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export const sendJson = (response, body, status = 200, headers = {}) =>
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));

export function sendChunk(response, delta, finish_reason = null) {
  if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
  response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`);
}

/** Streams words or calls, in pieces, as real servers do. */
export function sendReply(response, reply, usage = undefined) {
  const pieces = (text: string) => text.match(/.{1,7}/gsu) ?? [];
  if (typeof reply === "string") for (const content of pieces(reply)) sendChunk(response, { content });
  else {
    for (const [index, { name, arguments: given }] of [reply].flat().entries()) {
      sendChunk(response, { tool_calls: [{ index, id: `id${index}`, type: "function", function: { name } }] });
      for (const piece of pieces(typeof given === "string" ? given : JSON.stringify(given)))
        sendChunk(response, { tool_calls: [{ index, function: { arguments: piece } }] });
    }
  }
  sendChunk(response, {}, typeof reply === "string" ? "stop" : "tool_calls");
  if (usage) response.write(`data: ${JSON.stringify({ choices: [], usage })}\n\n`);
  response.end("data: [DONE]\n\n");
}

const partsOf = ({ content }) => (Array.isArray(content) ? content : [{ text: content }]);
export const textOf = (message): string =>
  partsOf(message)
    .flatMap(({ text }) => text ?? [])
    .join("\n");

export const picturesIn = ({ messages }): Buffer[] =>
  messages
    .flatMap(partsOf)
    .flatMap(({ image_url }) => (image_url ? Buffer.from(image_url.url.split(",")[1], "base64") : []));

/** A prompt's size by a common tokenizer, with a token for each patch of a picture. */
export function tokensOf(body): number {
  const texts = body.messages.map(
    (message) => textOf(message) + JSON.stringify(message.tool_calls?.map((each) => each.function) ?? ""),
  );
  const patches = picturesIn(body).map((png) => (png.readUInt32BE(16) * png.readUInt32BE(20)) / 28 ** 2);
  return [JSON.stringify(body.tools ?? ""), ...texts]
    .map((text) => countTokens(text) + 4)
    .concat(patches)
    .reduce((a, b) => a + b);
}

/** What a scripted model knows: only what it was sent. */
function promptOf(body) {
  const text = body.messages
    .filter(({ role }) => role === "user" || role === "tool")
    .map(textOf)
    .join("\n");
  /** The last thing that fits a pattern. */
  const find = (pattern: RegExp) => {
    const found = [...text.matchAll(new RegExp(pattern, "gm"))].at(-1);
    if (!found) throw new Error(`The prompt holds nothing like ${pattern}.`);
    return found[1] ?? found[0];
  };
  const literal = (name: string) => RegExp.escape(JSON.stringify(name));
  return { body, text, find, id: (name: string) => find(new RegExp(`(e\\d+) ${literal(name)}`)) };
}

/**
 * A stand-in for a model server. It gives the turns of its script in order: words, a call, several calls, or a function
 * of the prompt and the response that gives one of those or answers by itself. `routes` are its other answers.
 */
export async function startScripted(routes = {}) {
  let turns = [];
  const answers = { "/v1/models": { data: [{ id: "scripted" }] }, ...routes };
  const server = await serve(async ({ url, body }, response) => {
    if (url !== "/v1/chat/completions") {
      const answer = typeof answers[url] === "function" ? answers[url](body, response) : answers[url];
      return response.headersSent || sendJson(response, answer ?? { error: "No such route." }, answer ? 200 : 404);
    }
    try {
      const turn = turns.shift();
      if (turn === undefined) throw new Error("The script is over.");
      const reply = typeof turn === "function" ? await turn(promptOf(body), response) : turn;
      if (reply === undefined || response.headersSent) return;
      const usage = { prompt_tokens: tokensOf(body), completion_tokens: countTokens(JSON.stringify(reply)) };
      sendReply(response, reply, usage);
    } catch (error) {
      sendJson(response, { error: { message: error.message } }, 400);
    }
  });
  return {
    ...server,
    baseUrl: `${server.origin}/v1`,
    /** The bodies of the chat requests since the script was set. */
    prompts: () => server.requests.filter(({ url }) => url === "/v1/chat/completions").map(({ body }) => body),
    script(...next) {
      turns = next;
      server.requests.length = 0;
    },
  };
}
