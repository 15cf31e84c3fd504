import { basename } from "node:path/posix";
import { areaOf, type Rect, subtract } from "../../core/geometry.ts";
import type { InstalledApp, Window } from "../../core/screen.ts";

/** The outermost app bundle in a path, so that a helper counts as the app that holds it. */
export function bundleOf(executable: string): string | undefined {
  // The system's panels and prompts run from service bundles inside frameworks.
  return /^.*?\.app(?=\/)/.exec(executable)?.[0] ?? /^.*?\.(xpc|appex|bundle)(?=\/)/.exec(executable)?.[0];
}

/** `info` is the bundle's Info.plist. Finder shows an app under its file's name. */
export function appOfBundle(path: string, info: Readonly<Record<string, unknown>>): InstalledApp | undefined {
  const { CFBundleIdentifier: id, CFBundleName, CFBundleDisplayName } = info;
  if (typeof id !== "string") return undefined;
  const name = basename(path).replace(/\.\w+$/, "");
  const otherNames = [...new Set([CFBundleName, CFBundleDisplayName])].filter(
    (other) => typeof other === "string" && other !== name,
  );
  return { id, name, categories: [], otherNames: otherNames.map(String) };
}

const mostWords = 256;

/** The arguments in what `KERN_PROCARGS2` gives: their count, the executable's path, padding, and each in turn. */
export function argumentsIn(block: Buffer): string[] {
  const words = block.toString("utf8", 4).split("\0", mostWords).slice(1);
  return words.slice(words.findIndex(Boolean)).slice(1, block.readInt32LE());
}

export type WindowInfo = Readonly<{
  kCGWindowNumber: number;
  kCGWindowOwnerPID: number;
  kCGWindowLayer: number;
  kCGWindowAlpha: number;
  kCGWindowName?: string;
  kCGWindowIsOnscreen?: boolean;
  kCGWindowBounds: Readonly<{ X: number; Y: number; Width: number; Height: number }>;
}>;

/** From `CGWindowLevel`. */
const levels = { normal: 0, modalPanel: 8, dock: 20, status: 25, cursor: 2147483630 };

function kindOf(level: number): Window["kind"] {
  if (level === levels.modalPanel) return "dialog";
  if (level < levels.normal || (level >= levels.dock && level <= levels.status)) return "shell";
  return level < levels.dock ? "normal" : "popup";
}

export type Unowned = Omit<Window, "app" | "elevated" | "pid" | "focused"> & Readonly<{ pid: number }>;

/** `onScreen` is in stacking order. Of the many other windows that apps keep, only those with a title are real. */
export function windowsIn(
  onScreen: readonly WindowInfo[],
  all: readonly WindowInfo[],
  workAreas: readonly Rect[],
): Unowned[] {
  const away = all.filter(
    (info) => !info.kCGWindowIsOnscreen && info.kCGWindowLayer === levels.normal && info.kCGWindowName,
  );
  return [...onScreen, ...away].flatMap((info) => {
    const { X: x, Y: y, Width: width, Height: height } = info.kCGWindowBounds;
    const level = info.kCGWindowLayer;
    const whole = { x, y, width, height };
    // The Dock's window is a clear pane over the whole display. The Dock itself is beside or below the work area.
    const bounds = level === levels.dock ? subtract(whole, workAreas).find((strip) => strip.y > y) : whole;
    if (!bounds || areaOf(bounds) <= 1 || info.kCGWindowAlpha === 0 || level === levels.cursor) return [];
    const [id, pid, title] = [info.kCGWindowNumber, info.kCGWindowOwnerPID, info.kCGWindowName ?? ""];
    return [
      {
        id,
        pid,
        title,
        className: "",
        kind: kindOf(level),
        bounds,
        visible: !!info.kCGWindowIsOnscreen,
      },
    ];
  });
}

/** AppKit counts upwards from the bottom of the main display, and everything else downwards from its top. */
export const flipped = (rect: Rect, mainHeight: number): Rect => ({ ...rect, y: mainHeight - rect.y - rect.height });
