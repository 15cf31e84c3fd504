import type { Action } from "../core/actions.ts";
import type { Grants } from "../core/grants.ts";
import type { Routines, SavedStep } from "../core/routines.ts";
import type { System } from "../core/screen.ts";
import type { Settings } from "../core/settings.ts";
import type { Desktop } from "../desktop/desktop.ts";
import type { Machine } from "../guard/situation.ts";
import { Consent } from "./consent.ts";
import type { Conversation } from "./conversation.ts";
import { ActionPath, type Performed, type Proposer } from "./path/action-path.ts";
import type { Errand } from "./path/errand.ts";
import { TaskEnded } from "./setbacks.ts";
import type { Stage } from "./stage.ts";
import { View } from "./view.ts";

/** All that commands, routines and the model loop have of the desktop. */
export type Screen = Readonly<{
  view: View;
  system: System;
  conversation: Conversation;
  stage: Pick<Stage, "isAwaited">;
  perform(action: Action, signal: AbortSignal, errand?: Errand): Promise<Performed>;
}>;

/** What outlasts a task. */
export type Surroundings = Readonly<{
  desktop: Desktop;
  machine: Machine;
  grants: Grants;
  routines: Routines;
}>;

/** The work on one request. It holds the desktop, and hands out a way to it only after Allow. */
export class Task {
  /** What was done, as a routine would keep it. A step that cannot be found again by name is `undefined`. */
  readonly done: (SavedStep | undefined)[] = [];
  /** The request's words, if a second hearing changed them. */
  reheard: string | undefined;
  readonly routines: Routines;
  readonly #surroundings: Surroundings;
  readonly #consent: Consent;
  readonly #paths: Partial<Record<Proposer, ActionPath>> = {};
  #view: View | undefined;
  #steps = 0;
  readonly settings: Settings;
  readonly conversation: Conversation;
  readonly stage: Stage;

  constructor(surroundings: Surroundings, settings: Settings, conversation: Conversation, stage: Stage) {
    this.settings = settings;
    this.conversation = conversation;
    this.stage = stage;
    this.#surroundings = surroundings;
    this.#consent = new Consent(conversation, settings, surroundings.grants, stage);
    this.routines = surroundings.routines;
  }

  /** `foundHosts` are remote hosts that will get the screen though no setting names them. */
  async screen(proposer: Proposer, signal: AbortSignal, foundHosts: readonly string[] = []): Promise<Screen> {
    const { conversation, stage } = this;
    const { machine, desktop } = this.#surroundings;
    const { sight, input, system } = desktop;
    await this.#consent.requireScreen(foundHosts, signal);
    await stage.checkpoint(signal);

    const ports = { sight, machine, conversation, stage, consent: this.#consent };
    this.#view ??= new View(ports);
    const view = this.#view;
    this.#paths[proposer] ??= new ActionPath({ ...ports, input, view }, proposer);
    const path = this.#paths[proposer];
    return { view, system, conversation, stage, perform: (...call) => path.perform(...call) };
  }

  /** Counts a step that is about to be taken, and ends the task if it is one too many. */
  countStep(): void {
    const { steps } = this.settings.limits;
    if (++this.#steps > steps)
      throw new TaskEnded({ outcome: "limit", summary: `I stopped at the limit of ${steps} steps.` });
  }
}
