import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { PlainError } from "../core/errors.ts";
import { succeeded } from "../core/events.ts";
import { requireWithinLimit } from "../core/request-limit.ts";
import { type Command, type Reply, sendCommand } from "../link/commands.ts";
import { homeFolder } from "../store/folders.ts";

// Commands for the engine that runs in another process.

export async function request(text: string, { json }: Readonly<{ json?: boolean }>): Promise<void> {
  requireWithinLimit(text);
  const command: Command = { type: "do", text };
  const reply = (await sendCommand(homeFolder(), command)) ?? (await startAndSend(command));
  console.log(json ? JSON.stringify(reply) : reply.summary);
  if (!succeeded(reply.outcome)) process.exitCode = 1;
}

export async function stop(): Promise<void> {
  console.log((await sendCommand(homeFolder(), { type: "stop" })) ? "Stopped." : "Sayso is not running.");
}

async function startAndSend(command: Command): Promise<Reply> {
  const engine = spawn(process.execPath, [createRequire(import.meta.url).resolve("#dist/sayso.js")], {
    detached: true,
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    windowsHide: true,
  });
  // The engine sends nothing but the reason why it cannot start, and lets go once it has started.
  let problem = "Sayso could not start. Run sayso to see why.";
  engine.on("message", (message) => {
    problem = String(message);
  });
  await once(engine, "disconnect");
  engine.unref();
  const reply = await sendCommand(homeFolder(), command);
  if (!reply) throw new PlainError(problem);
  return reply;
}
