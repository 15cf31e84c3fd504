import { setImmediate as nextTurn } from "node:timers/promises";
import type { Chord } from "../../core/chord.ts";
import { PlainError } from "../../core/errors.ts";
import type { Point } from "../../core/geometry.ts";
import type { Click } from "../desktop.ts";
import { dragPath } from "../gestures.ts";
import { library, ownInputMark, type Pointer } from "../native/ffi.ts";
import { AXIsProcessTrusted, noPermission } from "./ax.ts";
import { CFRelease, graphics } from "./foundation.ts";
import {
  characterKeyCount,
  chordEvents,
  clickEvents,
  dragEvents,
  eventFields,
  type KeyEvent,
  type MouseEvent,
  moveEvent,
  textEvents,
} from "./input-events.ts";

const CGEventSourceCreate = graphics<Pointer>("void *CGEventSourceCreate(int32)");
const CGEventCreateKeyboardEvent = graphics<Pointer>("void *CGEventCreateKeyboardEvent(void *, uint16, bool)");
const CGEventCreateMouseEvent = graphics<Pointer>("void *CGEventCreateMouseEvent(void *, uint32, CGPoint, uint32)");
const CGEventCreateScrollWheelEvent2 = graphics<Pointer>(
  "void *CGEventCreateScrollWheelEvent2(void *, uint32, uint32, int32, int32, int32)",
);
const CGEventKeyboardSetUnicodeString = graphics("void CGEventKeyboardSetUnicodeString(void *, unsigned long, void *)");
const CGEventKeyboardGetUnicodeString = graphics(
  "void CGEventKeyboardGetUnicodeString(void *, unsigned long, void *, void *)",
);
const CGEventSetFlags = graphics("void CGEventSetFlags(void *, uint64)");
const CGEventSetLocation = graphics("void CGEventSetLocation(void *, CGPoint)");
const CGEventSetIntegerValueField = graphics("void CGEventSetIntegerValueField(void *, uint32, int64)");
const CGEventPost = graphics("void CGEventPost(uint32, void *)");
const IsSecureEventInputEnabled = library("/System/Library/Frameworks/Carbon.framework/Carbon")<boolean>(
  "bool IsSecureEventInputEnabled()",
);

const [privateState, hidEventTap, lineUnits, linesPerNotch] = [-1, 0, 1, 3];
/** Its state is its own, so keys that the person holds do not mix in. */
const source = CGEventSourceCreate(privateState);

/** Without the permission, macOS drops events and says nothing. */
function post(create: () => readonly Pointer[]): void {
  if (!AXIsProcessTrusted()) throw noPermission();
  for (const event of create()) {
    CGEventSetIntegerValueField(event, eventFields.userData, ownInputMark);
    CGEventPost(hidEventTap, event);
    CFRelease(event);
  }
}

function createMouseEvent({ type, point, button, clicks, flags = 0 }: MouseEvent): Pointer {
  const event = CGEventCreateMouseEvent(source, type, { x: point.x, y: point.y }, button);
  CGEventSetIntegerValueField(event, eventFields.clickState, clicks);
  CGEventSetFlags(event, flags);
  return event;
}

function createKeyEvent({ keycode, down, flags, text }: KeyEvent): Pointer {
  const event = CGEventCreateKeyboardEvent(source, keycode, down);
  CGEventSetFlags(event, flags);
  if (text) CGEventKeyboardSetUnicodeString(event, text.length, Buffer.from(text, "utf16le"));
  return event;
}

const postMouse = (events: readonly MouseEvent[]) => post(() => events.map(createMouseEvent));

function postKeys(events: readonly KeyEvent[]): void {
  if (IsSecureEventInputEnabled()) {
    throw new PlainError(
      "An app has secure input on, as for a password, so I won't type. Leave that field, then try again.",
    );
  }
  post(() => events.map(createKeyEvent));
}

/** What each key types under the current layout, read from events that are never posted. */
function readLayout(): string[] {
  return Array.from({ length: characterKeyCount }, (_, keycode) => {
    const event = createKeyEvent({ keycode, down: true, flags: 0 });
    const [length, units] = [Buffer.alloc(8), Buffer.alloc(8)];
    CGEventKeyboardGetUnicodeString(event, 4, length, units);
    CFRelease(event);
    return units.toString("utf16le", 0, length.readUInt32LE() * 2).toLowerCase();
  });
}

export const move = (point: Point) => postMouse([moveEvent(point)]);
export const click = (point: Point, how: Click) => postMouse(clickEvents(point, how));
export const drag = (from: Point, to: Point) => postMouse(dragEvents(from, dragPath(from, to), to));
export const press = (chord: Chord) => postKeys(chordEvents(chord, readLayout()));

export function scroll(point: Point, { x, y }: Point): void {
  post(() => {
    const wheel = CGEventCreateScrollWheelEvent2(source, lineUnits, 2, -y * linesPerNotch, -x * linesPerNotch, 0);
    CGEventSetLocation(wheel, { x: point.x, y: point.y });
    return [createMouseEvent(moveEvent(point)), wheel];
  });
}

export async function type(text: string, signal: AbortSignal): Promise<void> {
  for (const character of text) {
    signal.throwIfAborted();
    postKeys(textEvents(character));
    await nextTurn();
  }
}
