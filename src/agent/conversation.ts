import type { Rect } from "../core/geometry.ts";
import type { SavedStep } from "../core/routines.ts";
import type { Mode } from "../core/scene.ts";
import type { Window } from "../core/screen.ts";
import type { Place } from "../guard/situation.ts";
import type { Command } from "./commands/command.ts";
import type { Errand } from "./path/errand.ts";
import type { Move } from "./path/target.ts";
import type { Ambiguity } from "./setbacks.ts";

/** The numbers or the grid that a spoken number now refers to. */
export type Marks =
  | Readonly<{ kind: "grid"; area: Rect }>
  | Readonly<{
      kind: "numbers";
      choices: Ambiguity["choices"];
      /** After "which one?": the name that was unclear, and the commands that wait for the answer. */
      waiting?: Readonly<{ said: string; commands: readonly Command[] }>;
    }>;

/** The field that dictation goes into, and its one approval. */
export type Dictation = Readonly<{ window: Window; ref: string | undefined; errand: Errand }>;

/** All that lasts from one request to the next. A new conversation is a new one of these. */
export class Conversation {
  /** The hosts that the Allow card named. Unset until Allow is clicked. */
  allowedHosts: readonly string[] | undefined;
  mode: Mode = "supervised";
  readonly grantedApps = new Set<string>();

  // For the guard's rules about models.
  readonly said: string[] = [];
  readonly sources = new Set<string>();
  readonly denied: Place[] = [];

  /** The steps of the last task that did something, for "remember that". */
  lastSteps: readonly (SavedStep | undefined)[] | undefined;
  /** What Sayso typed last, for "delete that". */
  lastTyped: string | undefined;
  /** A field's text around Sayso's last correction, for "undo". */
  lastCorrection: Readonly<{ head: string; old: string; text: string; tail: string }> | undefined;
  marks: Marks | undefined;
  dictation: Dictation | undefined;

  /** What opened the menu that is open now, so that it can be closed for a card and opened again. */
  menuTrail: readonly Move[] = [];
  /** The text that Sayso last copied, to show if a model wants to paste it. */
  copied: string | undefined;
}
