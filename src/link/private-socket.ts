import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm, stat } from "node:fs/promises";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod";

/** All that it takes to reach a private socket. Whoever holds it is trusted. */
export const invitationSchema = z.object({ address: z.string(), secret: z.string() });
export type Invitation = Readonly<z.infer<typeof invitationSchema>>;

export interface PrivateServer {
  readonly invitation: Invitation;
  /** Owner-only, and removed with the server. */
  readonly folder: string;
  /** Stops listening, and ends each connection once what was written to it has gone out. */
  close(): Promise<void>;
}

const onWindows = process.platform === "win32";
const secretWaitMs = 10_000;
/** A Unix socket's whole path must fit in about 100 bytes. */
const maxParentBytes = 75;

/** Listens at a new address, and hands on only the connections that open with its secret. */
export async function listenPrivately(onSocket: (socket: Socket) => void): Promise<PrivateServer> {
  const { XDG_RUNTIME_DIR } = process.env;
  const fits = (parent: string) => onWindows || Buffer.byteLength(parent) <= maxParentBytes;
  const makeIn = (parent: string) => mkdtemp(join(fits(parent) ? parent : "/tmp", "sayso-"));
  // After `su`, the variable still names the other user's folder.
  const folder = await makeIn(XDG_RUNTIME_DIR || tmpdir()).catch(() => makeIn(tmpdir()));
  const address = onWindows ? `\\\\.\\pipe\\sayso-${randomBytes(16).toString("hex")}` : join(folder, "socket");
  const secret = randomBytes(32).toString("hex");
  const sockets = new Set<Socket>();

  const server = createServer((socket) => {
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket));
    socket.on("error", () => {});
    admit(socket, Buffer.from(secret), () => onSocket(socket));
  });
  await once(server.listen(address), "listening");

  return {
    invitation: { address, secret },
    folder,
    async close() {
      server.close();
      for (const socket of sockets) socket.destroySoon();
      await rm(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

function admit(socket: Socket, secret: Buffer, onAdmitted: () => void): void {
  socket.setTimeout(secretWaitMs, () => socket.destroy());
  socket.on("readable", function check() {
    const offered: Buffer | null = socket.read(secret.length);
    if (!offered) return;
    socket.off("readable", check).setTimeout(0);
    if (offered.length === secret.length && timingSafeEqual(offered, secret)) onAdmitted();
    else socket.destroy();
  });
}

/** Gives `undefined` if nothing of this user's listens there. */
export async function dial({ address, secret }: Invitation): Promise<Socket | undefined> {
  try {
    // Once a crashed engine's folder has been cleared away, another user could take its name.
    if (!onWindows && (await stat(address)).uid !== process.getuid?.()) return undefined;
    const socket = connect(address);
    await once(socket, "connect");
    socket.on("error", () => {}).write(secret);
    return socket;
  } catch {
    return undefined;
  }
}
