import type { Action } from "../core/actions.ts";
import type { App, Inspection, Role, System, Window } from "../core/screen.ts";

/** What is known of a place on the screen. All of it comes from the desktop, none from a model. */
export type Place = Readonly<{
  app: App;
  window?: Window | undefined;
  /** The control under the pointer; for keys and typing, the one with the focus. */
  control?: Inspection | undefined;
  /** The window exposes its controls, and none has the focus. That is more than not knowing which has it. */
  nothingFocused?: boolean;
}>;

/** For rules that make a verdict stricter: a control of unknown role may have any. */
export const mayBe = (role: Role | undefined, ...roles: Role[]): boolean =>
  role === "unknown" || roles.some((each) => each === role);

/** What the guard needs to know of this computer. */
export type Machine = Readonly<{
  system: System;
  /** The overlay's process. */
  ownPid: number | undefined;
  /** The folders of Sayso's settings and models. */
  ownFolders: readonly string[];
}>;

/** What has passed in this conversation. It is given only for actions that a model proposed. */
export type ModelContext = Readonly<{
  /** The person's requests, and the texts that they approved despite a warning. */
  said: readonly string[];
  /** The apps and sites that were read, as `sourceOf` names them. */
  sources: ReadonlySet<string>;
  denied: readonly Place[];
}>;

export type Situation = Place &
  Machine &
  Readonly<{
    action: Action;
    /** Where a drag ends. */
    drop?: Place | undefined;
    model?: ModelContext | undefined;
  }>;
