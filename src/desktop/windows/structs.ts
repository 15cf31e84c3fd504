import koffi from "koffi";

// Members have the SDK's names, so that the tests under Wine can compare each offset with the headers. 64-bit only.

const POINT = koffi.struct("POINT", { x: "int32", y: "int32" });
const RECT = koffi.struct("RECT", { left: "int32", top: "int32", right: "int32", bottom: "int32" });
const [word, dword, extra] = ["uint16", "uint32", "uintptr_t"];
const MOUSEINPUT = koffi.struct("MOUSEINPUT", {
  dx: "int32",
  dy: "int32",
  mouseData: "int32",
  dwFlags: dword,
  time: dword,
  dwExtraInfo: extra,
});
const KEYBDINPUT = koffi.struct("KEYBDINPUT", {
  wVk: word,
  wScan: word,
  dwFlags: dword,
  time: dword,
  dwExtraInfo: extra,
});

// biome-ignore format: a table
export const structs = {
  POINT, RECT, MOUSEINPUT, KEYBDINPUT,
  INPUT: koffi.struct("INPUT", { type: dword, u: koffi.union({ mi: MOUSEINPUT, ki: KEYBDINPUT }) }),
  MSLLHOOKSTRUCT: koffi.struct("MSLLHOOKSTRUCT", { pt: POINT, mouseData: dword, flags: dword, time: dword, dwExtraInfo: extra }),
  KBDLLHOOKSTRUCT: koffi.struct("KBDLLHOOKSTRUCT", { vkCode: dword, scanCode: dword, flags: dword, time: dword, dwExtraInfo: extra }),
  MSG: koffi.struct("MSG", { hwnd: extra, message: dword, wParam: extra, lParam: extra, time: dword, pt: POINT }),
  MONITORINFO: koffi.struct("MONITORINFO", { cbSize: dword, rcMonitor: RECT, rcWork: RECT, dwFlags: dword }),
  BITMAPINFOHEADER: koffi.struct("BITMAPINFOHEADER", {
    biSize: dword, biWidth: "int32", biHeight: "int32", biPlanes: word, biBitCount: word, biCompression: dword,
    biSizeImage: dword, biXPelsPerMeter: "int32", biYPelsPerMeter: "int32", biClrUsed: dword, biClrImportant: dword,
  }),
  VARIANT: koffi.struct("VARIANT", { vt: word, llVal: "int64", pRecInfo: extra }),
  SAFEARRAY: koffi.struct("SAFEARRAY", { cDims: word, fFeatures: word, cbElements: dword, cLocks: dword, pvData: "void *", rgsabound: koffi.array(dword, 2) }),
};

export type NativeRect = Readonly<{ left: number; top: number; right: number; bottom: number }>;

export const rectOf = ({ left, top, right, bottom }: NativeRect) => ({
  x: left,
  y: top,
  width: right - left,
  height: bottom - top,
});
