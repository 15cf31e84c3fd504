import { isDeepStrictEqual } from "node:util";
import type { BrowserWindow, BrowserWindowConstructorOptions } from "electron";
import type { Rect } from "../../core/geometry.ts";
import type { Marks } from "./marks.ts";
import { cornerRadius, type Surface, takesClicks } from "./surfaces.ts";

type Place = Readonly<{ bounds: Rect; shape: Rect[] | undefined }>;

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
  #place: Place | undefined;
  private readonly surface: Surface;
  private readonly window: BrowserWindow;

  constructor(surface: Surface, window: BrowserWindow) {
    this.surface = surface;
    this.window = window;
    window.setAlwaysOnTop(true, "screen-saver");
    window.setVisibleOnAllWorkspaces(true, { visibleOnFullScreen: true, skipTransformProcessType: true });
  }

  /** Hides the window if it has no place. */
  place(place: Place | undefined): void {
    const before = this.#place;
    if (isDeepStrictEqual(place, before)) return;
    this.#place = place;
    if (!place) {
      this.window.hide();
      return;
    }
    this.window.setBounds(place.bounds);
    if (place.shape && process.platform === "linux") this.window.setShape(place.shape);
    if (!before) this.window.showInactive();
    if (!takesClicks(this.surface)) this.window.setIgnoreMouseEvents(true);
  }

  get x11Id(): number {
    return this.window.getNativeWindowHandle().readUInt32LE();
  }

  raise(): void {
    this.window.moveTop();
  }
}

/** The parts of a window that hold something. Without a compositor the rest would be black, so it is cut away. */
export function shapeOf(surface: Surface, { width, height }: Rect, marks: Marks | undefined): Place["shape"] {
  if (surface === "marks") return marks && [...marks.lines, ...marks.tags.map(({ box }) => box)];
  if (!takesClicks(surface)) return undefined;
  return Array.from({ length: cornerRadius }, (_, y) => {
    const x = Math.floor(cornerRadius - Math.sqrt(cornerRadius ** 2 - (cornerRadius - y - 0.5) ** 2) + 0.25);
    return { x, y, width: width - 2 * x, height: height - 2 * y };
  });
}
