import { PlainError } from "../../core/errors.ts";
import type { Point } from "../../core/geometry.ts";
import { notResponding } from "../faults.ts";
import { type Pointer, pointerIn, written } from "../native/ffi.ts";
import { CFEqual, foundation, Handle, name, pairTypes, services, take, type Value } from "./foundation.ts";

const AXUIElementCreateApplication = services<Pointer>("void *AXUIElementCreateApplication(int)");
const AXUIElementCreateSystemWide = services<Pointer>("void *AXUIElementCreateSystemWide()");
const AXUIElementSetMessagingTimeout = services("int AXUIElementSetMessagingTimeout(void *, float)");
const AXUIElementCopyAttributeValue = services("int AXUIElementCopyAttributeValue(void *, void *, void *)");
const AXUIElementCopyMultipleAttributeValues = services(
  "int AXUIElementCopyMultipleAttributeValues(void *, void *, uint32, void *)",
);
const AXUIElementCopyParameterizedAttributeValue = services(
  "int AXUIElementCopyParameterizedAttributeValue(void *, void *, void *, void *)",
);
const AXUIElementCopyElementAtPosition = services("int AXUIElementCopyElementAtPosition(void *, float, float, void *)");
const AXUIElementIsAttributeSettable = services("int AXUIElementIsAttributeSettable(void *, void *, void *)");
const AXUIElementSetAttributeValue = services("int AXUIElementSetAttributeValue(void *, void *, void *)");
const AXUIElementPerformAction = services("int AXUIElementPerformAction(void *, void *)");
const AXUIElementGetPid = services("int AXUIElementGetPid(void *, void *)");
const AXValueCreate = services<Pointer>("void *AXValueCreate(uint32, void *)");
/** Undocumented, but the only link from an element to its window's number, and what window managers rely on. */
const AXUIElementGetWindow = services("int _AXUIElementGetWindow(void *, void *)");
export const AXIsProcessTrusted = services<boolean>("bool AXIsProcessTrusted()");

const [yes, no] = [foundation.constant("kCFBooleanTrue"), foundation.constant("kCFBooleanFalse")];
const [cannotComplete, apiDisabled] = [-25204, -25211];
const timeoutSeconds = 3;

export const noPermission = () =>
  new PlainError("macOS doesn't let me control the screen. Allow Sayso under Privacy & Security, Accessibility.");

function copy(call: (out: Buffer) => number): Value {
  const out = Buffer.alloc(8);
  const startedAt = Date.now();
  const status = call(out);
  if (status === apiDisabled) throw noPermission();
  // The same status comes at once from a process that has ended or has no controls.
  if (status === cannotComplete && Date.now() - startedAt > timeoutSeconds * 500) throw notResponding();
  return status === 0 ? take(pointerIn(out)) : undefined;
}

/** An `AXUIElement`. One that has gone has no attributes. */
export class Ax {
  static readonly system = new Ax(new Handle(AXUIElementCreateSystemWide()));
  static {
    AXUIElementSetMessagingTimeout(Ax.system.address, timeoutSeconds);
  }

  static app = (pid: number) => new Ax(new Handle(AXUIElementCreateApplication(pid)));
  static from = (value: Value) => (value instanceof Handle ? new Ax(value) : undefined);
  private readonly handle: Handle;

  private constructor(handle: Handle) {
    this.handle = handle;
  }

  get address(): Pointer {
    return this.handle.address;
  }

  equals(other: Ax | undefined): boolean {
    return !!other && CFEqual(this.address, other.address);
  }

  get(attribute: string): Value {
    return copy((out) => AXUIElementCopyAttributeValue(this.address, name(attribute), out));
  }

  getAll(attributes: Pointer): Value {
    return copy((out) => AXUIElementCopyMultipleAttributeValues(this.address, attributes, 0, out));
  }

  getFor(attribute: string, parameter: Handle): Value {
    return copy((out) =>
      AXUIElementCopyParameterizedAttributeValue(this.address, name(attribute), parameter.address, out),
    );
  }

  element(attribute: string): Ax | undefined {
    return Ax.from(this.get(attribute));
  }

  elements(attribute: string): Ax[] | undefined {
    const list = this.get(attribute);
    return Array.isArray(list) ? list.flatMap((item) => Ax.from(item) ?? []) : undefined;
  }

  at({ x, y }: Point): Ax | undefined {
    return Ax.from(copy((out) => AXUIElementCopyElementAtPosition(this.address, x, y, out)));
  }

  isSettable(attribute: string): boolean {
    return !!written(1, (out) => AXUIElementIsAttributeSettable(this.address, name(attribute), out) === 0)?.[0];
  }

  set(attribute: string, value: boolean): boolean {
    return AXUIElementSetAttributeValue(this.address, name(attribute), value ? yes : no) === 0;
  }

  setPair(attribute: string, type: keyof typeof pairTypes, pair: readonly [number, number]): boolean {
    const bytes = type === "range" ? BigInt64Array.from(pair, BigInt) : Float64Array.from(pair);
    const value = new Handle(AXValueCreate(pairTypes[type], bytes));
    return AXUIElementSetAttributeValue(this.address, name(attribute), value.address) === 0;
  }

  perform(action: string): void {
    AXUIElementPerformAction(this.address, name(action));
  }

  pid(): number | undefined {
    return written(4, (out) => AXUIElementGetPid(this.address, out) === 0)?.readInt32LE();
  }

  windowId(): number | undefined {
    return written(4, (out) => AXUIElementGetWindow(this.address, out) === 0)?.readUInt32LE();
  }
}

export const frontApp = (): Ax | undefined => Ax.system.element("AXFocusedApplication");

/** A sheet has a window of its own, but is filed under the window that it hangs from. */
export function findWindow(pid: number | undefined, id: number): Ax | undefined {
  const windows = (pid === undefined ? undefined : Ax.app(pid).elements("AXWindows")) ?? [];
  const isIt = (window: Ax) => window.windowId() === id;
  const sheets = () =>
    windows
      .flatMap((window) => window.elements("AXChildren") ?? [])
      .filter((child) => child.get("AXRole") === "AXSheet");
  return windows.find(isIt) ?? sheets().find(isIt);
}
