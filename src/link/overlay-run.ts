import type { Socket } from "node:net";
import { PlainError } from "../core/errors.ts";
import { type Channel, openChannel } from "./channel.ts";
import { explainDeath, spawnOverlay } from "./electron.ts";
import { type Launch, type News, newsSchema, type Order, orderSchema } from "./overlay-messages.ts";
import { listenPrivately } from "./private-socket.ts";

/** One life of the overlay's process. */
export interface OverlayRun extends Channel<Order> {
  readonly pid: number | undefined;
  /** Resolves, with a sentence on why, once the process has gone and its files are removed. */
  readonly ended: Promise<string>;
  /** The overlay exits when its socket closes; this also ends one that is frozen. */
  end(): void;
}

const startLimitMs = 60_000;
const exitLimitMs = 1000;
const keptOutputLength = 4000;

/** Resolves once the overlay takes orders. */
export async function runOverlay(
  electron: string,
  role: Launch["role"],
  onNews: (news: Exclude<News, { type: "up" }>) => void,
): Promise<OverlayRun> {
  let link: Socket | undefined;
  const { promise: up, resolve: onUp } = Promise.withResolvers<Channel<Order>>();
  const server = await listenPrivately((socket) => {
    if (link) return socket.destroy();
    link = socket.once("close", end);
    const channel = openChannel(socket, { incoming: newsSchema, outgoing: orderSchema }, (news) =>
      news.type === "up" ? onUp(channel) : onNews(news),
    );
  });

  const child = spawnOverlay(electron, { invitation: server.invitation, folder: server.folder, role });
  let output = "";
  child.stderr.setEncoding("utf8").on("data", (text) => {
    output = (output + text).slice(-keptOutputLength);
  });
  const ended = new Promise<string>((resolve) => {
    child.once("error", (error) => resolve(error.message)).once("exit", () => resolve(""));
  }).then(async (spawnFault) => {
    await server.close().catch(() => {}); // Chromium's helpers may still be writing in the folder.
    child.stderr.destroy();
    return explainDeath(spawnFault + output);
  });

  function end() {
    link?.destroy();
    setTimeout(() => child.kill("SIGKILL"), exitLimitMs).unref();
  }

  const tooSlow = setTimeout(end, startLimitMs);
  const started = await Promise.race([up, ended]);
  clearTimeout(tooSlow);
  if (typeof started === "string") throw new PlainError(started, { cause: output });
  return { pid: child.pid, send: started.send, ended, end };
}
