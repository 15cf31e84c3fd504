import { win32 } from "node:path";
import type { Window } from "../../core/screen.ts";
import { scriptOf } from "../interpreters.ts";
import { win } from "./constants.ts";

/** The words of a command line. Programs and scripts have no quotation mark in their paths. */
export const splitArguments = (line: string): string[] =>
  (line.match(/(?:"[^"]*"?|[^\s"])+/g) ?? []).map((word) => word.replaceAll('"', ""));

/** In lower case, as Windows' paths ignore case. Apps that update themselves keep one id through their versions. */
export function idOf(executable: string, args: readonly string[]): string {
  const [folder, file] = [win32.dirname(executable), win32.basename(executable)];
  const started = /^update\.exe$/i.test(file) && args[0] === "--processStart" ? args[1] : undefined;
  const program = win32.join(folder.replace(/\\app-[\d.]+$/i, ""), started ?? file);
  return [program, scriptOf(file, args)].filter(Boolean).join(" ").toLowerCase();
}

const shellClasses = ["Progman", "WorkerW", "Shell_TrayWnd", "Shell_SecondaryTrayWnd"];
const popupClasses = ["#32768", "tooltips_class32", "ComboLBox"];

export type Styles = Readonly<{ className: string; style: number; extended: number; owned: boolean }>;

export function kindOf({ className, style, extended, owned }: Styles): Window["kind"] {
  if (shellClasses.includes(className)) return "shell";
  const hasFrame = (style & win.WS_CAPTION) === win.WS_CAPTION || (style & win.WS_THICKFRAME) !== 0;
  const isAside = (extended & (win.WS_EX_TOOLWINDOW | win.WS_EX_NOACTIVATE)) !== 0;
  if (popupClasses.includes(className) || (!hasFrame && (isAside || (owned && (style & win.WS_POPUP) !== 0))))
    return "popup";
  return className === "#32770" || owned || (extended & win.WS_EX_DLGMODALFRAME) !== 0 ? "dialog" : "normal";
}

/** Graphics drivers and recorders lay such a pane over the whole screen. Sayso's own stay listed, to be cut from pictures. */
export function isSeeThrough({ extended }: Styles, title: string): boolean {
  const both = win.WS_EX_LAYERED | win.WS_EX_TRANSPARENT;
  return (extended & both) === both && !title.startsWith("Sayso");
}
