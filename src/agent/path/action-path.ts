import type { Action } from "../../core/actions.ts";
import { decide } from "../../guard/rules.ts";
import { strictest, type Verdict } from "../../guard/verdict.ts";
import { Miss, TaskEnded } from "../setbacks.ts";
import { refusal } from "../view.ts";
import { makeWay, seekApproval } from "./approval.ts";
import { describe } from "./describe.ts";
import { Errand } from "./errand.ts";
import { followMenus } from "./menus.ts";
import { recheck } from "./recheck.ts";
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
  private readonly ports: PathPorts;
  private readonly proposer: Proposer;

  constructor(ports: PathPorts, proposer: Proposer) {
    this.ports = ports;
    this.proposer = proposer;
  }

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
    const { ports } = this;
    const { stage, conversation } = ports;
    const pausesAtStart = stage.pauses;
    let wasVoided = false;
    // A look that a pause cuts short does not count.
    for (let look = 0; look < maxLooks + stage.pauses - pausesAtStart; look++) {
      await stage.checkpoint(signal);
      const { pauses } = stage;
      if (this.proposer === "model" && pauses !== pausesAtStart) {
        throw new Miss("The person paused you, so this was not done.");
      }
      const move = { action, target: await resolve(ports, action, signal) };
      const verdict = this.judge(move, errand);
      if (verdict.level === "refused") throw refusal(verdict);

      const isSurprise: boolean = wasVoided || (this.expectedApp ?? move.target.app.id) !== move.target.app.id;
      const isUnasked = verdict.level === "ordinary" && conversation.mode === "autonomous";
      const mustAsk: boolean =
        verdict.level !== "free" && (isSurprise || !(isUnasked || errand?.covers(move.target, verdict)));
      const target = mustAsk
        ? await seekApproval(ports, move, { verdict, errand: errand?.unshownCard, isSurprise }, signal)
        : await this.goAhead(move, verdict, signal);

      if (stage.pauses !== pauses) continue;
      if (target && this.judge({ action, target }, errand).level === verdict.level) {
        errand?.approve(target, verdict);
        // An address that was approved on its red card need not be asked again at Enter.
        if (verdict.level === "sensitive" && action.kind === "type") conversation.said.push(action.text);
        return { action, target };
      }
      wasVoided ||= mustAsk;
    }
    throw new TaskEnded({ outcome: "stuck", summary: "The screen kept changing, so I did not act." });
  }

  /** With no card, the screen still has time to change while the overlay makes way. */
  private async goAhead(move: Move, { level }: Verdict, signal: AbortSignal): Promise<Target | undefined> {
    await makeWay(this.ports, move, signal);
    return level === "free" ? move.target : recheck(this.ports, move, false, signal);
  }

  private judge({ action, target }: Move, errand: Errand | undefined): Verdict {
    const { machine, conversation } = this.ports;
    const situation = { ...machine, ...target, action, model: this.proposer === "model" ? conversation : undefined };
    const goal = errand?.unshownCard?.goal;
    return strictest([decide(situation), goal && decide({ ...situation, control: goal })]);
  }
}
