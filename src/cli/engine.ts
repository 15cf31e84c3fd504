import { once } from "node:events";
import { messageOf, PlainError } from "../core/errors.ts";
import type { Event } from "../core/events.ts";
import { type Command, type Reply, sendCommand, serveCommands } from "../link/commands.ts";
import { homeFolder } from "../store/folders.ts";
import { updateLaunchers } from "../store/launchers.ts";
import { log } from "../store/log.ts";
import { type Parts, startParts } from "./parts.ts";

type Options = Readonly<{ json?: boolean; terminal?: boolean }>;

/** A part that takes longer than this to close is left to end with the process. */
const longestQuitMs = 15_000;

/** Runs Sayso until it is told to quit. */
export async function runEngine(options: Options): Promise<void> {
  const quitting = new AbortController();
  const quit = (problem?: string) => quitting.abort(problem && new PlainError(problem));
  const hasQuit = once(quitting.signal, "abort");
  void hasQuit.then(() => setTimeout(() => process.exit(), longestQuitMs).unref());
  // Not `once`: libraries that tidy up on a signal raise it again, which would end the process before it has closed.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => quit());

  const tell = (event: Event) => {
    print(event, options);
    void log(event);
  };
  let starting: Promise<Parts> | undefined;
  const start = () => (starting ??= startParts(tell, quit));
  const server = await serveCommands(homeFolder(), async (command, signal) => obey(await start(), command, signal));
  if (!server) {
    if (process.connected) return process.disconnect?.();
    await sendCommand(homeFolder(), { type: "show" });
    return console.error("Sayso is already running.");
  }

  try {
    const parts = await start();
    void updateLaunchers().catch((error) =>
      tell({ type: "problem", text: `Sayso is not in the app menu: ${messageOf(error)}` }),
    );
    const running = parts.ready.then(() => {
      if (process.connected) process.disconnect?.();
      if (options.terminal === false) parts.overlay.reveal();
      return hasQuit;
    });
    await Promise.race([running, hasQuit]).finally(parts.close);
    if (quitting.signal.reason instanceof PlainError) throw quitting.signal.reason;
  } catch (error) {
    // `sayso do` started this process, and cannot see its output.
    if (process.connected) process.send?.(messageOf(error));
    await log({ type: "problem", text: messageOf(error) });
    throw error;
  } finally {
    await server.close();
    if (process.connected) process.disconnect?.();
  }
}

async function obey({ assistant, overlay, ready }: Parts, command: Command, signal: AbortSignal): Promise<Reply> {
  if (command.type === "do") return ready.then(() => assistant.request({ text: command.text, via: "typed" }, signal));
  if (command.type === "stop") assistant.stop();
  else overlay.reveal();
  return {};
}

function print(event: Event, { json }: Options): void {
  if (json) console.log(JSON.stringify({ ...event, at: Date.now() }));
  // What is heard and typed is private, and this output may go to the system's log.
  else if (event.type === "ready") console.log("Sayso is ready. Press Ctrl+C to quit.");
  if (event.type === "problem") console.error(event.text);
}
