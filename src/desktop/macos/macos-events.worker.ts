import koffi from "koffi";
import type { Point } from "../../core/geometry.ts";
import { report, runEventLoop } from "../native/events.ts";
import { ownInputMark, type Pointer, pointerIn, written } from "../native/ffi.ts";
import { AXIsProcessTrusted, Ax, frontApp } from "./ax.ts";
import { CFRelease, foundation, graphics, name, type Reference, services, take } from "./foundation.ts";
import { activityOf, eventFields, watchedKinds } from "./input-events.ts";

const tapCallback = koffi.proto("void *TapCallback(void *, uint32, void *, void *)");
const observerCallback = koffi.proto("void ObserverCallback(void *, void *, void *, void *)");
const CFRunLoopGetCurrent = foundation<Pointer>("void *CFRunLoopGetCurrent()");
const CFRunLoopAddSource = foundation("void CFRunLoopAddSource(void *, void *, void *)");
const CFRunLoopRunInMode = foundation("int32 CFRunLoopRunInMode(void *, double, bool)");
const CFMachPortCreateRunLoopSource = foundation<Pointer>("void *CFMachPortCreateRunLoopSource(void *, void *, long)");
const CGEventTapCreate = graphics<Reference>(
  "void *CGEventTapCreate(uint32, uint32, uint32, uint64, TapCallback *, void *)",
);
const CGEventTapEnable = graphics("void CGEventTapEnable(void *, bool)");
const CGEventGetLocation = graphics<Point>("CGPoint CGEventGetLocation(void *)");
const CGEventGetIntegerValueField = graphics("int64 CGEventGetIntegerValueField(void *, uint32)");
const CGSessionCopyCurrentDictionary = graphics<Reference>("void *CGSessionCopyCurrentDictionary()");
const AXObserverCreate = services("int AXObserverCreate(int, ObserverCallback *, void *)");
const AXObserverAddNotification = services("int AXObserverAddNotification(void *, void *, void *, void *)");
const AXObserverGetRunLoopSource = services<Pointer>("void *AXObserverGetRunLoopSource(void *)");

const defaultMode = foundation.constant("kCFRunLoopDefaultMode");
const [sessionEventTap, tailAppend, listenOnly, tapDisabledByTimeout] = [1, 1, 1, 0xfffffffe];
const [turnSeconds, loopIsEmpty] = [0.1, 1];
const lockCheckMs = 1000;
// biome-ignore format: a table
const notifications = [
  "AXFocusedWindowChanged", "AXFocusedUIElementChanged", "AXWindowCreated", "AXWindowMoved", "AXWindowResized",
  "AXWindowMiniaturized", "AXWindowDeminiaturized", "AXSheetCreated", "AXValueChanged", "AXUIElementDestroyed",
  "AXMenuOpened", "AXMenuClosed", "AXSelectedChildrenChanged", "AXSelectedRowsChanged", "AXSelectedTextChanged",
  "AXTitleChanged", "AXLayoutChanged", "AXCreated",
];

const listenTo = (source: Pointer) => CFRunLoopAddSource(CFRunLoopGetCurrent(), source, defaultMode);
const pause = new Int32Array(new SharedArrayBuffer(4));

function turn(): void {
  if (CFRunLoopRunInMode(defaultMode, turnSeconds, true) === loopIsEmpty) Atomics.wait(pause, 0, 0, turnSeconds * 1000);
}

runEventLoop({
  activity() {
    let tap: Reference = null;
    const onEvent = (_proxy: Pointer, type: number, event: Pointer) => {
      if (type === tapDisabledByTimeout) CGEventTapEnable(tap, true);
      if (!watchedKinds.has(type)) return event;
      const field = (which: keyof typeof eventFields) => CGEventGetIntegerValueField(event, eventFields[which]);
      const origin = {
        sourcePid: field("sourcePid"),
        sourceState: field("sourceState"),
        isOwn: field("userData") === ownInputMark,
      };
      const activity = activityOf(type, CGEventGetLocation(event), origin);
      if (activity) report(activity);
      return event;
    };
    const callback = koffi.register(onEvent, koffi.pointer(tapCallback));
    const mask = [...watchedKinds.keys()].reduce((all, type) => all | (1 << type), 0);
    let [checkedAt, wasLocked] = [0, false];

    function check(): void {
      // The permission may be granted only after Sayso has started, from its own Settings.
      if (!tap && AXIsProcessTrusted()) {
        tap = CGEventTapCreate(sessionEventTap, tailAppend, listenOnly, mask, callback, null);
        if (tap) listenTo(CFMachPortCreateRunLoopSource(null, tap, 0));
      }
      const locked = Boolean(Object(take(CGSessionCopyCurrentDictionary())).CGSSessionScreenIsLocked);
      if (locked && !wasLocked) report({ kind: "lock" });
      [checkedAt, wasLocked] = [Date.now(), locked];
    }

    check();
    return () => {
      turn();
      if (Date.now() - checkedAt >= lockCheckMs) check();
    };
  },

  /** macOS reports changes app by app, so the one in front is followed. */
  changes(noteChange) {
    const callback = koffi.register(noteChange, koffi.pointer(observerCallback));
    let followed: Readonly<{ pid: number; observer: Pointer | undefined }> | undefined;

    function follow(): void {
      const pid = AXIsProcessTrusted() ? frontPid() : undefined;
      if (pid === undefined || pid === followed?.pid) return;
      // Releasing an observer takes it off the run loop.
      if (followed?.observer) CFRelease(followed.observer);
      if (followed) noteChange();
      const observer = pointerIn(written(8, (out) => AXObserverCreate(pid, callback, out) === 0));
      followed = { pid, observer };
      if (!observer) return;
      const app = Ax.app(pid);
      for (const notification of notifications)
        AXObserverAddNotification(observer, app.address, name(notification), null);
      listenTo(AXObserverGetRunLoopSource(observer));
    }

    follow();
    return () => {
      turn();
      follow();
    };
  },
});

/** A frozen app has no changes to report. */
function frontPid(): number | undefined {
  try {
    return frontApp()?.pid();
  } catch {
    return undefined;
  }
}
