import { promisify } from "node:util";
import { powerMonitor } from "electron";
import x11, { type Setup } from "x11";

declare module "x11" {
  interface Client {
    RaiseWindow(window: number): void;
  }
}

/** Also keeps a contest with another program that wants the top from taking the processor. */
const settleMs = 30;
const whileLockedMs = 500;

/**
 * Keeps windows above all others on X11. Electron can only ask the window manager to raise a window, and that ignores
 * those it does not manage, so this goes to the server itself.
 */
export class X11Stacking {
  #connection: Promise<Setup> | undefined;
  #windows: readonly number[] = [];
  #due: NodeJS.Timeout | undefined;

  /** Takes the windows that are up, lowest first, and resolves once they are on top. */
  async keep(windows: readonly number[]): Promise<void> {
    this.#windows = windows;
    if (windows.length === 0) return;
    this.#connection ??= this.#connect();
    const setup = await this.#connection;
    const stack = async () => (await promisify(setup.client.QueryTree).call(setup.client, rootOf(setup))).children;
    const isOnTop = String((await stack()).slice(-windows.length)) === String(windows);
    if (isOnTop) return;
    // Nothing goes over a lock screen or a screen saver.
    if (powerMonitor.getSystemIdleState(1) === "locked") return this.#checkAfter(whileLockedMs);
    for (const window of windows) setup.client.RaiseWindow(window);
    await stack();
  }

  #checkAfter(ms: number): void {
    if (this.#due || this.#windows.length === 0) return;
    this.#due = setTimeout(() => {
      this.#due = undefined;
      void this.keep(this.#windows);
    }, ms);
  }

  async #connect(): Promise<Setup> {
    const setup = await promisify(x11.createClient)({ shm: false });
    setup.client.ChangeWindowAttributes(rootOf(setup), { eventMask: x11.eventMask.SubstructureNotify });
    setup.client.on("event", () => this.#checkAfter(settleMs));
    return setup;
  }
}

const rootOf = ({ client, screen }: Setup) => screen[Number(client.screenNum)]?.root ?? 0;
