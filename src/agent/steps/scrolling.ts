import { setTimeout as sleep } from "node:timers/promises";
import type { Direction } from "../../core/actions.ts";
import { grow } from "../../core/geometry.ts";
import type { StepOf } from "../../core/steps.ts";
import { bestMatches } from "../names.ts";
import { differ } from "../picture.ts";
import { NotFound } from "../setbacks.ts";
import type { Screen } from "../task.ts";
import { accessibilityLagMs, positionLagMs, waitFor } from "../waiting.ts";
import { carriedOut, type StepResult } from "./result.ts";

const maxRounds = 60;
/** In notches. */
const allTheWay = 300;

/** Scrolls once, and says whether anything moved. */
async function scrollOn(
  { view, perform }: Screen,
  direction: Direction,
  notches: number,
  signal: AbortSignal,
): Promise<boolean> {
  // The edges hold scroll bars, which fade in and out by themselves.
  const area = grow((await view.front(signal)).bounds, -30);
  const before = await view.picture(area, signal);
  await perform({ kind: "scroll", direction, notches }, signal);
  return !!(await waitFor(view, 600, async () => differ(before, await view.picture(area, signal), 400), signal));
}

export async function scrollToEnd(
  screen: Screen,
  { direction }: StepOf<"scroll-end">,
  signal: AbortSignal,
): Promise<StepResult> {
  // A feed has no end, and an animation never stops moving.
  for (let round = 0; round < 8 && (await scrollOn(screen, direction, allTheWay, signal)); round++);
  return carriedOut;
}

const steadyNotchMs = 800;
/** A shorter stretch on which nothing moves may only be blank. */
const stillNotchesAtEnd = 5;

/** Goes on until the end, Stop or the next request. */
export async function scrollSteadily(
  screen: Screen,
  { direction }: StepOf<"scroll-on">,
  signal: AbortSignal,
): Promise<StepResult> {
  for (let still = 0; still < stillNotchesAtEnd && !screen.stage.isAwaited;) {
    const [moved] = await Promise.all([
      scrollOn(screen, direction, 1, signal),
      sleep(steadyNotchMs, undefined, { signal }),
    ]);
    still = moved ? 0 : still + 1;
  }
  return carriedOut;
}

const opposite = { up: "down", down: "up", left: "right", right: "left" } as const;

export async function scrollTo(
  screen: Screen,
  { name, direction }: StepOf<"scroll-to">,
  signal: AbortSignal,
): Promise<StepResult> {
  const { view } = screen;
  const look = async () =>
    (await view.controls(await view.front(signal), signal)).filter(({ role }) => role !== "document");
  let controls = await look();
  const isInView = () => bestMatches(name, controls, (control) => [control.name]).length > 0;
  function reportsMove(patienceMs = positionLagMs) {
    const before = JSON.stringify(controls);
    const hasMoved = async () => {
      controls = await look();
      return JSON.stringify(controls) !== before;
    };
    return waitFor(view, patienceMs, hasMoved, signal);
  }
  async function catchUp() {
    for (let reports = 0; reports < 4 && (await reportsMove()); reports++);
  }

  let hasPassed = false;
  for (let round = 0; round < maxRounds; round++) {
    if (isInView()) {
      // The list may be behind the scrolling, which has then gone too far.
      if (round > 0) await catchUp();
      if (isInView()) return carriedOut;
      hasPassed = true;
    }
    const moved = await scrollOn(screen, hasPassed ? opposite[direction] : direction, hasPassed ? 2 : 4, signal);
    await reportsMove();
    if (moved || isInView()) continue;
    // A blank stretch looks like the end. What lies beyond it is searched from the real end, backwards.
    if (hasPassed) break;
    const hasJumped = await scrollOn(screen, direction, allTheWay, signal);
    if (!(await reportsMove(accessibilityLagMs)) && !hasJumped) break;
    await catchUp();
    hasPassed = true;
  }
  throw new NotFound(`I scrolled ${direction} and did not find “${name}”.`);
}
