import type { Action } from "../../core/actions.ts";
import { isAddressBar } from "../../guard/addresses.ts";
import { gestureOf } from "../../guard/gesture.ts";
import { decide } from "../../guard/rules.ts";
import type { Situation } from "../../guard/situation.ts";
import { strictest, type Verdict } from "../../guard/verdict.ts";
import { denial, Miss, TaskEnded } from "../setbacks.ts";
import { refusal } from "../view.ts";
import { describe } from "./describe.ts";
import { Errand } from "./errand.ts";
import { closeMenu, followMenus } from "./menus.ts";
import { glance, looksTheSame, outlineOf, recheck } from "./recheck.ts";
import { parse, resolve } from "./resolve.ts";
import { send } from "./send.ts";
import type { Move, PathPorts, Target } from "./target.ts";

export type Proposer = "person" | "model";

export type Performed = Readonly<{
  target: Target;
  /** False if typed text could not be found in its field afterwards. */
  shown: boolean;
}>;

const maxLooks = 4;

/** The one way to the desktop's input: parse, resolve, decide, ask, recheck, act once, observe. */
export class ActionPath {
  /** The app that the last move left in front, where that is certain. */
  private expectedApp: string | undefined;

  constructor(
    private readonly ports: PathPorts,
    private readonly proposer: Proposer,
  ) {}

  async perform(proposed: Action, signal: AbortSignal, errand?: Errand): Promise<Performed> {
    const action = parse(proposed);
    if (action.kind === "press" && action.times > 1) {
      // Each press can move the focus, so each is judged by itself.
      return this.repeat(action, signal, errand);
    }
    const { stage, machine } = this.ports;
    const move = await this.authorise(action, errand, signal);
    const typed = await send(this.ports, move, signal);
    await followMenus(this.ports, move, signal);
    this.expectedApp = ["open", "switch", "type", "select", "scroll"].includes(action.kind)
      ? move.target.app.id
      : undefined;
    stage.tookStep(describe(move, machine.system));

    const rest = typed?.rest ? await this.perform({ kind: "type", text: typed.rest }, signal) : undefined;
    return { target: move.target, shown: (typed?.shown ?? true) && (rest?.shown ?? true) };
  }

  private async repeat(action: Action & { kind: "press" }, signal: AbortSignal, errand?: Errand): Promise<Performed> {
    const target = await resolve(this.ports, action, signal);
    const all = errand ?? new Errand({ text: describe({ action, target }, this.ports.machine.system) });
    for (let press = 1; press < action.times; press++) await this.perform({ ...action, times: 1 }, signal, all);
    return this.perform({ ...action, times: 1 }, signal, all);
  }

  /** Gives a move that is allowed as the screen is now. */
  private async authorise(action: Action, errand: Errand | undefined, signal: AbortSignal): Promise<Move> {
    const { stage, conversation } = this.ports;
    const pausesAtStart = stage.pauses;
    let wasVoided = false;
    for (let look = 0; look < maxLooks; look++) {
      await stage.checkpoint(signal);
      const { pauses } = stage;
      if (this.proposer === "model" && pauses !== pausesAtStart)
        throw new Miss("The person paused you, so this was not done.");
      const move = { action, target: await resolve(this.ports, action, signal) };
      const verdict = this.judge(move, errand);
      if (verdict.level === "refused") throw refusal(verdict);
      await this.makeWay(move, signal);

      const isSurprise: boolean = wasVoided || (this.expectedApp ?? move.target.app.id) !== move.target.app.id;
      const isCovered =
        errand?.covers(move.target, verdict) || (verdict.level === "ordinary" && conversation.mode === "autonomous");
      const mustAsk: boolean = verdict.level !== "free" && (isSurprise || !isCovered);
      const target = mustAsk
        ? await this.ask(move, verdict, errand, isSurprise, signal)
        : verdict.level === "free"
          ? move.target
          : await recheck(this.ports, move, false, signal);
      if (stage.pauses !== pauses) look--;
      else if (target && this.judge({ action, target }, errand).level === verdict.level) {
        errand?.approve(target, verdict);
        if (mustAsk && verdict.level === "sensitive" && action.kind === "type") conversation.said.push(action.text);
        return { action, target };
      } else wasVoided ||= mustAsk;
    }
    throw new TaskEnded({ outcome: "stuck", summary: "The screen kept changing, so I did not act." });
  }

  private situationOf({ action, target }: Move): Situation {
    const { machine, conversation } = this.ports;
    return { ...machine, ...target, action, model: this.proposer === "model" ? conversation : undefined };
  }

  private judge(move: Move, errand: Errand | undefined): Verdict {
    const situation = this.situationOf(move);
    const goal = errand?.isApproved === false ? errand.card.goal : undefined;
    return strictest([decide(situation), goal && decide({ ...situation, control: goal })]);
  }

  private async makeWay(move: Move, signal: AbortSignal): Promise<void> {
    const { stage, view, machine } = this.ports;
    const { window, point, drop } = move.target;
    const outline = point && outlineOf(move.target);
    const clear = [
      ...(outline ? [outline] : []),
      ...[point, drop?.point].flatMap((each) => (each ? { ...each, width: 1, height: 1 } : [])),
    ];
    const glow = (await view.displayOf(window?.bounds, signal)).bounds;
    const shown = stage.show({ glow, step: describe(move, machine.system), target: { clear } });
    // Keys need nothing out of their way.
    if (point) await shown;
  }

  /** Shows the action card. Gives the target as it is afterwards, or nothing if the approval is void. */
  private async ask(
    move: Move,
    verdict: Verdict,
    errand: Errand | undefined,
    isSurprise: boolean,
    signal: AbortSignal,
  ): Promise<Target | undefined> {
    const { stage, conversation, machine } = this.ports;
    const reopenMenu = await closeMenu(this.ports, move, signal);
    const outline = outlineOf(move.target);
    const clear = outline && !move.target.control?.multiline ? [outline] : [];
    const before = reopenMenu ? undefined : await glance(this.ports, move.target, signal);
    await stage.show({ target: { clear, outline: reopenMenu ? undefined : outline } });

    const isSensitive = verdict.level === "sensitive";
    const whole = errand?.isApproved === false ? errand.card : undefined;
    const answer = await stage.ask(
      {
        kind: "action",
        text: `${whole?.text ?? describe(move, machine.system)}?`,
        details: isSurprise ? ["The screen changed, so check the target again."] : [],
        quote: whole?.quote ?? this.quoteOf(move),
        warning: isSensitive ? verdict.reason : undefined,
        buttons: isSensitive ? ["approve", "deny"] : ["approve", "autonomous", "deny"],
      },
      signal,
    );
    await this.makeWay(move, signal);
    if (answer === undefined) return undefined;
    if (answer === "autonomous" && !isSensitive) conversation.mode = "autonomous";
    else if (answer !== "approve") {
      conversation.denied.push({ ...move.target, control: whole?.goal ?? move.target.control });
      throw denial("You said no, so I did not do that.");
    }

    await reopenMenu?.();
    if (!reopenMenu && !(await looksTheSame(this.ports, move, before, signal))) return undefined;
    return recheck(this.ports, move, reopenMenu !== undefined, signal);
  }

  /** The text that a move sends on its way: what is typed or pasted, or the address that Enter opens. */
  private quoteOf(move: Move): string | undefined {
    const gesture = gestureOf(this.situationOf(move));
    if (move.action.kind === "type") return move.action.text;
    if (gesture.writes === "") return this.ports.conversation.copied;
    return gesture.enters && isAddressBar(gesture) ? gesture.control?.value : undefined;
  }
}
