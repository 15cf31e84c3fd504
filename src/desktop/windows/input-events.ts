import type { Chord, Modifier, NamedKey } from "../../core/chord.ts";
import type { Point, Rect } from "../../core/geometry.ts";
import type { MouseButton } from "../desktop.ts";
import { missingKey } from "../faults.ts";
import { win } from "./constants.ts";

// What to hand to SendInput, worked out without Windows.

export type MouseEvent = Readonly<{ dwFlags: number; dx?: number; dy?: number; mouseData?: number }>;
export type KeyEvent = Readonly<{ dwFlags: number; wVk: number; wScan: number }>;

/** `scan` is `VkKeyScanEx`: a character's key in the low byte and its modifiers in the high, or -1. */
export type Layout = Readonly<{ scan(unit: number): number; scanCodeOf(key: number): number }>;

// biome-ignore format: a table
const virtualKeys: Readonly<Record<string, number>> = {
  ctrl: win.VK_CONTROL, alt: win.VK_MENU, shift: win.VK_SHIFT, super: win.VK_LWIN, enter: win.VK_RETURN, tab: win.VK_TAB,
  space: win.VK_SPACE, escape: win.VK_ESCAPE, backspace: win.VK_BACK, delete: win.VK_DELETE, insert: win.VK_INSERT,
  menu: win.VK_APPS, printscreen: win.VK_SNAPSHOT, capslock: win.VK_CAPITAL, up: win.VK_UP, down: win.VK_DOWN,
  left: win.VK_LEFT, right: win.VK_RIGHT, home: win.VK_HOME, end: win.VK_END, pageup: win.VK_PRIOR, pagedown: win.VK_NEXT,
} satisfies Record<Exclude<NamedKey, `f${number}`> | Modifier, number>;

/** Without the extended flag these are the number pad's keys, and Shift with an arrow would not select. */
const extendedKeys = "super delete insert menu printscreen up down left right home end pageup pagedown"
  .split(" ")
  .map((key) => virtualKeys[key]);

function keysOf(key: string, held: boolean, layout: Layout): number[] | undefined {
  const named = /^f\d+$/.test(key) ? win.VK_F1 + Number(key.slice(1)) - 1 : virtualKeys[key];
  if (named) return [named];
  const scanned = key.length === 1 ? layout.scan(key.charCodeAt(0)) : -1;
  // Shortcuts name the Latin letters also under a layout that has none.
  if (scanned === -1) return held && /^[a-z0-9]$/.test(key) ? [key.toUpperCase().charCodeAt(0)] : undefined;
  return [...[win.VK_SHIFT, win.VK_CONTROL, win.VK_MENU].filter((_, bit) => scanned & (0x100 << bit)), scanned & 0xff];
}

export function chordEvents({ modifiers, key }: Chord, layout: Layout): KeyEvent[] {
  const own = keysOf(key, modifiers.length > 0, layout);
  if (!own && modifiers.length === 0) return textEvents(key);
  if (!own) throw missingKey();
  const keys = [...new Set([...modifiers.flatMap((modifier) => virtualKeys[modifier] ?? []), ...own])];
  const event = (wVk: number, flags: number) => ({
    wVk,
    wScan: layout.scanCodeOf(wVk),
    dwFlags: flags | (extendedKeys.includes(wVk) ? win.KEYEVENTF_EXTENDEDKEY : 0),
  });
  return [...keys.map((down) => event(down, 0)), ...keys.toReversed().map((up) => event(up, win.KEYEVENTF_KEYUP))];
}

/** Characters go as themselves, so neither the layout nor Caps Lock has a say. */
export const textEvents = (text: string): KeyEvent[] =>
  text.split("").flatMap((unit) =>
    [0, win.KEYEVENTF_KEYUP].map((up) => ({
      wVk: 0,
      wScan: unit.charCodeAt(0),
      dwFlags: win.KEYEVENTF_UNICODE | up,
    })),
  );

/** Windows takes a place in 65,536ths of the whole desktop and rounds down, so the pixel's middle is given. */
export function moveEvent({ x, y }: Point, desktop: Rect): MouseEvent {
  const fraction = (offset: number, size: number) =>
    Math.min(0xffff, Math.max(0, Math.floor(((Math.round(offset) + 0.5) * 0x10000) / size)));
  const { MOUSEEVENTF_MOVE, MOUSEEVENTF_MOVE_NOCOALESCE, MOUSEEVENTF_ABSOLUTE, MOUSEEVENTF_VIRTUALDESK } = win;
  return {
    dx: fraction(x - desktop.x, desktop.width),
    dy: fraction(y - desktop.y, desktop.height),
    dwFlags: MOUSEEVENTF_MOVE | MOUSEEVENTF_MOVE_NOCOALESCE | MOUSEEVENTF_ABSOLUTE | MOUSEEVENTF_VIRTUALDESK,
  };
}

/** A left-handed person's buttons are swapped, also for injected clicks. */
export function buttonEvents(button: MouseButton, swapped: boolean): [down: MouseEvent, up: MouseEvent] {
  if (button === "middle") return [{ dwFlags: win.MOUSEEVENTF_MIDDLEDOWN }, { dwFlags: win.MOUSEEVENTF_MIDDLEUP }];
  return (button === "left") !== swapped
    ? [{ dwFlags: win.MOUSEEVENTF_LEFTDOWN }, { dwFlags: win.MOUSEEVENTF_LEFTUP }]
    : [{ dwFlags: win.MOUSEEVENTF_RIGHTDOWN }, { dwFlags: win.MOUSEEVENTF_RIGHTUP }];
}

export function wheelEvents({ x, y }: Point): MouseEvent[] {
  const notches = (count: number, dwFlags: number) =>
    Array.from({ length: Math.abs(count) }, () => ({ dwFlags, mouseData: Math.sign(count) * win.WHEEL_DELTA }));
  return [...notches(-y, win.MOUSEEVENTF_WHEEL), ...notches(x, win.MOUSEEVENTF_HWHEEL)];
}
