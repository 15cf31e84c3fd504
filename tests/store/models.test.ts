import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import manifest from "../../models/manifest.json" with { type: "json" };
import { voiceSettingsSchema } from "../../src/core/voice-settings.ts";
import { download } from "../../src/store/download.ts";
import { findModels, pullModels } from "../../src/store/models.ts";

const weights = randomBytes(300_000);
const sha256 = createHash("sha256").update(weights).digest("hex");
const never = new AbortController().signal;
const settings = voiceSettingsSchema.parse({});
let folder: string;
let file: string;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "sayso-models-"));
  file = join(folder, "model.onnx");
  for (const name of ["http_proxy", "https_proxy", "no_proxy"]) {
    vi.stubEnv(name, undefined);
    vi.stubEnv(name.toUpperCase(), undefined);
  }
});

afterEach(async () => {
  vi.unstubAllEnvs();
  await rm(folder, { recursive: true });
});

async function serve(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ url: request.url, range: request.headers.range });
    answer(request, response, requests.length);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const fetchIt = (signal = never, onBytes = () => {}) =>
    download({ url: `${origin}/model.onnx`, file, bytes: weights.length, sha256 }, onBytes, signal);
  return { server, origin, requests, fetchIt };
}

function honestly(request, response) {
  const from = Number(/\d+/.exec(request.headers.range ?? "0")[0]);
  response.writeHead(from > 0 ? 206 : 200).end(weights.subarray(from));
}

const isWhole = async () => (await readFile(file)).equals(weights);
const beginningIsSaved = () =>
  vi.waitFor(async () => expect(await readFile(`${file}.part`)).toHaveLength(1000), 20_000);

test("a model is fetched once, with progress, and then needs no network", async () => {
  const { fetchIt, requests } = await serve(honestly);
  const progress = [];
  await fetchIt(never, (bytes) => progress.push(bytes));
  await fetchIt();

  expect(await isWhole()).toBe(true);
  expect(progress.at(-1)).toBe(weights.length);
  expect(requests).toHaveLength(1);
  expect(await readdir(folder)).toEqual(["model.onnx"]);
});

test("a download that was stopped is no model, and goes on from where it was", async () => {
  const { fetchIt, requests } = await serve((request, response, count) =>
    count === 1 ? response.write(weights.subarray(0, 1000)) : honestly(request, response),
  );
  const stop = new AbortController();
  const stopped = expect(fetchIt(stop.signal)).rejects.toMatchObject({ name: "AbortError" });
  await beginningIsSaved();
  stop.abort();
  await stopped;
  expect(await readdir(folder)).toEqual(["model.onnx.part"]);

  await fetchIt();
  expect(requests[1].range).toBe("bytes=1000-");
  expect(await isWhole()).toBe(true);
});

test("a connection that drops is taken up again at once", async () => {
  const { fetchIt, requests } = await serve(async (request, response, count) => {
    if (count > 1) return honestly(request, response);
    response.write(weights.subarray(0, 1000));
    await beginningIsSaved();
    response.destroy();
  });
  await fetchIt();
  expect(requests[1].range).toBe("bytes=1000-");
  expect(await isWhole()).toBe(true);
});

test.for([
  ["a server that ignores ranges", () => writeFile(`${file}.part`, weights.subarray(0, 9)), (_, r) => r.end(weights)],
  ["a damaged beginning", () => writeFile(`${file}.part`, "not the model"), honestly],
  ["a damaged model of the right size", () => writeFile(file, Buffer.alloc(weights.length)), honestly],
])("%s still ends in the right bytes", async ([, prepare, answer]) => {
  await prepare();
  await (await serve(answer)).fetchIt();
  expect(await isWhole()).toBe(true);
});

test.for([
  ["a sign-in page", (_, response) => response.setHeader("content-type", "text/html").end("<h1>Sign in</h1>")],
  ["another file", (_, response) => response.end(Buffer.alloc(weights.length))],
  ["a short file", (_, response) => response.end(weights.subarray(1))],
  ["a long file", (_, response) => response.end(Buffer.concat([weights, weights]))],
])("%s with status 200 is never taken for a model", async ([, answer]) => {
  await expect((await serve(answer)).fetchIt()).rejects.toThrow(/sent something other than model\.onnx/);
  expect(await readdir(folder)).not.toContain("model.onnx");
});

test("two pulls at once fetch the file once", async () => {
  const { fetchIt, requests } = await serve(honestly);
  await Promise.all([fetchIt(), fetchIt()]);
  expect(requests).toHaveLength(1);
  expect(await isWhole()).toBe(true);
});

test.runIf(process.platform === "linux")("a full disk is named", async () => {
  await symlink("/dev/full", `${file}.part`);
  await expect((await serve(honestly)).fetchIt()).rejects.toThrow(/disk .* is full/);
});

test("a connection that is cut at once is named, with the way to resume", async () => {
  const { fetchIt } = await serve((_, response) => response.destroy());
  await expect(fetchIt()).rejects.toThrow(/127\.0\.0\.1.* failed .*sayso models pull/);
});

test("the proxy in the environment is used", async () => {
  const hub = await serve(honestly);
  const proxy = await serve(honestly);
  const tunnels = [];
  proxy.server.on("connect", (request, socket) => {
    tunnels.push(request.url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(socket, connect(hub.server.address().port, "127.0.0.1"), socket, () => {});
  });
  vi.stubEnv("HTTP_PROXY", proxy.origin);
  await hub.fetchIt();
  expect(tunnels.length + proxy.requests.length).toBe(1);
  expect(await isWhole()).toBe(true);
});

test("HF_ENDPOINT names the hub, which is asked for the pinned revision", async () => {
  const { origin, requests } = await serve((_, response) => response.writeHead(404).end());
  vi.stubEnv("HF_ENDPOINT", `${origin}/`);
  vi.stubEnv("SAYSO_MODELS", folder);
  await expect(pullModels(settings, () => {}, never)).rejects.toThrow(/answered 404/);
  const { repository, revision, files } = manifest.recognisers.base;
  expect(requests[0].url).toBe(`/${repository}/resolve/${revision}/${files.encoder.path}`);
});

test("a missing model names the command that fetches it", async () => {
  vi.stubEnv("SAYSO_MODELS", folder);
  await expect(findModels(settings)).rejects.toThrow(/is missing .*"sayso models pull"/);
});
