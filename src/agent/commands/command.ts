import type { ActionOf } from "../../core/actions.ts";
import type { Step } from "../../core/steps.ts";

export type Press = Pick<ActionOf<"click">, "button" | "count" | "holding">;

/** A step on the screen, or something about Sayso's own aids. */
export type Command =
  | Step
  | Readonly<{ kind: "numbers" | "grid" | "hide-marks" | "dictate" | "list-routines" | "help" }>
  /** Closes a dialog, whether it is a window or lies within one. */
  | Readonly<{ kind: "dismiss" }>
  /** The window that was in front before, or the one that has waited longest. */
  | Readonly<{ kind: "other-window"; behind: "nearest" | "farthest" }>
  /** A bare number picks a label or zooms the grid. With `press`, it is clicked in that way. */
  | Readonly<{ kind: "number"; number: number; press?: Press }>
  | Readonly<{ kind: "click-here"; press: Press }>
  | Readonly<{ kind: "remember" | "forget"; name: string }>;

// biome-ignore format: a list
export type ControlWord =
  | "stop" | "pause" | "yes" | "no" | "again" | "say-again"
  | "keep-listening" | "sleep" | "new-conversation" | "stop-dictation";

/** A word to the assistant itself. It stands alone, and takes effect at once. */
export type Control = Readonly<{ kind: "control"; word: ControlWord; times?: number }>;
