import { createInterface } from "node:readline";
import { end } from "../../tests/desk/processes.ts";
import { privacy } from "./install.ts";

/** Starts a program that takes a line of JSON at a time, and answers in the same way. */
export function startTalking(host, command: string, args: string[]) {
  const child = host.spawn(command, args, { stdio: "pipe", env: privacy });
  let complaints = "";
  child.stderr.on("data", (chunk) => (complaints += chunk));
  for (const source of [child, child.stdin]) source.on("error", ({ message }) => (complaints += message));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    send: (message) => child.stdin.write(`${JSON.stringify(message)}\n`),
    async receive() {
      const watchdog = setTimeout(() => end(child), 60_000);
      const { done, value } = await lines.next();
      clearTimeout(watchdog);
      if (done) throw new Error("It ended, or did not answer in a minute.", { cause: complaints });
      return JSON.parse(value);
    },
    close: () => end(child),
  };
}

/** Starts a Model Context Protocol server, which is how a model's host uses these peers. */
export async function startMcp(desk, command: string, args: string[]) {
  const { send, receive, close } = startTalking(desk, command, args);
  let id = 0;
  async function request(method: string, params: object) {
    send({ jsonrpc: "2.0", id: ++id, method, params });
    let reply;
    while (reply?.id !== id) reply = await receive();
    if (reply.error || reply.result.isError) throw new Error(reply.error?.message ?? reply.result.content[0].text);
    return reply.result;
  }
  const clientInfo = { name: "sayso-bench", version: "1" };
  await request("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
  send({ jsonrpc: "2.0", method: "notifications/initialized" });
  return { use: (name: string, given: object) => request("tools/call", { name, arguments: given }), close };
}
