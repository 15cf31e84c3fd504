import koffi from "koffi";
import { PlainError } from "../../core/errors.ts";
import type { Point } from "../../core/geometry.ts";
import { report, runEventLoop } from "../native/events.ts";
import { library, ownInputMark, type Pointer, pointerIn, written } from "../native/ffi.ts";
import { win } from "./constants.ts";
import { structs } from "./structs.ts";

type Hooked = Readonly<{ pt: Point; flags: number; dwExtraInfo: number }>;

const [user32, wtsapi32] = [library("user32.dll"), library("wtsapi32.dll")];
const hookProc = koffi.proto("intptr_t HookProc(int, uintptr_t, void *)");
const eventProc = koffi.proto("void WinEventProc(intptr_t, uint32, intptr_t, int32, int32, uint32, uint32)");
const GetModuleHandleW = library("kernel32.dll")<Pointer>("void *GetModuleHandleW(void *)");
const SetWindowsHookExW = user32("intptr_t SetWindowsHookExW(int, HookProc *, void *, uint32)");
const CallNextHookEx = user32("intptr_t CallNextHookEx(intptr_t, int, uintptr_t, void *)");
const SetWinEventHook = user32(
  "intptr_t SetWinEventHook(uint32, uint32, void *, WinEventProc *, uint32, uint32, uint32)",
);
const MsgWaitForMultipleObjects = user32("uint32 MsgWaitForMultipleObjects(uint32, void *, int, uint32, uint32)");
const PeekMessageW = user32("int PeekMessageW(void *, intptr_t, uint32, uint32, uint32)");
const WTSQuerySessionInformationW = wtsapi32("int WTSQuerySessionInformationW(void *, int32, int, void *, void *)");
const WTSFreeMemory = wtsapi32("void WTSFreeMemory(void *)");

const turnMs = 100;
const lockCheckMs = 1000;
const presses: readonly number[] = [win.WM_LBUTTONDOWN, win.WM_RBUTTONDOWN, win.WM_MBUTTONDOWN, win.WM_XBUTTONDOWN];
const message = Buffer.alloc(structs.MSG.size);

/** Hooks are called from within `PeekMessageW`. */
function turn(): void {
  MsgWaitForMultipleObjects(0, null, 0, turnMs, win.QS_SENDMESSAGE | win.QS_POSTMESSAGE);
  while (PeekMessageW(message, 0, 0, 0, win.PM_REMOVE));
}

function hook(id: number, struct: keyof typeof structs, listener: (kind: number, event: Hooked) => void): void {
  const onEvent = (code: number, kind: number, data: Pointer) => {
    const event: Hooked | undefined = code === win.HC_ACTION ? koffi.decode(data, structs[struct]) : undefined;
    if (event && event.dwExtraInfo !== ownInputMark) listener(kind, event);
    return CallNextHookEx(0, code, kind, data);
  };
  if (!SetWindowsHookExW(id, koffi.register(onEvent, koffi.pointer(hookProc)), GetModuleHandleW(null), 0)) {
    throw new PlainError(
      "Windows won't let me watch the mouse. Allow Node in your security software, then start me again.",
    );
  }
}

/** Reads `SessionFlags` in the `WTSINFOEXW` of `WTS_CURRENT_SESSION`, where 0 is `WTS_SESSIONSTATE_LOCK`. */
function isLocked(): boolean {
  const [currentSession, sessionInfoEx, flagsOffset] = [-1, 25, 16];
  const info = pointerIn(
    written(8, (out) => WTSQuerySessionInformationW(null, currentSession, sessionInfoEx, out, Buffer.alloc(4))),
  );
  if (!info) return false;
  const flags = koffi.decode(info, flagsOffset, "int32");
  WTSFreeMemory(info);
  return flags === 0;
}

runEventLoop({
  activity() {
    hook(win.WH_MOUSE_LL, "MSLLHOOKSTRUCT", (kind, { pt: point, flags }) => {
      const source = flags & win.LLMHF_INJECTED ? "software" : "physical";
      if (kind === win.WM_MOUSEMOVE) report({ kind: "move", source, point });
      if (presses.includes(kind)) report({ kind: "press", source, point });
    });
    hook(win.WH_KEYBOARD_LL, "KBDLLHOOKSTRUCT", (kind, { flags }) => {
      const source = flags & win.LLKHF_INJECTED ? "software" : "physical";
      if (kind === win.WM_KEYDOWN || kind === win.WM_SYSKEYDOWN) report({ kind: "key", source });
    });
    let [checkedAt, wasLocked] = [0, false];
    return () => {
      turn();
      if (Date.now() - checkedAt < lockCheckMs) return;
      const locked = isLocked();
      if (locked && !wasLocked) report({ kind: "lock" });
      [checkedAt, wasLocked] = [Date.now(), locked];
    };
  },

  changes(noteChange) {
    const onEvent = (_hook: number, event: number, _window: number, object: number) => {
      if (object !== win.OBJID_CARET && object !== win.OBJID_CURSOR && event !== win.EVENT_OBJECT_REORDER) noteChange();
    };
    const callback = koffi.register(onEvent, koffi.pointer(eventProc));
    SetWinEventHook(
      win.EVENT_SYSTEM_FOREGROUND,
      win.EVENT_SYSTEM_MINIMIZEEND,
      null,
      callback,
      0,
      0,
      win.WINEVENT_OUTOFCONTEXT,
    );
    SetWinEventHook(
      win.EVENT_OBJECT_CREATE,
      win.EVENT_OBJECT_TEXTSELECTIONCHANGED,
      null,
      callback,
      0,
      0,
      win.WINEVENT_OUTOFCONTEXT,
    );
    return turn;
  },
});
