import koffi from "koffi";
import { library } from "../native/ffi.ts";
import "./structs.ts";

koffi.proto("int EnumWindowsProc(intptr_t, intptr_t)");
koffi.proto("int MonitorEnumProc(intptr_t, intptr_t, void *, intptr_t)");

const bind = library("user32.dll");

/** Handles are plain numbers. */
export const user32 = {
  EnumWindows: bind("int EnumWindows(EnumWindowsProc *, intptr_t)"),
  EnumChildWindows: bind("int EnumChildWindows(intptr_t, EnumWindowsProc *, intptr_t)"),
  GetAncestor: bind("intptr_t GetAncestor(intptr_t, uint32)"),
  GetWindow: bind("intptr_t GetWindow(intptr_t, uint32)"),
  GetForegroundWindow: bind("intptr_t GetForegroundWindow()"),
  GetWindowThreadProcessId: bind("uint32 GetWindowThreadProcessId(intptr_t, void *)"),
  GetWindowLongW: bind("uint32 GetWindowLongW(intptr_t, int)"),
  GetWindowRect: bind("int GetWindowRect(intptr_t, void *)"),
  GetWindowTextW: bind("int GetWindowTextW(intptr_t, void *, int)"),
  GetClassNameW: bind("int GetClassNameW(intptr_t, void *, int)"),
  IsWindowVisible: bind("int IsWindowVisible(intptr_t)"),
  IsIconic: bind("int IsIconic(intptr_t)"),
  IsZoomed: bind("int IsZoomed(intptr_t)"),
  SetForegroundWindow: bind("int SetForegroundWindow(intptr_t)"),
  ShowWindowAsync: bind("int ShowWindowAsync(intptr_t, int)"),
  SetWindowPos: bind("int SetWindowPos(intptr_t, intptr_t, int, int, int, int, uint32)"),
  PostMessageW: bind("int PostMessageW(intptr_t, uint32, uintptr_t, intptr_t)"),
  SendInput: bind("uint32 SendInput(uint32, INPUT *, int)"),
  GetSystemMetrics: bind("int GetSystemMetrics(int)"),
  GetKeyboardLayout: bind<number | bigint>("intptr_t GetKeyboardLayout(uint32)"),
  VkKeyScanExW: bind("int16 VkKeyScanExW(uint16, intptr_t)"),
  MapVirtualKeyExW: bind("uint32 MapVirtualKeyExW(uint32, uint32, intptr_t)"),
  EnumDisplayMonitors: bind("int EnumDisplayMonitors(intptr_t, void *, MonitorEnumProc *, intptr_t)"),
  GetMonitorInfoW: bind("int GetMonitorInfoW(intptr_t, _Inout_ MONITORINFO *)"),
  GetDC: bind<number | bigint>("intptr_t GetDC(intptr_t)"),
  ReleaseDC: bind("int ReleaseDC(intptr_t, intptr_t)"),
  SetProcessDpiAwarenessContext: bind("int SetProcessDpiAwarenessContext(intptr_t)"),
};

const longestString = 4096;

/** Runs a call that fills a buffer of the given length with a string. */
export function wideString(call: (out: Buffer, length: number) => unknown): string {
  const out = Buffer.alloc(longestString * 2 + 2);
  call(out, longestString);
  return koffi.decode.string16(out);
}

/** Collects the handles that an `Enum…` function passes to its callback. */
export function handles(enumerate: (each: (handle: number) => number) => unknown): number[] {
  const found: number[] = [];
  enumerate((handle) => found.push(handle));
  return found;
}
