import type { Chord } from "../core/chord.ts";
import { parseChord } from "../core/keys.ts";
import type { Inspection } from "../core/screen.ts";
import { pastes } from "./shortcuts.ts";
import { mayBe, type Situation } from "./situation.ts";

/**
 * What an action comes to at its target, however it was spelt. A line break in typed text is Enter; Space on a button
 * is a click; Paste in a menu is typing. The rules see only this, so no spelling gets around them.
 */
export type Gesture = Situation &
  Readonly<{
    /** The keys, if it is a key press. */
    chord: Chord | undefined;
    /** The control is a text field. */
    inField: boolean;
    /** The text that goes in: empty for a paste. */
    writes: string | undefined;
    /** Enter, with or without modifiers, in a text field or where the focus is unknown. */
    enters: boolean;
    /** The control that is clicked, or pressed with the keyboard. */
    operates: Inspection | undefined;
    /** A double click or Enter, which opens a file. */
    opens: boolean;
    /** Delete or Backspace, with or without modifiers. */
    erases: boolean;
  }>;

export function gestureOf(situation: Situation): Gesture {
  const { action, control, system } = situation;
  const chord = action.kind === "press" ? parseChord(action.keys) : undefined;
  const inField = control !== undefined && (control.editable || control.role === "password");
  const text = action.kind === "type" ? action.text : undefined;
  const character = chord?.modifiers.every((held) => held === "shift") ? characterOf(chord.key) : undefined;
  const isEnter = chord?.key === "enter" || text?.includes("\n") === true;
  const isSpace = character === " " || text?.includes(" ") === true;
  const operates = action.kind === "click" || (!inField && (isEnter || isSpace)) ? control : undefined;
  const isPaste =
    (chord && pastes(chord, system)) ||
    (mayBe(operates?.role, "menuitem") && /^paste\b(?! special)/i.test(operates?.name ?? ""));

  return {
    ...situation,
    chord,
    inField,
    writes: isPaste ? "" : (text ?? (character === " " && operates ? undefined : character)),
    enters: isEnter && !operates,
    operates,
    opens: (action.kind === "click" && action.count > 1) || (operates !== undefined && action.kind !== "click"),
    erases: chord?.key === "delete" || chord?.key === "backspace",
  };
}

function characterOf(key: string): string | undefined {
  if (key === "space") return " ";
  return [...key].length === 1 ? key : undefined;
}
