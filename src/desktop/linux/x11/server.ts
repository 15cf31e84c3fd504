import { existsSync } from "node:fs";
import x11, { type Client, type Extensions, type Reply, type Setup, type XEvent } from "x11";
import { PlainError } from "../../../core/errors.ts";
import { Listeners } from "../../waiting.ts";

// biome-ignore format: a table
const atomNames = [
  "RESOURCE_MANAGER", "WM_CHANGE_STATE", "WM_CLASS", "WM_NAME", "WM_PROTOCOLS", "WM_TRANSIENT_FOR",
  "_GTK_FRAME_EXTENTS", "_NET_ACTIVE_WINDOW", "_NET_CLIENT_LIST", "_NET_CLOSE_WINDOW", "_NET_CURRENT_DESKTOP",
  "_NET_FRAME_EXTENTS", "_NET_MOVERESIZE_WINDOW", "_NET_WM_NAME", "_NET_WM_PING", "_NET_WORKAREA",
  "_NET_WM_STATE", "_NET_WM_STATE_FULLSCREEN", "_NET_WM_STATE_HIDDEN", "_NET_WM_STATE_MAXIMIZED_HORZ",
  "_NET_WM_STATE_MAXIMIZED_VERT", "_NET_WM_WINDOW_TYPE", "_NET_WM_WINDOW_TYPE_DESKTOP", "_NET_WM_WINDOW_TYPE_DIALOG",
  "_NET_WM_WINDOW_TYPE_DOCK", "_NET_WM_WINDOW_TYPE_TOOLTIP",
] as const;
export type AtomName = (typeof atomNames)[number];

const extensionNames = ["xtest", "xinput", "xkb", "res", "xinerama"] as const;
const longestPropertyWords = 1 << 16;
const lostMessage = "The connection to the display was lost. Start Sayso again.";

/** The server refused a request, nearly always because its window has just closed. */
class RequestError extends Error {}

export function unlessGone(error: unknown): undefined {
  if (error instanceof RequestError) return undefined;
  throw error;
}

/** One connection to the X server. The requests made in one tick leave in one write. */
export class XServer {
  readonly events = new Listeners<XEvent>();
  readonly lost = new Listeners<string>();
  readonly client: Client;
  readonly root: number;
  readonly atoms = {} as Record<AtomName, number>;
  readonly extensions = {} as Extensions;
  readonly #waiting = new Set<(error: Error) => void>();
  readonly #ownInput = new Set<Readonly<{ first: number; last: number }>>();
  #ended = false;

  static async connect(display: string): Promise<XServer> {
    // Given a local display that is not there, the library would go on to try a network port.
    const local = /^:(\d+)/.exec(display);
    if (local && !existsSync(`/tmp/.X11-unix/X${local[1]}`)) throw new Error(`Display ${display} has no socket.`);
    const bufferRequests = { maxSize: 1 << 20, maxDelay: Number.POSITIVE_INFINITY, flushOnReply: false };
    const setup = await new Promise<Setup>((resolve, reject) => {
      const ready: Reply<Setup> = (error, value) => (error ? reject(error) : resolve(value));
      // This listener stays, and swallows the errors of requests without a reply whose window has closed.
      x11.createClient({ display, bufferRequests, shm: false }, ready).on("error", reject);
    });
    const server = new XServer(setup);
    await server.#load().catch((error) => {
      server.close();
      throw error;
    });
    return server;
  }

  readonly setup: Setup;

  private constructor(setup: Setup) {
    this.setup = setup;
    this.client = setup.client;
    this.client.atoms = {}; // The library would share one table among connections to different servers.
    this.root = setup.screen[Number(this.client.screenNum)]?.root ?? 0;
    this.client.on("event", (event: XEvent) => this.events.emit(event));
    this.client.stream.on("close", () => {
      if (!this.#ended) this.lost.emit(lostMessage);
      this.#ended = true;
      for (const reject of this.#waiting) reject(new PlainError(lostMessage));
    });
  }

  async #load(): Promise<void> {
    await Promise.all([
      ...atomNames.map(async (name) => {
        this.atoms[name] = await this.ask<number>((reply) => this.client.InternAtom(false, name, reply));
      }),
      ...extensionNames.map(async <Name extends keyof Extensions>(name: Name) => {
        this.extensions[name] = await this.ask<Extensions[Name]>((reply) => this.client.require(name, reply));
      }),
    ]);
  }

  ask<T>(request: (reply: Reply<T>) => void): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw new PlainError(lostMessage);
      this.#waiting.add(reject);
      request((error, value) => {
        this.#waiting.delete(reject);
        if (error) reject(new RequestError(error.message));
        else resolve(value);
        return true;
      });
    });
  }

  /** Also a barrier: by its reply, every earlier request has been carried out and every earlier event delivered. */
  async focus(): Promise<number> {
    return (await this.ask<{ focus: number }>((reply) => this.client.GetInputFocus(reply))).focus;
  }

  async bytes(window: number, name: AtomName): Promise<Buffer> {
    const { data } = await this.ask<{ data: Buffer }>((reply) =>
      this.client.GetProperty(0, window, this.atoms[name], 0, 0, longestPropertyWords, reply),
    );
    return data;
  }

  async numbers(window: number, name: AtomName): Promise<number[]> {
    const data = await this.bytes(window, name);
    return Array.from({ length: data.length >> 2 }, (_, index) => data.readInt32LE(index * 4));
  }

  async isXwayland(): Promise<boolean> {
    const { present } = await this.ask<{ present: number }>((reply) => this.client.QueryExtension("XWAYLAND", reply));
    return Boolean(present);
  }

  /** Asks for news of top-level windows. Answers to pings come the same way. */
  listenToRoot(): void {
    const { SubstructureNotify, PropertyChange } = x11.eventMask;
    this.client.ChangeWindowAttributes(this.root, { eventMask: SubstructureNotify | PropertyChange });
  }

  tree(window: number): Promise<{ parent: number; children: number[] }> {
    return this.ask((reply) => this.client.QueryTree(window, reply));
  }

  /** The window and its ancestors, up to the root's child. */
  async lineage(window: number): Promise<number[]> {
    const { parent } = await this.tree(window);
    return parent === this.root || parent === 0 ? [window] : [window, ...(await this.lineage(parent))];
  }

  /** Sends the input that `write` queues as one batch, and resolves when the server has taken it. */
  async inject(write: () => void): Promise<void> {
    if (this.#ended) throw new PlainError(lostMessage);
    const first = this.client.seq_num + 1;
    write();
    const batch = { first, last: this.client.seq_num };
    this.#ownInput.add(batch);
    await this.focus().finally(() => this.#ownInput.delete(batch));
  }

  /** All injected input comes from one device, but an event is numbered with the request that was being carried out. */
  isOwn({ seq }: XEvent): boolean {
    return [...this.#ownInput].some(({ first, last }) => seq >= first && seq <= last);
  }

  close(): void {
    if (!this.#ended) this.client.terminate();
    this.#ended = true;
  }
}
