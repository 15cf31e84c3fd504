import type { ActionOf } from "../../core/actions.ts";
import { parseChord, showChord } from "../../core/keys.ts";
import type { System } from "../../core/screen.ts";
import type { Place } from "../../guard/situation.ts";
import type { Move } from "./target.ts";

const arrangements: Record<ActionOf<"window">["how"], string> = {
  minimise: "Minimise",
  maximise: "Maximise",
  restore: "Restore",
  close: "Close",
  "snap-left": "Snap left",
  "snap-right": "Snap right",
  "other-screen": "Move to the other screen",
};

const nameOf = ({ control }: Place) => (control?.name ? `“${control.name}”` : "a place with no name");

/** A move in a few words, for its card and the list of steps. Typed text is left to the card's quote. */
export function describe({ action, target }: Move, system: System): string {
  const { app, control, drop } = target;
  switch (action.kind) {
    case "open":
    case "switch":
      return `${target.toLaunch ? "Open" : "Switch to"} ${app.name}`;
    case "window":
      return `${arrangements[action.how]} the window of ${app.name}`;
    case "click": {
      const verb =
        action.button === "right" ? "Right-click" : ["Click", "Double-click", "Triple-click"][action.count - 1];
      const held = action.holding ? ` with ${showChord({ modifiers: [], key: action.holding }, system)} held` : "";
      return `${verb} ${nameOf(target)}${held} in ${app.name}`;
    }
    case "hover":
      return `Point at ${nameOf(target)} in ${app.name}`;
    case "drag":
      return `Drag ${nameOf(target)} to ${nameOf(drop ?? target)} in ${app.name}`;
    case "scroll":
      return `Scroll ${action.direction} in ${app.name}`;
    case "press": {
      const chord = parseChord(action.keys);
      const times = action.times > 1 ? ` ${action.times} times` : "";
      return `Press ${chord ? showChord(chord, system) : action.keys}${times}${control?.name ? ` on ${nameOf(target)}` : ""} in ${app.name}`;
    }
    case "type":
      return `Type${control?.name ? ` into ${nameOf(target)}` : ""} in ${app.name}`;
    case "select":
      return `${action.start === action.end ? "Move the caret" : "Select text"} in ${app.name}`;
  }
}
