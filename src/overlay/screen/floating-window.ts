import { isDeepStrictEqual } from "node:util";
import type { BrowserWindow, BrowserWindowConstructorOptions } from "electron";
import type { Rect } from "../../core/geometry.ts";
import { cornerRadius, type Surface, takesClicks } from "./surfaces.ts";

export const floatingOptions: BrowserWindowConstructorOptions = {
  title: "Sayso",
  show: false,
  width: 100,
  height: 100,
  frame: false,
  thickFrame: false,
  transparent: true,
  hasShadow: false,
  roundedCorners: false,
  focusable: false, // On X11 this also takes the window out of the window manager's hands.
  acceptFirstMouse: true,
  skipTaskbar: true,
  enableLargerThanScreen: true, // Lets the glow lie over a Mac's menu bar.
  ...(process.platform === "darwin" && { type: "panel" }),
  webPreferences: { backgroundThrottling: false },
};

/** A surface's window: above all others, never focused, and exactly as big as what it shows. */
export class FloatingWindow {
  #bounds: Rect | undefined;

  constructor(
    private readonly surface: Surface,
    private readonly window: BrowserWindow,
  ) {
    window.setAlwaysOnTop(true, "screen-saver");
    window.setVisibleOnAllWorkspaces(true, { visibleOnFullScreen: true, skipTransformProcessType: true });
  }

  /** Hides the window if there are no bounds. Says whether anything changed. */
  place(bounds: Rect | undefined): boolean {
    const before = this.#bounds;
    if (isDeepStrictEqual(bounds, before)) return false;
    this.#bounds = bounds;
    if (!bounds) {
      this.window.hide();
      return true;
    }
    this.window.setBounds(bounds);
    // Without a compositor, whatever is transparent turns black unless it is cut away.
    if (takesClicks(this.surface) && process.platform === "linux") this.window.setShape(roundedShape(bounds));
    if (!before) this.window.showInactive();
    if (!takesClicks(this.surface)) this.window.setIgnoreMouseEvents(true);
    return true;
  }

  raise(): void {
    if (this.#bounds) this.window.moveTop();
  }
}

function roundedShape({ width, height }: Rect): Rect[] {
  return Array.from({ length: cornerRadius }, (_, y) => {
    const x = Math.floor(cornerRadius - Math.sqrt(cornerRadius ** 2 - (cornerRadius - y - 0.5) ** 2) + 0.25);
    return { x, y, width: width - 2 * x, height: height - 2 * y };
  });
}
