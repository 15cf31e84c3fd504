import type { ActionOf } from "../../core/actions.ts";
import type { System, Window } from "../../core/screen.ts";
import type { ShortcutName } from "../../core/steps.ts";
import { type AppKind, anyOf, editors, isKind } from "../../guard/apps.ts";
import { NotFound } from "../setbacks.ts";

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
  "parent-folder": ["alt+up", "cmd+up"],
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

const officeApps: AppKind = {
  categories: ["WordProcessor", "Spreadsheet"],
  names: anyOf("soffice winword excel com.microsoft.word com.microsoft.excel"),
};

/** There, a browser's keys change the document: Alt+Left swaps two words, and Ctrl+Minus deletes cells. */
const misfits: readonly (readonly [AppKind, readonly ShortcutName[]])[] = [
  [editors, ["back", "forward", "parent-folder", "reload", "reopen-tab", "address-bar"]],
  [officeApps, ["zoom-in", "zoom-out", "zoom-reset"]],
];

/** The shortcut that does this in a window. */
export function fittedTo({ app, kind }: Window, name: ShortcutName): ShortcutName {
  if (kind === "dialog") return name;
  if (misfits.some(([apps, names]) => names.includes(name) && isKind(apps, app)))
    throw new NotFound(`In ${app.name}, the keys for that could change your document, so I did not press them.`);
  return name === "new-tab" && isKind(editors, app) ? "new" : name;
}
