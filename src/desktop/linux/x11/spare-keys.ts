import { setTimeout as sleep } from "node:timers/promises";
import { PlainError } from "../../../core/errors.ts";
import { type Keymap, spareKeycodes } from "./keymap.ts";
import { unlessGone, type XServer } from "./server.ts";

/** Every program on the display reloads the keymap for each change to it. */
const mostBorrowed = 8;
const pingTimeoutMs = 5000;
const graceWithoutPingMs = 150;

/**
 * Keycodes that the layout leaves empty, lent to symbols that it lacks. An app looks a key up only when it gets round
 * to it, so a keycode keeps its symbol until the app has read it.
 */
export class SpareKeys {
  readonly #borrowed = new Map<number, number>();
  readonly #unread = new Set<number>();
  readonly #readers = new Set<number>();
  #pings = 0;
  private readonly server: XServer;

  constructor(server: XServer) {
    this.server = server;
  }

  get anyBorrowed(): boolean {
    return this.#borrowed.size > 0;
  }

  /** Puts the symbol on a key, in `keymap` too. Does nothing while every borrowed key is still unread. */
  borrow(keymap: Keymap, keysym: number): void {
    this.#forgetReplaced(keymap);
    const fresh = this.#borrowed.size < mostBorrowed ? spareKeycodes(keymap)[0] : undefined;
    const keycode = fresh ?? [...this.#borrowed.keys()].find((borrowed) => !this.#unread.has(borrowed));
    if (keycode === undefined) {
      if (this.anyBorrowed) return;
      throw new PlainError("This keyboard layout has no free key for that character. Try another layout.");
    }
    // Named twice, or the server would pair a capital with its small letter.
    this.server.client.ChangeKeyboardMapping(keycode, 2, [keysym, keysym]);
    keymap.set(keycode, [keysym, keysym, keysym, keysym]);
    this.#borrowed.set(keycode, keysym);
  }

  noteSent(keycode: number, focus: number): void {
    if (!this.#borrowed.has(keycode)) return;
    this.#unread.add(keycode);
    this.#readers.add(focus);
  }

  async waitUntilRead(signal: AbortSignal): Promise<void> {
    const answers = await Promise.all([...this.#readers].map((focus) => this.#caughtUp(focus, signal)));
    this.#readers.clear();
    this.#unread.clear();
    if (answers.includes(false)) throw new PlainError("The app isn't taking what I type. Wait for it, then try again.");
  }

  giveBack(keymap: Keymap): void {
    this.#forgetReplaced(keymap);
    for (const keycode of this.#borrowed.keys()) this.server.client.ChangeKeyboardMapping(keycode, 1, [0]);
    this.#borrowed.clear();
  }

  /** Loading a layout wipes what was borrowed, and may give the keycode a meaning of its own. */
  #forgetReplaced(keymap: Keymap): void {
    for (const [keycode, keysym] of this.#borrowed) {
      if (keymap.get(keycode)?.[0] !== keysym) this.#borrowed.delete(keycode);
    }
  }

  /** An app answers a ping in turn, after the keys that came before it. */
  async #caughtUp(focus: number, signal: AbortSignal): Promise<boolean> {
    const { server } = this;
    const { WM_PROTOCOLS, _NET_WM_PING } = server.atoms;
    const lineage = (await server.lineage(focus).catch(unlessGone)) ?? [];
    const protocols = await Promise.all(lineage.map((id) => server.numbers(id, "WM_PROTOCOLS").catch(unlessGone)));
    const window = lineage.find((_, index) => protocols[index]?.includes(_NET_WM_PING));
    if (window === undefined) return sleep(graceWithoutPingMs, true, { signal });

    const stamp = ++this.#pings;
    server.listenToRoot();
    server.client.SendClientMessage(window, window, WM_PROTOCOLS, 32, [_NET_WM_PING, stamp, window], 0);
    const answered = await server.events.next(
      pingTimeoutMs,
      signal,
      ({ message_type, data }) => message_type === WM_PROTOCOLS && data?.[0] === _NET_WM_PING && data[1] === stamp,
    );
    return answered || !(await server.tree(window).catch(unlessGone));
  }
}
