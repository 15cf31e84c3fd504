import type { ActionOf } from "../../core/actions.ts";
import type { System } from "../../core/screen.ts";
import type { ShortcutName } from "../../core/steps.ts";

/** What each command presses. Windows has the keys of Linux unless it is given its own. */
const keys: Record<ShortcutName, readonly [linux: string, macos: string, windows?: string]> = {
  copy: ["ctrl+c", "cmd+c"],
  cut: ["ctrl+x", "cmd+x"],
  paste: ["ctrl+v", "cmd+v"],
  undo: ["ctrl+z", "cmd+z"],
  redo: ["ctrl+y", "cmd+shift+z"],
  save: ["ctrl+s", "cmd+s"],
  "save-as": ["ctrl+shift+s", "cmd+shift+s"],
  "select-all": ["ctrl+a", "cmd+a"],
  find: ["ctrl+f", "cmd+f"],
  "find-next": ["ctrl+g", "cmd+g", "f3"],
  "find-previous": ["ctrl+shift+g", "cmd+shift+g", "shift+f3"],
  "context-menu": ["shift+f10", "ctrl+enter"],
  new: ["ctrl+n", "cmd+n"],
  open: ["ctrl+o", "cmd+o"],
  print: ["ctrl+p", "cmd+p"],
  bold: ["ctrl+b", "cmd+b"],
  italic: ["ctrl+i", "cmd+i"],
  underline: ["ctrl+u", "cmd+u"],
  "line-start": ["home", "cmd+left"],
  "line-end": ["end", "cmd+right"],
  "document-start": ["ctrl+home", "cmd+up"],
  "document-end": ["ctrl+end", "cmd+down"],
  "new-tab": ["ctrl+t", "cmd+t"],
  "next-tab": ["ctrl+pagedown", "ctrl+tab"],
  "previous-tab": ["ctrl+pageup", "ctrl+shift+tab"],
  "close-tab": ["ctrl+w", "cmd+w"],
  "reopen-tab": ["ctrl+shift+t", "cmd+shift+t"],
  "address-bar": ["ctrl+l", "cmd+l"],
  back: ["alt+left", "cmd+["],
  forward: ["alt+right", "cmd+]"],
  reload: ["ctrl+r", "cmd+r"],
  "zoom-in": ["ctrl++", "cmd++"],
  "zoom-out": ["ctrl+-", "cmd+-"],
  "zoom-reset": ["ctrl+0", "cmd+0"],
};

export const press = (keys: string, times = 1): ActionOf<"press"> => ({ kind: "press", keys, times });

export function shortcut(name: ShortcutName, system: System, times = 1) {
  const [linux, macos, windows = linux] = keys[name];
  return press({ linux, macos, windows }[system], times);
}
