import { mkdir, readFile, rm } from "node:fs/promises";
import type { Socket } from "node:net";
import { join } from "node:path";
import * as z from "zod";
import { messageOf, PlainError } from "../core/errors.ts";
import { outcomes } from "../core/events.ts";
import { openChannel } from "./channel.ts";
import { dial, invitationSchema, listenPrivately } from "./private-socket.ts";

// None of these can answer a card.
const commandSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("do"), text: z.string() }),
  z.strictObject({ type: z.literal("stop") }),
  z.strictObject({ type: z.literal("show") }),
]);
const replySchema = z.object({ outcome: z.enum(outcomes).optional(), summary: z.string().optional() });

export type Command = Readonly<z.infer<typeof commandSchema>>;
export type Reply = Readonly<z.infer<typeof replySchema>>;
/** `signal` aborts if the sender goes away before the reply. */
export type CommandHandler = (command: Command, signal: AbortSignal) => Promise<Reply>;

/** Names the running engine's socket, which cannot lie in the home folder itself: that path may be too long. */
const invitationFile = (home: string) => join(home, "engine.json");

/** Makes this process the engine of `home`. Gives `undefined` if another one is. */
export async function serveCommands(
  home: string,
  handle: CommandHandler,
): Promise<{ close(): Promise<void> } | undefined> {
  // Loaded here so that `sayso stop` starts without them.
  const [{ lock }, { writeFile }] = await Promise.all([import("proper-lockfile"), import("atomically")]);
  const file = invitationFile(home);
  await mkdir(home, { recursive: true, mode: 0o700 });
  const unlock = await lock(file, { realpath: false, retries: { retries: 300, factor: 1, minTimeout: 50 } });
  try {
    const running = await dialEngine(home);
    running?.destroy();
    if (running) return undefined;

    const server = await listenPrivately((socket) => answer(socket, handle));
    await writeFile(file, JSON.stringify(server.invitation), { mode: 0o600, fsync: false }).catch(async (error) => {
      await server.close();
      throw error;
    });
    return {
      async close() {
        await rm(file, { force: true }); // First: once the socket is gone, the file may be a new engine's.
        await server.close();
      },
    };
  } finally {
    await unlock();
  }
}

function answer(socket: Socket, handle: CommandHandler): void {
  const abandoned = new AbortController();
  const abandon = () => abandoned.abort();
  socket.once("close", abandon);
  const channel = openChannel(socket, { incoming: commandSchema, outgoing: replySchema }, async (command) => {
    const reply = await handle(command, abandoned.signal).catch(
      (error): Reply => ({ outcome: "failed", summary: messageOf(error) }),
    );
    socket.off("close", abandon);
    channel.send(reply);
  });
}

/** Gives `undefined` if no engine runs for `home`. */
export async function sendCommand(home: string, command: Command): Promise<Reply | undefined> {
  const socket = await dialEngine(home);
  if (!socket) return undefined;
  return new Promise<Reply>((resolve, reject) => {
    socket.once("close", () => reject(new PlainError("Sayso quit before it answered. Start it and try again.")));
    openChannel(socket, { incoming: replySchema, outgoing: commandSchema }, resolve).send(command);
  }).finally(() => socket.destroy());
}

const dialEngine = (home: string): Promise<Socket | undefined> =>
  readFile(invitationFile(home), "utf8")
    .then((text) => dial(invitationSchema.parse(JSON.parse(text))))
    .catch(() => undefined);
