import type { Action } from "../../core/actions.ts";
import type { Window } from "../../core/screen.ts";
import { Miss } from "../setbacks.ts";
import { isPopupOf } from "../view.ts";
import { accessibilityLagMs, waitFor, waitForStillness } from "../waiting.ts";
import { parse, resolve } from "./resolve.ts";
import { opensContextMenu, send } from "./send.ts";
import type { Move, PathPorts, Target } from "./target.ts";

// An open menu grabs the pointer, so no card can be clicked until it is closed.

const countPopups = async ({ sight }: PathPorts, owner: Window, signal: AbortSignal) =>
  (await sight.windows(signal)).filter((window) => isPopupOf(owner, window)).length;

/** Tooltips and lists of suggestions are popups too, but they grab nothing, and Escape would do more than close them. */
async function hasOpenMenu(ports: PathPorts, owner: Window, signal: AbortSignal): Promise<boolean> {
  if ((await countPopups(ports, owner, signal)) === 0) return false;
  if (ports.conversation.menuTrail[0]?.target.control?.role === "combobox") return true;
  return (await ports.sight.controls(owner, signal)).some(({ role, name }) => role === "menuitem" && name);
}

/** The list of file names that hangs under a file dialog's field grabs the pointer as a menu does. */
async function hasFileSuggestions(
  { sight }: PathPorts,
  { window, control }: Target,
  signal: AbortSignal,
): Promise<boolean> {
  const field = window && control?.files && (await sight.focusedControl(window, signal));
  if (!field?.editable) return false;
  const hangsUnder = ({ bounds }: Window) =>
    Math.abs(bounds.width - field.bounds.width) < 8 && Math.abs(bounds.x - field.bounds.x) < 8;
  return (await sight.windows(signal)).some((each) => window && isPopupOf(window, each) && hangsUnder(each));
}

async function closePopups(ports: PathPorts, owner: Window, signal: AbortSignal): Promise<void> {
  const count = () => countPopups(ports, owner, signal);
  for (let open = await count(); open > 0; open = await count()) {
    await ports.input.press({ modifiers: [], key: "escape" }, signal);
    if (!(await waitFor(ports.sight, 1000, async () => (await count()) < open, signal))) return;
  }
}

/** Keeps the moves that led into the menu that is now open. */
export async function followMenus(ports: PathPorts, move: Move, signal: AbortSignal): Promise<void> {
  const { conversation } = ports;
  const { action, target } = move;
  const isInMenu = conversation.menuTrail.length > 0 && target.control?.editable !== true;
  const isMenuKey = action.kind === "press" && (target.control?.editable !== true || opensContextMenu(action));
  const mayOpenMenu = isInMenu || action.kind === "click" || isMenuKey;
  const isOpen = mayOpenMenu && target.window !== undefined && (await countPopups(ports, target.window, signal)) > 0;
  conversation.menuTrail = isOpen ? [...conversation.menuTrail, move] : [];
}

/** The clicks that open a menu bar's menus down to a target, for a menu that the person opened. */
function pathTo({ target }: Move): Action[] {
  const menus = target.control?.ancestors.filter(({ role, name }) => role === "menu" && name) ?? [];
  return menus
    .toReversed()
    .map(({ name }) => ({ kind: "click", target: { name, role: "menu" }, button: "left", count: 1 }));
}

/** Closes the open menu, if there is one, and gives the way to open it again if the move needs it. */
export async function closeMenu(
  ports: PathPorts,
  move: Move,
  signal: AbortSignal,
): Promise<(() => Promise<void>) | undefined> {
  const { sight, conversation } = ports;
  const { window, control } = move.target;
  if (window && (await hasFileSuggestions(ports, move.target, signal))) await closePopups(ports, window, signal);
  if (!window || !(await hasOpenMenu(ports, window, signal))) {
    conversation.menuTrail = [];
    return undefined;
  }
  const trail = conversation.menuTrail;
  const needsMenu = !move.target.point || !control || ["menuitem", "option", "menu"].includes(control.role);
  const way = trail.length > 0 ? trail.map(({ action }) => action) : pathTo(move);
  if (needsMenu && way.length === 0) {
    throw new Miss("My card can't be clicked while that menu is open. Close it, and ask me to open it.");
  }

  await closePopups(ports, window, signal);
  conversation.menuTrail = [];
  if (!needsMenu) return undefined;

  return async () => {
    for (const [at, action] of way.entries()) {
      await waitForStillness(sight, signal);
      // A list remembers its highlighted entry, so the keys that led there are not needed again. The recheck sees to it
      // that the entry is the approved one.
      if (at > 0 && !move.target.point && control?.role === "option") {
        const isBack = async () => (await sight.focusedControl(window, signal))?.name === control.name;
        return void (await waitFor(sight, accessibilityLagMs, isBack, signal));
      }
      const again = { action, target: await resolve(ports, parse(action), signal) };
      const expected = trail[at]?.target.control ?? { role: "menu", name: again.target.control?.name };
      const { role, name } = again.target.control ?? {};
      // These moves were approved before, but only on these controls.
      if (again.target.window?.id !== window.id || role !== expected.role || name !== expected.name) {
        throw new Miss("The menu changed while the card was up.");
      }
      await send(ports, again, signal);
      await followMenus(ports, again, signal);
    }
  };
}
