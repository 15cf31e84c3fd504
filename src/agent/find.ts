import { centreOf, contains } from "../core/geometry.ts";
import type { App, Control, InstalledApp, Role, Window } from "../core/screen.ts";
import { type AppKind, browsers, calculators, fileManagers, isKind } from "../guard/apps.ts";
import { bestMatches } from "./names.ts";
import { namesAmong, placed } from "./placing.ts";
import { Ambiguity, NotFound } from "./setbacks.ts";

const passiveRoles: readonly Role[] = [
  "text",
  "heading",
  "image",
  "list",
  "toolbar",
  "form",
  "dialog",
  "filechooser",
  "document",
  "group",
  "unknown",
];

/** Something to read, or a container, as against something to operate. */
export const isPassive = ({ role, editable }: Control): boolean => !editable && passiveRoles.includes(role);

const orAll = <T>(items: T[], isPreferred: (item: T) => boolean): T[] =>
  items.some(isPreferred) ? items.filter(isPreferred) : items;

/** People call a link a button, and any kind of text field a field. */
const hasRole = (control: Control, role: Role) => (role === "textbox" ? control.editable : control.role === role);

function bestControls(said: string, role: Role | undefined, controls: readonly Control[]): Control[] {
  const namesOf = namesAmong(controls);
  const matching = (candidates: readonly Control[]) => bestMatches(said, candidates, namesOf);
  const ofRole = role ? matching(controls.filter((control) => hasRole(control, role))) : [];
  // Words to read may be long, so they count only when said whole or when nothing else fits.
  const all = ofRole.length > 0 ? ofRole : matching(controls);
  const operable = orAll(all, (control) => !isPassive(control));
  // An open menu lies over everything else.
  return orAll(
    orAll(operable, ({ enabled }) => enabled),
    (control) => control.role === "menuitem",
  );
}

/** The one control with that name, or with that name and place. */
export function findControl(said: string, role: Role | undefined, controls: readonly Control[]): Control {
  const toOperate = (name: string) => bestControls(name, role, controls);
  const named = toOperate(said);
  const matches =
    named.length > 0
      ? named
      : placed(said, controls, { toOperate, toRead: (name) => bestMatches(name, controls, (each) => [each.name]) });
  const [first, ...others] = matches;
  if (!first) throw new NotFound(`I can't find “${said}” in this window.`);
  if (others.every((other) => contains(first.bounds, centreOf(other.bounds)))) return first;
  throw new Ambiguity(said, matches);
}

/** Why a window shows no controls, if that is so. */
export function blindness({ app }: Window, controls: readonly Control[]): NotFound | undefined {
  if (controls.some((control) => !isPassive(control))) return undefined;
  const fix = isKind(browsers, app)
    ? `${app.name} was started without accessibility. Close it and ask me to open it, or say “show grid”.`
    : `${app.name} does not show me its controls. Say “show grid” to click in it.`;
  return new NotFound(fix);
}

/** Why a file was not found, if a file manager lists nothing beside its sidebar. */
export function hiddenIcons(
  { app, kind, bounds }: Window,
  controls: readonly Control[],
  error: NotFound,
): NotFound | undefined {
  const isInMainPane = (each: Control) =>
    ["item", "menuitem"].includes(each.role) &&
    each.name &&
    each.bounds.x + each.bounds.width > bounds.x + bounds.width / 3;
  if (kind === "dialog" || !isKind(fileManagers, app) || controls.some(isInMainPane)) return undefined;
  return new NotFound(`${error.message} I can't see files that show as icons. Use the list view, or say “show grid”.`);
}

const everydayNames: readonly (readonly [AppKind, readonly string[]])[] = [
  [{ categories: ["TextEditor"], names: /^(notepad|com.apple.textedit)$/i }, ["editor", "text editor", "notepad"]],
  [browsers, ["browser", "web browser", "internet"]],
  [fileManagers, ["files", "file manager", "file explorer", "file browser"]],
  [calculators, ["calculator"]],
  [{ categories: ["TerminalEmulator"], names: /^(cmd|wt)$/i }, ["terminal", "command line", "shell", "console"]],
  [{ categories: ["Email"], names: /^outlook$/i }, ["mail", "email"]],
];

/** The one app with that name. Among equals, one that is running wins. */
export function findApp<T extends App | InstalledApp>(
  said: string,
  apps: readonly T[],
  isRunning: (app: T) => boolean,
): T {
  const wanted = said.toLowerCase();
  const kind = everydayNames.find(([, names]) => names.includes(wanted))?.[0];
  const exact = apps.filter(({ name }) => name.toLowerCase() === wanted);
  const ofKind = kind ? apps.filter((app) => isKind(kind, app)) : [];
  const matches =
    [exact, ofKind].find((found) => found.length > 0) ??
    bestMatches(said, apps, (app) => [app.name, ...("otherNames" in app ? app.otherNames : [])]);
  const [first, ...others] = orAll(matches, isRunning);
  if (!first) throw new NotFound(`I can't find an app called “${said}”. Check its name, or install it.`);
  // Some apps have several entries, such as one for their preferences. The main one is named after the program.
  const isMain = ({ id, name }: T) => id.toLowerCase().includes(name.toLowerCase().split(" ")[0] ?? "");
  if (others.every(({ id }) => id === first.id)) return [first, ...others].find(isMain) ?? first;
  throw new Ambiguity(
    said,
    [first, ...others].map(({ name }) => ({ name })),
  );
}
