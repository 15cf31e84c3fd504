import { setTimeout as sleep } from "node:timers/promises";
import type { Chord } from "../../core/chord.ts";
import { PlainError } from "../../core/errors.ts";
import type { Point } from "../../core/geometry.ts";
import type { Click, MouseButton } from "../desktop.ts";
import { dragPath } from "../gestures.ts";
import { ownInputMark } from "../native/ffi.ts";
import { win } from "./constants.ts";
import {
  buttonEvents,
  chordEvents,
  type KeyEvent,
  type Layout,
  type MouseEvent,
  moveEvent,
  textEvents,
  wheelEvents,
} from "./input-events.ts";
import { wholeDesktop } from "./screen.ts";
import { structs } from "./structs.ts";
import { user32 } from "./user32.ts";

const longestBatch = 32;
const clicksApartMs = 20;

/** One call, which Windows does not interleave with other input. It waits on every program's hooks, so not on this thread. */
async function send(events: readonly (KeyEvent | MouseEvent)[]): Promise<void> {
  const marked = { time: 0, dwExtraInfo: ownInputMark };
  const inputs = events.map((event) =>
    "wVk" in event
      ? { type: win.INPUT_KEYBOARD, u: { ki: { ...event, ...marked } } }
      : { type: win.INPUT_MOUSE, u: { mi: { dx: 0, dy: 0, mouseData: 0, ...event, ...marked } } },
  );
  const sent = await new Promise((resolve) =>
    user32.SendInput.async(inputs.length, inputs, structs.INPUT.size, (_: unknown, count: number) => resolve(count)),
  );
  if (sent !== inputs.length)
    throw new PlainError("Windows blocked my input. Close any sign-in or permission prompt, then try again.");
}

const moveTo = (point: Point) => moveEvent(point, wholeDesktop());
const button = (name: MouseButton) => buttonEvents(name, user32.GetSystemMetrics(win.SM_SWAPBUTTON) !== 0);

export const move = (point: Point) => send([moveTo(point)]);
export const scroll = (point: Point, notches: Point) => send([moveTo(point), ...wheelEvents(notches)]);

/** Chromium takes two presses with the same time for one, and the clock of input ticks about every 16 ms. */
export async function click(point: Point, { button: name, count, holding }: Click, signal: AbortSignal): Promise<void> {
  const key = holding ? chordEvents({ modifiers: [], key: holding }, currentLayout()) : [];
  for (let done = 0; done < count; done++) {
    if (done > 0) await sleep(clicksApartMs, undefined, { signal });
    await send([moveTo(point), ...key.slice(0, 1), ...button(name), ...key.slice(1)]);
  }
}

export function drag(from: Point, to: Point): Promise<void> {
  const [down, up] = button("left");
  return send([moveTo(from), down, ...dragPath(from, to).map(moveTo), up]);
}

/** Only the program that sent the last input may bring a window to the front. */
export const sendNothing = () => send([{ dwFlags: 0 }]);

function currentLayout(): Layout {
  const layout = user32.GetKeyboardLayout(user32.GetWindowThreadProcessId(user32.GetForegroundWindow(), null));
  return {
    scan: (unit) => user32.VkKeyScanExW(unit, layout),
    scanCodeOf: (key) => user32.MapVirtualKeyExW(key, win.MAPVK_VK_TO_VSC, layout),
  };
}

export const press = (chord: Chord) => send(chordEvents(chord, currentLayout()));

export async function type(text: string, signal: AbortSignal): Promise<void> {
  for (const characters = [...text]; characters.length > 0;) {
    signal.throwIfAborted();
    await send(textEvents(characters.splice(0, longestBatch).join("")));
  }
}
