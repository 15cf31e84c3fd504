import { decide } from "../../src/guard/rules.ts";

export const app = (id, categories = []) => ({ id, name: "An app", categories });
export const apps = {
  plain: app("/usr/bin/notes"),
  editor: app("/usr/bin/mousepad", ["TextEditor"]),
  browser: app("/usr/lib/chromium/chromium"),
  files: app("/usr/bin/thunar", ["FileManager"]),
  calculator: app("/usr/bin/galculator"),
};

const bounds = { x: 0, y: 0, width: 100, height: 30 };
export const control = (role, name = "", more = {}) => ({
  ...{ ref: `${role}-${name}`, role, name, bounds, ancestors: [], enabled: true, focused: false, multiline: false },
  editable: ["textbox", "searchbox", "password"].includes(role),
  ...more,
});
export const windowOf = (owner, more = {}) => ({
  ...{ id: 1, app: owner, pid: 100, title: "", className: "", kind: "normal", bounds },
  ...{ visible: true, focused: true, elevated: false, ...more },
});

export const click = (count = 1, button = "left") => ({ kind: "click", target: { name: "x" }, button, count });
export const press = (keys) => ({ kind: "press", keys, times: 1 });
export const type = (text) => ({ kind: "type", text });
export const model = (more = {}) => ({ said: [], sources: new Set(), denied: [], ...more });

/** The verdict on an action at a control, in a plain app on Linux unless `more` says otherwise. */
export function verdictOf(action, at?, { app = apps.plain, window = {}, ...more } = {}) {
  const machine = { system: "linux", ownPid: 7, ownFolders: ["/home/ada/settings/assistant", "/opt/models"] };
  return decide({ ...machine, action, app, window: windowOf(app, window), control: at, ...more });
}
