import { crc32 } from "node:zlib";
import { stepSchema } from "../../core/steps.ts";
import { findControl } from "../find.ts";
import { Ambiguity, Miss, NotFound } from "../setbacks.ts";
import { takeStep } from "../steps/take-step.ts";
import type { Task } from "../task.ts";
import type { View } from "../view.ts";
import { accessibilityLagMs, waitFor } from "../waiting.ts";
import { type Aimed, aimOf } from "./aiming.ts";
import type { Claim, Deeds } from "./evidence.ts";
import type { Eyes } from "./eyes.ts";
import type { Quarter } from "./frame.ts";
import type { Note } from "./history.ts";
import { Observer } from "./observer.ts";
import { focusOf, hasPage, isBlind, type Snapshot, stateOf, takeSnapshot } from "./snapshot.ts";
import { type ActionCall, stepsFor } from "./steps.ts";
import type { Thread } from "./thread.ts";
import type { Call } from "./tools.ts";

export type ScreenCall = Exclude<Call, { name: "ask" | "finish" }>;

export type Result = Readonly<{
  note: Note;
  /** The screen afterwards, to tell progress from going round in circles. */
  state: string;
  /** `surprise` means that calls planned along with this one may no longer make sense. */
  went: "well" | "surprise" | "wrong";
}>;

const waitMs = 5000;
const lateEffectMs = 1000;
const maxAppsListed = 40;

/** Carries out a model's calls on the screen. One exists only after Allow. */
export class Hands {
  readonly observer: Observer;
  private readonly knownWindows = new Set<number | undefined>();
  private readonly task: Task;
  private readonly view: View;
  private readonly thread: Thread;
  private readonly eyes: Eyes;
  private readonly deeds: Deeds;

  constructor(task: Task, view: View, thread: Thread, eyes: Eyes, deeds: Deeds) {
    this.task = task;
    this.view = view;
    this.thread = thread;
    this.eyes = eyes;
    this.deeds = deeds;
    this.observer = new Observer(view, thread, eyes);
  }

  /** The screen now. What is new in a known window is taken for a late effect of the last action, unless it was `found`. */
  async survey(signal: AbortSignal, how?: "found"): Promise<Snapshot> {
    const now = await takeSnapshot(this.view, signal);
    if (!how && this.knownWindows.has(now.window?.id)) this.deeds.followed(now);
    else this.deeds.saw(now);
    this.knownWindows.add(now.window?.id);
    return now;
  }

  /** `isLast` calls are followed by the model's next reply, so they wait for a late effect, and report. */
  async use(call: ScreenCall, isLast: boolean, signal: AbortSignal): Promise<Result> {
    try {
      if (call.name === "look" || call.name === "read" || call.name === "wait" || call.name === "locate") {
        this.task.countStep();
        const note = await this.watch(call, signal);
        const now = this.thread.seen;
        if (now && !this.knownWindows.has(now.window?.id)) await this.survey(signal);
        return { note, state: now ? stateOf(now) : "", went: "well" };
      }
      return await this.act(call, isLast, signal);
    } catch (error) {
      if (!(error instanceof Miss)) throw error;
      if (call.name !== "read") this.deeds.missed();
      const now = await this.survey(signal);
      const text = `Failed: ${error.message}${await this.hintFor(error, call, now, signal)}`;
      return { note: { text, screen: this.observer.changes(now) }, state: stateOf(now), went: "wrong" };
    }
  }

  /** What the screen says to a claim of success. Its evidence may still be on its way. */
  async judge(claim: Claim, signal: AbortSignal): Promise<ReturnType<Deeds["judge"]>> {
    const isSettled = async () => {
      const outcome = this.deeds.judge(claim, await takeSnapshot(this.view, signal));
      return outcome !== "unverified" && outcome;
    };
    const timeoutMs = claim.evidence || claim.gone ? accessibilityLagMs : 0;
    return (await waitFor(this.view, timeoutMs, isSettled, signal)) ?? "unverified";
  }

  private async watch({ name, arguments: given }: Exclude<ScreenCall, ActionCall>, signal: AbortSignal): Promise<Note> {
    const { view, observer, thread } = this;
    if (name === "look") return observer.look(given, signal);
    const window = await view.front(signal);
    const now = await this.survey(signal);
    if (name === "wait") {
      const later = await this.untilChanged(thread.seen ?? now, waitMs, signal);
      return observer.report("Waited.", later, signal);
    }
    if (name === "locate") {
      const point = await this.locate(given.what, given.area, signal);
      return { text: `Found. Its id is ${thread.listing.idOf({ windowId: window.id, point })}.` };
    }
    const aim = given.target ? aimOf(given.target, thread, now).aim : undefined;
    if (!aim || "point" in aim) return { text: observer.read(now, given.from) };
    const control = now.controls.find(({ ref }) => ref === aim.ref) ?? findControl(aim.name, undefined, now.controls);
    const value = (await view.readText(window, control.ref, signal))?.text ?? control.value;
    const whole = { ...control, value: value === control.name ? undefined : value };
    return { text: observer.read({ controls: [whole] }, given.from) };
  }

  private async act(call: ActionCall, isLast: boolean, signal: AbortSignal): Promise<Result> {
    const { task, view, deeds } = this;
    if (call.name !== "open") await view.front(signal);
    const before = await this.survey(signal);
    const steps = await stepsFor(call, before, (target) => this.aim(target, before, signal));
    if (!steps.every((step) => stepSchema.safeParse(step).success)) throw new Miss("That is too long.");
    let isShown = true;
    for (const step of steps) isShown = (await takeStep(task, step, "model", signal)).shown && isShown;

    const isOpening = steps[0]?.kind === "open";
    const patienceMs = steps[0]?.kind === "go" ? waitMs : isOpening || !isLast ? 0 : lateEffectMs;
    const after = await this.untilChanged(before, patienceMs, signal);
    if (call.name === "type") deeds.omissions.typed(call.arguments.text);
    if (isOpening) deeds.opened(after);
    else if (call.name === "scroll") deeds.saw(after);
    else deeds.operated(after, isShown);

    const isSurprise = !isShown || (!this.knownWindows.has(after.window?.id) && !mayOpenWindow(call, before, after));
    this.knownWindows.add(after.window?.id);
    const text = isShown ? "OK." : "Done, but the screen does not show it.";
    const note = isLast || isSurprise ? await this.observer.report(text, after, signal) : { text };
    const state = stateOf(after) + focusOf(after)?.ref + (isBlind(after) ? await this.pixelsOf(after, signal) : "");
    return { note, state, went: isSurprise ? "surprise" : "well" };
  }

  /** In a window that lists no controls, a name is looked for in the picture. */
  private async aim(target: string, now: Snapshot, signal: AbortSignal): Promise<Aimed> {
    const aimed = aimOf(target, this.thread, now);
    if (!("name" in aimed.aim) || !isBlind(now) || !this.eyes.senses.locates) return aimed;
    return { aim: { point: await this.locate(aimed.aim.name, undefined, signal) } };
  }

  private async locate(what: string, area: Quarter | undefined, signal: AbortSignal) {
    if (!this.eyes.senses.locates) throw new Miss("There is no such tool.");
    const point = await this.eyes.locate(this.view, what, area, signal);
    if (!point) throw new Miss(`“${what}” was not found in the picture.`);
    return point;
  }

  private async untilChanged(before: Snapshot, timeoutMs: number, signal: AbortSignal): Promise<Snapshot> {
    let now = before;
    const hasChanged = async () => {
      now = await takeSnapshot(this.view, signal);
      const entersField = focusOf(now)?.editable && focusOf(now)?.ref !== focusOf(before)?.ref;
      const isBetweenPages = now.window?.id === before.window?.id && hasPage(before) && !hasPage(now);
      return !isBetweenPages && (entersField || stateOf(now) !== stateOf(before));
    };
    await waitFor(this.view, isBlind(before) ? timeoutMs / 4 : timeoutMs, hasChanged, signal);
    return now;
  }

  /** A checksum of a window's pixels, which go nowhere. */
  private async pixelsOf({ window }: Snapshot, signal: AbortSignal): Promise<number | undefined> {
    return window && crc32((await this.view.picture(window.bounds, signal)).pixels);
  }

  private async hintFor(error: Miss, call: ScreenCall, { window }: Snapshot, signal: AbortSignal): Promise<string> {
    if (error instanceof Ambiguity) {
      const { listing } = this.thread;
      const choices = error.choices.map((choice) =>
        "ref" in choice ? `${choice.role} ${listing.idOf({ windowId: window?.id, control: choice })}` : choice.name,
      );
      return ` Choose one: ${choices.slice(0, 20).join(", ")}`;
    }
    if (call.name !== "open" || !(error instanceof NotFound)) return "";
    const names = new Set((await this.view.installedApps(signal)).map(({ name }) => name));
    return ` Apps: ${[...names].slice(0, maxAppsListed).join(", ")}`;
  }
}

/** Whether a model can have foreseen that this call brings up a window. */
function mayOpenWindow({ name, arguments: given }: ActionCall, before: Snapshot, after: Snapshot): boolean {
  if (name === "open") return true;
  return after.app?.id === before.app?.id && (name === "choose" || (name === "keys" && /\+|^f\d/i.test(given.keys)));
}
