import { afterEach, expect, test, vi } from "vitest";
import { testConnection } from "../../src/agent/model/check.ts";
import { findServer, listModels, modelAt } from "../../src/agent/model/servers.ts";
import { settingsSchema } from "../../src/core/settings.ts";
import { converse } from "./rig.ts";
import { call, sendChunk, sendJson, sendReply, startScripted, textOf } from "./server.ts";

const never = new AbortController().signal;
const servers = [];
async function start(routes?) {
  servers.push(await startScripted(routes));
  return servers.at(-1);
}
afterEach(() => {
  for (const server of servers.splice(0)) server.close();
  vi.unstubAllEnvs();
});

const settingsFor = ({ baseUrl }, more = {}) => settingsSchema.parse({ model: { baseUrl, ...more } }).model;
const chosen = (server, more = {}) =>
  modelAt(server.baseUrl, { section: "model", settings: settingsFor(server, more), seconds: 20 }, never);

const ollama = (models, running = []) => ({
  "/api/tags": { models: Object.entries(models).map(([name, { remote_host }]) => ({ name, remote_host })) },
  "/api/ps": { models: running },
  "/api/show": ({ model }) => models[model],
});
const withTools = { capabilities: ["completion", "tools"] };
const cloud = { ...withTools, remote_host: "https://cloud.example:443" };
const llamaServer = { "/props": { default_generation_settings: { n_ctx: 8192 }, modalities: { vision: true } } };
const failing = (status, error, headers?) => (_, response) => void sendJson(response, { error }, status, headers);
const question = "why is the sky blue";

test("of Ollama's models, a loaded, local one with tools is chosen", async () => {
  const models = {
    far: cloud,
    vectors: { capabilities: ["embedding"] },
    plain: { capabilities: ["completion"] },
    cold: withTools,
    "warm:latest": withTools,
  };
  const server = await start(
    ollama(models, [{ name: "far" }, { name: "plain" }, { name: "warm:latest", context_length: 32768 }]),
  );
  expect(await chosen(server)).toMatchObject({ name: "warm:latest", contextTokens: 32768, vision: false });
  expect(await chosen(server, { name: "warm" })).toMatchObject({ contextTokens: 32768 });
  expect(await chosen(server, { name: "cold" })).toMatchObject({ contextTokens: 4096 });
  expect((await listModels(settingsFor(server), never)).map(({ name }) => name)).not.toContain("vectors");
});

test("a cloud model is never chosen, and when it is named the Allow card names its host", async () => {
  const server = await start(ollama({ far: cloud }));
  await expect(chosen(server)).rejects.toThrow("has no local model");
  server.script(call("look"), "Fine.");
  const { outcome, cards } = await converse(server, { settings: { model: { name: "far" } } }).ask(
    question,
    () => "deny",
  );
  expect(outcome).toBe("denied");
  expect(cards).toMatchObject([{ kind: "allow", warning: expect.stringContaining("cloud.example") }]);
  expect(textOf(server.prompts()[1].messages.at(-1))).toContain("did not allow");
});

test("LM Studio is known by its answers, though it gives 200 for any route", async () => {
  const unknown = { error: "Unexpected endpoint or method." };
  const loaded = {
    capabilities: { vision: true, trained_for_tool_use: true },
    loaded_instances: [{ config: { context_length: 16384 } }],
  };
  const models = [{ key: "cold" }, { key: "qwen2.5-vl-7b", ...loaded }];
  const server = await start({ "/api/tags": unknown, "/props": unknown, "/api/v1/models": { models } });
  expect(await chosen(server)).toMatchObject({
    name: "qwen2.5-vl-7b",
    vision: true,
    contextTokens: 16384,
    coordinates: "pixels",
  });
});

test("the server with the best model is found, and any other program is passed over", async () => {
  const [other, cold, loaded] = [
    await start(),
    await start(ollama({ cold: withTools })),
    await start(ollama({ warm: withTools }, [{ name: "warm" }])),
  ];
  const addresses = [other, cold, loaded].map(({ baseUrl }) => baseUrl);
  expect(await findServer(addresses, never)).toBe(loaded.baseUrl);
  expect(await findServer(addresses, never, "cold")).toBe(cold.baseUrl);
  expect(await findServer([other.baseUrl], never)).toBeUndefined();
});

test("a llama-server that is still loading is waited for, and an address without /v1 works", async () => {
  let polls = 0;
  const loading = failing(503, { message: "Loading model" });
  const server = await start({
    ...llamaServer,
    "/v1/models": (_, response) => (++polls < 2 ? loading(_, response) : { data: [{ id: "gguf" }] }),
  });
  server.script(loading, "Hello.");
  expect(await testConnection(settingsFor({ baseUrl: server.origin }), never)).toBe(
    "gguf answered. It can see pictures.",
  );
});

test("a question is answered with no card, with thinking off, and the conversation carries on", async () => {
  const server = await start();
  const talk = converse(server);
  server.script("Air scatters **blue** light most. That is all there is to it.", "Yes.");
  expect(await talk.ask(question)).toMatchObject({
    outcome: "replied",
    summary: "Air scatters blue light most. That is all there is to it.",
    said: ["Air scatters blue light most."],
    cards: [],
  });
  await talk.ask("are you sure");
  const [first, second] = server.prompts();
  expect(first).toMatchObject({
    temperature: 0,
    reasoning_effort: "none",
    chat_template_kwargs: { enable_thinking: false },
  });
  expect(second.messages.map(({ role }) => role)).toEqual(["system", "user", "assistant", "user"]);

  const another = await start();
  another.script("Hello.");
  talk.settings.model.baseUrl = another.baseUrl;
  await talk.ask("and you");
  expect(another.prompts()[0].messages).toHaveLength(2);
});

test("words with no action behind them are never done, and say so", async () => {
  const server = await start();
  for (const turn of ["I have saved your file. Enjoy it.", call("finish", { summary: "Done.", evidence: "Saved" })]) {
    server.script(turn);
    const ending = await converse(server).ask("keep this for me");
    expect(ending).toMatchObject({ outcome: "replied", summary: expect.stringMatching(/^I did nothing/), said: [] });
  }
});

const empty = (_, response) => void sendJson(response, { error: "Unexpected endpoint or method." });
const breaking = (_, response) => {
  sendChunk(response, { content: "It" });
  response.write("\n", () => response.destroy());
};

test.each([
  ["429", failing(429, { message: "Slow down" }, { "retry-after": "0.01" })],
  ["500", failing(500, { message: "Oops" })],
  ["an empty stream", empty],
  ["a broken stream", breaking],
  [
    "nothing but thoughts",
    (_, response) => void [sendChunk(response, { reasoning_content: "Hm." }, "length"), response.end()],
  ],
  ["a call to no tool", call("teleport")],
])("after %s it tries again", async (_, turn) => {
  const server = await start();
  server.script(turn, "Scattering.");
  expect(await converse(server).ask(question)).toMatchObject({ outcome: "replied", summary: "Scattering." });
});

test.each([
  ["401", failing(401, { message: "Bad key" }), 1, "Set model.apiKey"],
  ["429 for an hour", failing(429, { message: "Quota" }, { "retry-after": "3600" }), 1, "too many requests"],
  [
    "no pictures",
    failing(500, { message: "image input is not supported - hint: mmproj" }),
    1,
    "Set model.vision to off",
  ],
  ["an unknown model", failing(404, { message: "model 'x' not found, key secret" }), 1, "not found, key your key"],
  ["a full context", failing(400, { type: "exceed_context_size_error", message: "too big" }), 3, "larger context"],
  ["empty streams", empty, 3, "empty answer"],
  ["a stall", (_, response) => sendChunk(response, { content: "It" }), 1, "limits.requestSeconds"],
])("%s ends in a sentence with the fix", async (name, turn, tries, fix) => {
  const server = await start();
  server.script(turn, turn, turn, turn);
  const settings = { model: { apiKey: "secret" }, limits: { requestSeconds: name === "a stall" ? 2 : 60 } };
  expect(await converse(server, { settings }).ask(question)).toMatchObject({
    outcome: "failed",
    summary: expect.stringContaining(fix),
  });
  expect(server.prompts()).toHaveLength(tries);
});

test("a server that is down is named", async () => {
  const drop = (_, response) => void response.writeHead(200).destroy();
  const server = await start({ "/v1/models": drop });
  expect((await converse(server).ask(question)).summary).toMatch(/at 127.0.0.1:\d+ does not answer. Start it/);
});

test("what a strict server rejects is left out from then on", async () => {
  const server = await start();
  const rejecting = (name) => failing(400, { message: `Unsupported parameter: '${name}'` });
  server.script(rejecting("chat_template_kwargs"), rejecting("max_tokens"), "One.", "Two.");
  const talk = converse(server);
  await talk.ask(question);
  expect((await talk.ask(question)).summary).toBe("Two.");
  expect(Object.keys(server.prompts().at(-1))).toEqual([
    "model",
    "messages",
    "tools",
    "stream",
    "max_completion_tokens",
    "temperature",
    "reasoning_effort",
    "stream_options",
  ]);
});

test("a server that takes no tools gets them in words", async () => {
  const server = await start();
  server.script(
    failing(400, { message: "tiny does not support tools" }),
    '{"name":"finish","arguments":{"summary":"Scattering."}}',
  );
  expect(await converse(server).ask(question)).toMatchObject({ outcome: "replied", summary: "Scattering." });
  const { tools, messages, response_format } = server.prompts()[1];
  expect(tools).toBeUndefined();
  expect(response_format.json_schema.schema.anyOf.map(({ properties }) => properties.name.const)).toEqual([
    "look",
    "finish",
  ]);
  expect(messages[0].content).toContain("click(target");
});

test("when the context overflows, earlier requests are dropped and the last is kept", async () => {
  const server = await start(llamaServer);
  const talk = converse(server);
  server.script(
    "Noted.",
    failing(400, { type: "exceed_context_size_error", message: "too big", n_ctx: 2048 }),
    "Fine.",
  );
  await talk.ask(`consider ${"this word and ".repeat(500)}`);
  expect((await talk.ask(question)).summary).toBe("Fine.");
  expect(server.prompts()[2].messages.slice(1)).toEqual([{ role: "user", content: question }]);
});

test("a request that Ollama would cut short is refused before it is sent, and is not kept", async () => {
  const server = await start(ollama({ small: withTools }));
  const talk = converse(server);
  server.script("Fine.");
  expect((await talk.ask(`consider ${"this word and ".repeat(3000)}`)).summary).toContain("does not fit");
  await talk.ask(question);
  expect(server.prompts().map(({ messages }) => messages.length)).toEqual([2]);
});

test("a key goes only to the server that it was entered for, and OPENAI variables go nowhere", async () => {
  const [server, elsewhere] = [await start(), await start()];
  for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"]) vi.stubEnv(`OPENAI_${name}`, "leak");
  vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Custom: leak");
  vi.stubEnv("OPENAI_BASE_URL", elsewhere.baseUrl);
  const keysSent = async (model) => {
    server.script(failing(307, "Moved", { location: `${elsewhere.baseUrl}/chat/completions` }));
    expect((await converse(server, { settings: { model } }).ask(question)).summary).toContain("another address");
    expect(JSON.stringify(server.requests)).not.toContain("leak");
    return [...new Set(server.requests.map(({ headers }) => headers.authorization))];
  };
  expect(await keysSent({ apiKey: "mine", apiKeyFor: server.origin })).toEqual(["Bearer mine"]);
  expect(await keysSent({ apiKey: "mine", apiKeyFor: elsewhere.origin })).toEqual([undefined]);
  expect(elsewhere.requests).toEqual([]);
});

test("Stop closes the connection to the model, and a call that was on its way is not run", async () => {
  const server = await start();
  const talk = converse(server);
  let isClosed = false;
  server.script(
    (_, response) => {
      response.on("close", () => (isClosed = true));
      sendChunk(response, { tool_calls: [{ index: 0, function: { name: "look", arguments: "{}" } }] });
      talk.turn.stop();
    },
    (_, response) => sendReply(response, "Here."),
  );
  expect(await talk.ask(question)).toMatchObject({ outcome: "stopped", cards: [] });
  await expect.poll(() => isClosed).toBe(true);
  expect((await talk.ask("are you there")).summary).toBe("Here.");
});
