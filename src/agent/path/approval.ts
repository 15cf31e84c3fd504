import { isAddressBar } from "../../guard/addresses.ts";
import { gestureOf } from "../../guard/gesture.ts";
import type { Verdict } from "../../guard/verdict.ts";
import { denial } from "../setbacks.ts";
import { describe } from "./describe.ts";
import type { ErrandCard } from "./errand.ts";
import { closeMenu } from "./menus.ts";
import { glance, looksTheSame, outlineOf, recheck } from "./recheck.ts";
import type { Move, PathPorts, Target } from "./target.ts";

/** Lights the screen's edge, names the step, and gets the overlay out of the way of the move. */
export async function makeWay(
  { stage, view, machine }: PathPorts,
  move: Move,
  signal: AbortSignal,
  isOutlined = false,
): Promise<void> {
  const { window, control, point, drop } = move.target;
  const outline = outlineOf(move.target);
  // A document can fill the screen, which would leave the panel nowhere to go.
  const isWide = move.action.kind === "scroll" || control?.multiline || control?.role === "document";
  const points = [point, drop?.point].flatMap((each) => (each ? { ...each, width: 1, height: 1 } : []));
  const clear = outline && !isWide ? [outline, ...points] : points;
  const glow = (await view.displayOf(window?.bounds, signal)).bounds;
  const work = {
    glow,
    step: describe(move, machine.system),
    target: { clear, outline: isOutlined ? outline : undefined },
  };
  // Keys need nothing out of their way.
  if (point || isOutlined) await stage.show(work);
  else stage.showSoon(work);
}

type Grounds = Readonly<{
  verdict: Verdict;
  /** The card of the errand that this move begins. */
  errand: ErrandCard | undefined;
  /** The screen is not as the person last saw it. */
  isSurprise: boolean;
}>;

/** Shows the action card. Gives the target as it is after a yes, or nothing if the approval is void. A no ends the task. */
export async function seekApproval(
  ports: PathPorts,
  move: Move,
  { verdict, errand, isSurprise }: Grounds,
  signal: AbortSignal,
): Promise<Target | undefined> {
  const { stage, conversation, machine } = ports;
  const reopenMenu = await closeMenu(ports, move, signal);
  await makeWay(ports, move, signal, !reopenMenu);
  const before = reopenMenu ? undefined : await glance(ports, move.target, signal);

  const isSensitive = verdict.level === "sensitive";
  const answer = await stage.ask(
    {
      kind: "action",
      text: `${errand?.text ?? describe(move, machine.system)}?`,
      details: isSurprise ? ["The screen changed, so check the target again."] : [],
      quote: errand?.quote ?? quoteOf(ports, move),
      warning: isSensitive ? verdict.reason : undefined,
      buttons: isSensitive ? ["approve", "deny"] : ["approve", "autonomous", "deny"],
    },
    signal,
  );
  if (answer === undefined) return undefined;
  if (answer === "autonomous" && !isSensitive) conversation.mode = "autonomous";
  else if (answer !== "approve") {
    conversation.denied.push({ ...move.target, control: errand?.goal ?? move.target.control });
    throw denial("You said no, so I did not do that.");
  }

  await makeWay(ports, move, signal);
  if (reopenMenu) await reopenMenu();
  else if (!(await looksTheSame(ports, move, before, signal))) return undefined;
  return recheck(ports, move, reopenMenu !== undefined, signal);
}

/** The text that a move sends on its way: what is typed or pasted, or the address that Enter opens. */
function quoteOf({ machine, conversation }: PathPorts, { action, target }: Move): string | undefined {
  if (action.kind === "type") return action.text;
  const gesture = gestureOf({ ...machine, ...target, action });
  if (gesture.writes === "") return conversation.copied;
  return gesture.enters && isAddressBar(gesture) ? gesture.control?.value : undefined;
}
