import { screen } from "electron";
import type { Rect } from "../../core/geometry.ts";

// The engine counts in the desktop's pixels, and Electron in units that grow with the display's scale. On Windows
// each display has a scale of its own, on X11 all share one, and on macOS the desktop counts as Electron does.

const sharedScale = () => (process.platform === "linux" ? screen.getPrimaryDisplay().scaleFactor : 1);

/** Rounds outwards, so that the result holds all of `rect`. */
function scaled(rect: Rect, by: number): Rect {
  const x = Math.floor(rect.x * by);
  const y = Math.floor(rect.y * by);
  return { x, y, width: Math.ceil((rect.x + rect.width) * by) - x, height: Math.ceil((rect.y + rect.height) * by) - y };
}

export const fromPixels = (rect: Rect): Rect =>
  process.platform === "win32" ? screen.screenToDipRect(null, scaled(rect, 1)) : scaled(rect, 1 / sharedScale());

export const toPixels = (rect: Rect): Rect =>
  process.platform === "win32" ? screen.dipToScreenRect(null, scaled(rect, 1)) : scaled(rect, sharedScale());
