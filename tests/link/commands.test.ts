import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, stat, symlink, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { sendCommand, serveCommands } from "../../src/link/commands.ts";

let folder: string;
let home: string;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "sayso-link-"));
  home = join(folder, "Zoë Тест ".repeat(12));
  return () => rm(folder, { recursive: true });
});

const echo = async (command) => ({ outcome: "replied", summary: command.text ?? command.type });
const invitation = async () => JSON.parse(await readFile(join(home, "engine.json"), "utf8"));

async function serve(handle = echo, at = home) {
  const server = await serveCommands(at, handle);
  onTestFinished(() => server?.close());
  return server;
}

test("any text reaches the engine and comes back, under a long home path that is not ASCII", async () => {
  await serve();
  const roundTrip = async (text) => {
    expect((await sendCommand(home, { type: "do", text })).summary).toBe(text);
  };
  await fc.assert(fc.property(fc.string({ unit: "binary" }), roundTrip), { seed: 1, numRuns: 50 });
  await roundTrip("é\n\u2028😀".repeat(50_000));
});

test("a runtime folder that is out of reach, or too deep for a socket, is passed over", async () => {
  onTestFinished(vi.unstubAllEnvs);
  for (const runtime of [join(folder, "gone"), home]) {
    vi.stubEnv("XDG_RUNTIME_DIR", runtime);
    const server = await serve();
    expect(await sendCommand(home, { type: "show" })).toMatchObject({ summary: "show" });
    await server.close();
  }
});

test("no engine answers before one starts, after it closes, or for another home", async () => {
  expect(await sendCommand(home, { type: "stop" })).toBeUndefined();
  const server = await serve();
  expect(await sendCommand(join(folder, "other"), { type: "stop" })).toBeUndefined();
  await server.close();
  expect(await sendCommand(home, { type: "stop" })).toBeUndefined();
});

test("of engines that start at once, one wins, however they spell the home folder", async () => {
  await symlink(folder, join(folder, "link"));
  const homes = [folder, folder, folder, join(folder, "link")];
  const servers = await Promise.all(homes.map((at) => serve(echo, at)));
  expect(servers.filter(Boolean)).toHaveLength(1);
});

test("an engine that was killed, or a broken file, leaves nothing in the way", async () => {
  const script = `import { serveCommands } from "./src/link/commands.ts";
    await serveCommands(process.argv[1], async () => ({})); console.log("up");`;
  const engine = spawn(process.execPath, ["--input-type=module", "--eval", script, home], {
    env: { ...process.env, XDG_RUNTIME_DIR: folder },
  });
  await once(engine.stdout, "data");
  expect(await serve()).toBeUndefined();
  engine.kill("SIGKILL");
  await once(engine, "exit");

  expect(await sendCommand(home, { type: "show" })).toBeUndefined();
  await (await serve()).close();
  await writeFile(join(home, "engine.json"), "{");
  await serve();
  expect(await sendCommand(home, { type: "show" })).toMatchObject({ summary: "show" });
});

test("only the owner can reach the socket or read its secret", async () => {
  await serve();
  expect((await stat(join(home, "engine.json"))).mode & 0o077).toBe(0);
  expect((await stat(dirname((await invitation()).address))).mode & 0o077).toBe(0);
});

test.each([
  ["a wrong secret", (secret) => `${"0".repeat(secret.length)}{"type":"stop"}\n`],
  ["an answer to a card", (secret) => `${secret}{"type":"card-clicked","id":"1","answer":"allow"}\n`],
  ["a line that is not JSON", (secret) => `${secret}{\n{"type":"stop"}\n`],
])("%s is cut off unheard", async (_, bytesFor) => {
  const handle = vi.fn(echo);
  await serve(handle);
  const { address, secret } = await invitation();
  const socket = connect(address).resume();
  socket.write(bytesFor(secret));
  await once(socket, "close");
  expect(handle).not.toHaveBeenCalled();
});

test("a request is aborted when its sender goes away, but not once it is answered", async () => {
  const signals = [];
  await serve((command, signal) => {
    signals.push(signal);
    return command.type === "show" ? echo(command) : new Promise(() => {});
  });
  await sendCommand(home, { type: "show" });
  const { address, secret } = await invitation();
  connect(address).end(`${secret}{"type":"do","text":"wait"}\n`);
  await expect.poll(() => signals.map(({ aborted }) => aborted)).toEqual([false, true]);
});

test("the sender hears of an engine that fails or quits", async () => {
  const server = await serve(async ({ type }) => {
    if (type === "show") throw new Error("No luck.");
    await server.close();
    return {};
  });
  expect(await sendCommand(home, { type: "show" })).toEqual({ outcome: "failed", summary: "No luck." });
  await expect(sendCommand(home, { type: "stop" })).rejects.toThrow("Sayso quit before it answered");
});
