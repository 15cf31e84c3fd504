import { contains, type Point, type Rect } from "../core/geometry.ts";
import type { Mode } from "../core/scene.ts";
import type { Activity } from "../desktop/desktop.ts";

const maxDriftPixels = 40;
const graceAfterAnswerMs = 1000;

type Context = Readonly<{
  /** Sayso is controlling the screen, and no card is up. */
  working: boolean;
  mode: Mode;
  lastAnswer: Readonly<{ button: Rect; atMs: number }> | undefined;
}>;

/** Tells when the person reaches for the controls while Sayso works. */
export class Interference {
  /** Where the pointer was left: by Sayso, or by the person at a time when moving it was no reason to pause. */
  restingPoint: Point | undefined;

  /** The reason to pause, if this is one. */
  reasonIn(
    activity: Extract<Activity, { source: unknown }>,
    { working, mode, lastAnswer }: Context,
    nowMs: number,
  ): string | undefined {
    if (activity.kind === "key") return working ? "You pressed a key." : undefined;
    const { kind, point } = activity;
    const justAnswered = lastAnswer !== undefined && nowMs - lastAnswer.atMs < graceAfterAnswerMs;
    // The second half of a double click on a card is no reason.
    if (kind === "press" && working && !(justAnswered && contains(lastAnswer.button, point))) return "You clicked.";

    if (!working || justAnswered || mode !== "autonomous" || !this.restingPoint) this.restingPoint = point;
    const drift = Math.hypot(point.x - this.restingPoint.x, point.y - this.restingPoint.y);
    return drift > maxDriftPixels ? "You moved the mouse." : undefined;
  }
}
