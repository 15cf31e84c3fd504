import type { Chord, Modifier } from "../../../core/chord.ts";
import { missingKey } from "../../faults.ts";
import { findStroke, type Keymap, keysymOfCharacter, keysymOfKey, type Stroke } from "./keymap.ts";
import type { XServer } from "./server.ts";
import { SpareKeys } from "./spare-keys.ts";

type Locks = Readonly<{ lockedMods: number; lockedGroup: number }>;

const shiftAndCapsLock = 0b11;
const allMapParts = 0xff;
const longestBatch = 64;
const giveBackAfterMs = 1000;

/** Types with the layout's own keys, and borrows a spare one for any other symbol. */
export class Keyboard {
  readonly #spares: SpareKeys;
  #queue: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;
  #keymap: Promise<Keymap> | undefined;
  private readonly server: XServer;

  constructor(server: XServer) {
    this.server = server;
    this.#spares = new SpareKeys(server);
    const { xkb } = server.extensions;
    const keymapEvents = xkb.EventType.NewKeyboardNotify | xkb.EventType.MapNotify;
    xkb.SelectEvents(xkb.UseCoreKbd, keymapEvents, 0, keymapEvents, allMapParts, allMapParts);
    server.events.add(({ xkbType }) => {
      if (xkbType !== undefined) this.#keymap = undefined;
    });
  }

  type(text: string, signal: AbortSignal): Promise<void> {
    return this.#send([], Array.from(text, keysymOfCharacter), signal);
  }

  press({ modifiers, key }: Chord, signal: AbortSignal): Promise<void> {
    return this.#send(modifiers.map(keysymOfKey), [keysymOfKey(key)], signal);
  }

  async keycodeOf(modifier: Modifier): Promise<number> {
    return modifierKey(await this.#currentKeymap(), keysymOfKey(modifier), 0);
  }

  giveBack(): Promise<void> {
    clearTimeout(this.#idle);
    return this.#inTurn(async () => {
      if (!this.#spares.anyBorrowed) return;
      await this.#spares.waitUntilRead(new AbortController().signal);
      this.#spares.giveBack(await this.#currentKeymap());
      await this.server.focus();
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const turn = this.#queue.then(work);
    this.#queue = turn.catch(() => {});
    return turn;
  }

  #send(held: readonly number[], keysyms: readonly number[], signal: AbortSignal): Promise<void> {
    return this.#inTurn(async () => {
      try {
        for (let sent = 0; sent < keysyms.length;) {
          const count = await this.#sendBatch(held, keysyms.slice(sent, sent + longestBatch), signal);
          if (count === 0) await this.#spares.waitUntilRead(signal);
          sent += count;
        }
      } finally {
        clearTimeout(this.#idle);
        // Giving back fails only when the display is gone, and its keymap with it.
        if (this.#spares.anyBorrowed) this.#idle = setTimeout(() => this.giveBack().catch(() => {}), giveBackAfterMs);
      }
    });
  }

  /** Sends as many of the symbols as there are keys for, and says how many that was. */
  async #sendBatch(held: readonly number[], keysyms: readonly number[], signal: AbortSignal): Promise<number> {
    signal.throwIfAborted();
    const { xkb } = this.server.extensions;
    const [keymap, locks, focus] = await Promise.all([
      this.#currentKeymap(),
      this.server.ask<Locks>((reply) => xkb.GetState(xkb.UseCoreKbd, reply)),
      this.server.focus(),
    ]);
    signal.throwIfAborted();

    const find = (keysym: number) => findStroke(keymap, keysym, locks.lockedGroup);
    const shift = modifierKey(keymap, keysymOfKey("shift"), locks.lockedGroup);
    const heldKeys = held.map((keysym) => modifierKey(keymap, keysym, locks.lockedGroup));
    const strokes: Stroke[] = [];
    for (const keysym of keysyms) {
      if (!find(keysym)) this.#spares.borrow(keymap, keysym);
      const stroke = find(keysym);
      if (!stroke) break;
      this.#spares.noteSent(stroke.keycode, focus);
      strokes.push(stroke);
    }

    const suspended = keysyms[0] === keysymOfKey("capslock") ? 0 : locks.lockedMods & shiftAndCapsLock;
    await this.server.inject(() => {
      let group = locks.lockedGroup;
      const lock = (mods: number, nextGroup: number) => {
        xkb.LatchLockState(xkb.UseCoreKbd, suspended, mods, true, nextGroup, 0, 0, false, 0);
        group = nextGroup;
      };
      if (suspended) lock(0, group);
      for (const stroke of strokes) {
        if (stroke.group !== group) lock(0, stroke.group);
        this.#tap(new Set([...heldKeys, ...(stroke.shifted ? [shift] : []), stroke.keycode]));
      }
      // A chord such as Alt+Shift may itself have switched the layout.
      if (suspended || group !== locks.lockedGroup || held.length > 1) lock(suspended, locks.lockedGroup);
    });
    return strokes.length;
  }

  #tap(keycodes: ReadonlySet<number>): void {
    const { xtest } = this.server.extensions;
    for (const keycode of keycodes) xtest.FakeInput(xtest.KeyPress, keycode, 0, 0, 0, 0);
    for (const keycode of [...keycodes].reverse()) xtest.FakeInput(xtest.KeyRelease, keycode, 0, 0, 0, 0);
  }

  /** It is read again only after the server has reported a change. */
  async #currentKeymap(): Promise<Keymap> {
    const { server } = this;
    const { xtest } = server.extensions;
    // The server shows the layout of the keyboard that was used last. Releasing a key that is up selects the injected one.
    await server.inject(() => xtest.FakeInput(xtest.KeyRelease, server.setup.min_keycode, 0, 0, 0, 0));
    this.#keymap ??= readKeymap(server);
    return this.#keymap;
  }
}

function modifierKey(keymap: Keymap, keysym: number, group: number): number {
  const stroke = findStroke(keymap, keysym, group);
  if (!stroke) throw missingKey();
  return stroke.keycode;
}

async function readKeymap(server: XServer): Promise<Keymap> {
  const { min_keycode: first, max_keycode: last } = server.setup;
  const rows = await server.ask<number[][]>((reply) =>
    server.client.GetKeyboardMapping(first, last - first + 1, reply),
  );
  return new Map(rows.map((keysyms, index) => [first + index, keysyms]));
}
