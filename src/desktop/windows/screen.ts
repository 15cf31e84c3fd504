import { PlainError } from "../../core/errors.ts";
import type { Rect } from "../../core/geometry.ts";
import type { Bitmap, Display } from "../../core/screen.ts";
import { blankBitmap, paintBgrx } from "../bitmaps.ts";
import { library, written } from "../native/ffi.ts";
import { win } from "./constants.ts";
import { rectOf, structs } from "./structs.ts";
import { handles, user32 } from "./user32.ts";

const gdi32 = library("gdi32.dll");
const CreateCompatibleDC = gdi32("intptr_t CreateCompatibleDC(intptr_t)");
const CreateCompatibleBitmap = gdi32("intptr_t CreateCompatibleBitmap(intptr_t, int, int)");
const SelectObject = gdi32("intptr_t SelectObject(intptr_t, intptr_t)");
const BitBlt = gdi32("int BitBlt(intptr_t, int, int, int, int, intptr_t, int, int, uint32)");
const GetDIBits = gdi32("int GetDIBits(intptr_t, intptr_t, uint32, uint32, void *, BITMAPINFOHEADER *, uint32)");
const DeleteObject = gdi32("int DeleteObject(intptr_t)");
const DeleteDC = gdi32("int DeleteDC(intptr_t)");
const GetDpiForMonitor = library("shcore.dll")("int GetDpiForMonitor(intptr_t, int, void *, void *)");

const perMonitorAwareV2 = -4;
const effectiveDpi = 0;

/** Without this, Windows scales every coordinate by the main display's factor. */
export const usePhysicalPixels = (): void => void user32.SetProcessDpiAwarenessContext(perMonitorAwareV2);

export const wholeDesktop = (): Rect => ({
  x: user32.GetSystemMetrics(win.SM_XVIRTUALSCREEN),
  y: user32.GetSystemMetrics(win.SM_YVIRTUALSCREEN),
  width: user32.GetSystemMetrics(win.SM_CXVIRTUALSCREEN),
  height: user32.GetSystemMetrics(win.SM_CYVIRTUALSCREEN),
});

/** The main display comes first. */
export function displays(): Display[] {
  const empty = { left: 0, top: 0, right: 0, bottom: 0 };
  return handles((each) => user32.EnumDisplayMonitors(0, null, each, 0))
    .map((monitor) => {
      const info = { cbSize: structs.MONITORINFO.size, rcMonitor: { ...empty }, rcWork: { ...empty }, dwFlags: 0 };
      user32.GetMonitorInfoW(monitor, info);
      const dpi = written(
        4,
        (out) => GetDpiForMonitor(monitor, effectiveDpi, out, Buffer.alloc(4)) === 0,
      )?.readUInt32LE();
      return { info, scale: (dpi ?? 96) / 96, isMain: info.dwFlags & win.MONITORINFOF_PRIMARY };
    })
    .sort((a, b) => b.isMain - a.isMain)
    .map(({ info, scale }) => ({ bounds: rectOf(info.rcMonitor), workArea: rectOf(info.rcWork), scale }));
}

export function capture(area: Rect): Bitmap {
  const { x, y, width, height } = area;
  const screen = user32.GetDC(0);
  const [memory, picture] = [CreateCompatibleDC(screen), CreateCompatibleBitmap(screen, width, height)];
  const previous = SelectObject(memory, picture);
  const copied = BitBlt(memory, 0, 0, width, height, screen, x, y, win.SRCCOPY | win.CAPTUREBLT);
  SelectObject(memory, previous);
  // A negative height asks for the top row first.
  const header = {
    biSize: structs.BITMAPINFOHEADER.size,
    biWidth: width,
    biHeight: -height,
    biPlanes: 1,
    biBitCount: 32,
  };
  const rows = written(
    width * height * 4,
    (out) => copied && GetDIBits(memory, picture, 0, height, out, header, win.DIB_RGB_COLORS),
  );
  DeleteObject(picture);
  DeleteDC(memory);
  user32.ReleaseDC(0, screen);
  if (!rows)
    throw new PlainError("Windows won't show me the screen. Close any sign-in or permission prompt, then try again.");
  const bitmap = blankBitmap(area);
  paintBgrx(bitmap, area, rows);
  return bitmap;
}
