import type { ActionOf } from "../../core/actions.ts";
import type { System } from "../../core/screen.ts";
import type { ShortcutName } from "../../core/steps.ts";

/** What each command presses: on Linux and Windows, then on a Mac. */
const keys: Record<ShortcutName, readonly [pc: string, mac: string]> = {
  copy: ["ctrl+c", "cmd+c"],
  cut: ["ctrl+x", "cmd+x"],
  paste: ["ctrl+v", "cmd+v"],
  undo: ["ctrl+z", "cmd+z"],
  redo: ["ctrl+y", "cmd+shift+z"],
  save: ["ctrl+s", "cmd+s"],
  "save-as": ["ctrl+shift+s", "cmd+shift+s"],
  "select-all": ["ctrl+a", "cmd+a"],
  find: ["ctrl+f", "cmd+f"],
  "context-menu": ["shift+f10", "ctrl+enter"],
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

export const shortcut = (name: ShortcutName, system: System, times = 1) =>
  press(keys[name][system === "macos" ? 1 : 0], times);
