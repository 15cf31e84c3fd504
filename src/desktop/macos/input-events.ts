import type { Chord, Modifier, NamedKey } from "../../core/chord.ts";
import type { Point } from "../../core/geometry.ts";
import type { Activity, Click } from "../desktop.ts";
import { missingKey } from "../faults.ts";

// What to post to Quartz and what its events mean, worked out without macOS.

export type KeyEvent = Readonly<{ keycode: number; down: boolean; flags: number; text?: string }>;
export type MouseEvent = Readonly<{ type: number; point: Point; button: number; clicks: number; flags?: number }>;

// biome-ignore format: a table
/** `CGEventType`. */
export const eventTypes = {
  leftDown: 1, leftUp: 2, rightDown: 3, rightUp: 4, moved: 5, leftDragged: 6, rightDragged: 7, keyDown: 10,
  middleDown: 25, middleUp: 26, middleDragged: 27,
} as const;
/** `CGEventField`. */
export const eventFields = { clickState: 1, sourcePid: 41, userData: 42, sourceState: 45 } as const;

const buttonNumbers = { left: 0, right: 1, middle: 2 };
const masks: Record<Modifier, number> = { shift: 0x20000, ctrl: 0x40000, alt: 0x80000, super: 0x100000 };
const functionMask = 0x800000;
const hardwareState = 1;

// biome-ignore format: a table
/** The `kVK_` constants. A Mac has Help in the place of Insert, and F13 in that of Print Screen. */
const keycodes: Readonly<Record<string, number>> = {
  ctrl: 0x3b, alt: 0x3a, shift: 0x38, super: 0x37, enter: 0x24, tab: 0x30, space: 0x31, escape: 0x35, backspace: 0x33,
  delete: 0x75, insert: 0x72, menu: 0x6e, printscreen: 0x69, capslock: 0x39, up: 0x7e, down: 0x7d, left: 0x7b,
  right: 0x7c, home: 0x73, end: 0x77, pageup: 0x74, pagedown: 0x79, f1: 0x7a, f2: 0x78, f3: 0x63, f4: 0x76, f5: 0x60,
  f6: 0x61, f7: 0x62, f8: 0x64, f9: 0x65, f10: 0x6d, f11: 0x67, f12: 0x6f,
} satisfies Record<NamedKey | Modifier, number>;
/** The US layout by keycode, plain and shifted. Shortcuts follow it where the person's layout lacks the character. */
const usLayout = [
  "asdfhgzxcv§bqweryt123465=97-80]ou[ip\rlj'k;\\,/nm.\t `",
  'ASDFHGZXCV±BQWERYT!@#$^%+(&_*)}OU{IP\rLJ"K:|<?NM>\t ~',
] as const;
export const characterKeyCount = usLayout[0].length;

/** `layout` holds what each keycode types without modifiers. Modifiers go as flags, so none can be left pressed. */
export function chordEvents({ modifiers, key }: Chord, layout: readonly string[]): KeyEvent[] {
  const named = keycodes[key];
  const plain = named ?? (layout.includes(key) ? layout.indexOf(key) : undefined);
  if (plain === undefined && modifiers.length === 0) return textEvents(key);
  const shifted = plain === undefined && usLayout[1].includes(key);
  const keycode = plain ?? usLayout[shifted ? 1 : 0].indexOf(key);
  if (keycode < 0) throw missingKey();
  // A real keyboard sets this flag for the arrows and function keys, and the system's shortcuts expect it.
  const own = (named !== undefined && named >= 0x60 ? functionMask : 0) | (shifted ? masks.shift : 0);
  const flags = modifiers.reduce((all, modifier) => all | masks[modifier], own);
  return [true, false].map((down) => ({ keycode, down, flags }));
}

/** Characters go as themselves, so neither the layout nor Caps Lock has a say. */
export const textEvents = (text: string): KeyEvent[] =>
  [...text].flatMap((character) =>
    [true, false].map((down) => ({ keycode: character === " " ? 0x31 : 0, down, flags: 0, text: character })),
  );

export const moveEvent = (point: Point): MouseEvent => ({ type: eventTypes.moved, point, button: 0, clicks: 0 });

/** Apps do not time clicks themselves: each event says which click it is. */
export function clickEvents(point: Point, { button: name, count, holding }: Click): MouseEvent[] {
  const flags = holding ? masks[holding] : 0;
  const types = [eventTypes[`${name}Down`], eventTypes[`${name}Up`]];
  const click = (clicks: number) => types.map((type) => ({ type, point, button: buttonNumbers[name], clicks, flags }));
  return [moveEvent(point), ...Array.from({ length: count }, (_, done) => click(done + 1)).flat()];
}

export function dragEvents(from: Point, path: readonly Point[], to: Point): MouseEvent[] {
  const left = (type: number, point: Point) => ({ type, point, button: buttonNumbers.left, clicks: 1 });
  const moves = path.map((point) => left(eventTypes.leftDragged, point));
  return [moveEvent(from), left(eventTypes.leftDown, from), ...moves, left(eventTypes.leftUp, to)];
}

// biome-ignore format: a table
export const watchedKinds = new Map<number, "press" | "move" | "key">([
  [eventTypes.leftDown, "press"], [eventTypes.rightDown, "press"], [eventTypes.middleDown, "press"],
  [eventTypes.moved, "move"], [eventTypes.leftDragged, "move"], [eventTypes.rightDragged, "move"],
  [eventTypes.middleDragged, "move"], [eventTypes.keyDown, "key"],
]);

export type Origin = Readonly<{ sourcePid: number; sourceState: number; isOwn: boolean }>;

/** Hardware's events come from no process, and from the hardware's own state table. */
export function activityOf(
  type: number,
  point: Point,
  { sourcePid, sourceState, isOwn }: Origin,
): Activity | undefined {
  const kind = watchedKinds.get(type);
  if (!kind || isOwn) return undefined;
  const source = sourcePid === 0 && sourceState === hardwareState ? "physical" : "software";
  return kind === "key"
    ? { kind, source }
    : { kind, source, point: { x: Math.floor(point.x), y: Math.floor(point.y) } };
}
