import type { Control } from "../../core/screen.ts";
import type { StepOf } from "../../core/steps.ts";
import { Errand } from "../path/errand.ts";
import { Miss, NotFound } from "../setbacks.ts";
import type { Screen } from "../task.ts";
import { accessibilityLagMs, waitFor } from "../waiting.ts";
import { aimAt, clickOn, findAimed } from "./forms.ts";
import { carriedOut, replying, type StepResult } from "./result.ts";
import { press } from "./shortcuts.ts";

type Scale = NonNullable<Control["scale"]>;

const mostPresses = 100;
/** How long a click gets to show that it did the work, before keys do. */
const clickEffectMs = 300;

export async function expand(
  screen: Screen,
  { target, expanded }: StepOf<"expand">,
  signal: AbortSignal,
): Promise<StepResult> {
  const { view, perform } = screen;
  const { window, control } = await findAimed(screen, target, undefined, signal);
  if (control?.expanded === undefined)
    throw new NotFound("I can't find anything with that name that opens and closes.");
  if (control.expanded === expanded) return carriedOut;
  const errand = new Errand({ text: `${expanded ? "Expand" : "Collapse"} “${control.name}” in ${window.app.name}` });
  const hasChanged = async () => (await view.inspect(window, control.ref, signal))?.expanded !== !expanded;
  await perform(clickOn(aimAt(control)), signal, errand);
  if (control.role === "item" && !(await waitFor(view, clickEffectMs, hasChanged, signal))) {
    // A click only selects a branch. GTK's trees keep the plain arrows for going from column to column.
    const held = screen.system === "linux" && !control.pageUrl ? "shift+" : "";
    await perform(press(held + (expanded ? "right" : "left")), signal, errand);
  }
  return { shown: !!(await waitFor(view, accessibilityLagMs, hasChanged, signal)) };
}

/** A click comes near, and the arrow keys go the rest of the way. */
export async function slide(screen: Screen, step: StepOf<"slide">, signal: AbortSignal): Promise<StepResult> {
  const { view, perform } = screen;
  const { window, control } = await findAimed(screen, step.target, "slider", signal);
  if (!control?.scale) throw new NotFound("I can't find a slider with that name that tells me its scale.");
  const { name, ref, scale } = control;
  let wanted = goalOf(step, scale);
  if (wanted < scale.least || wanted > scale.most)
    throw new Miss(`“${name}” goes from ${written(scale.least)} to ${written(scale.most)}.`);
  const isThere = (value: number) => written(value) === written(wanted);
  if (isThere(scale.at)) return carriedOut;

  let { at } = scale;
  async function hasMoved() {
    const before = at;
    at = (await view.inspect(window, ref, signal))?.scale?.at ?? at;
    return at !== before;
  }
  async function requireFocus() {
    const hasFocus = async () => (await view.focusedControl(window, signal))?.ref === ref;
    if (!(await waitFor(view, accessibilityLagMs, hasFocus, signal)))
      throw new Miss(`“${name}” did not take the focus.`);
  }
  const errand = new Errand({ text: `Set “${name}” to ${written(wanted)} in ${window.app.name}` }, "field");
  await perform(clickOn({ name, ref, along: placeOf(wanted, control, scale) }), signal, errand);
  await requireFocus();
  // Reported late, the click's effect would pass for that of the first key.
  await waitFor(view, accessibilityLagMs, hasMoved, signal);

  // How far the right arrow moves it, and which way, is learnt from the first press.
  let stride: number | undefined;
  for (let presses = 0; presses < mostPresses && !isThere(at); presses++) {
    if (stride !== undefined && Math.abs(wanted - at) <= Math.abs(stride) * 0.501) {
      if (step.how !== "by-percent" || at !== scale.at) break;
      // Up or down is at least one stride.
      wanted = at + Math.sign(step.amount) * Math.abs(stride);
    }
    const [from, way] = [at, Math.sign((wanted - at) * (stride ?? 1))];
    await perform(press(way > 0 ? "right" : "left"), signal, errand);
    if (!(await waitFor(view, accessibilityLagMs, hasMoved, signal))) break;
    stride = (at - from) * way;
  }
  if (at === scale.at && stride === undefined) return { shown: false };
  if (isThere(at) || step.how === "by-percent") return carriedOut;
  return { ...replying(`“${name}” is at ${written(at)}, as near as I could bring it.`), acted: true };
}

const written = (value: number) => String(Number(value.toPrecision(6)));

function goalOf({ how, amount }: StepOf<"slide">, { least, most, at }: Scale): number {
  const share = ((most - least) * amount) / 100;
  if (how === "by-percent") return Math.max(least, Math.min(most, at + share));
  return how === "to-percent" ? least + share : amount;
}

/** The knob takes up some of each end. Which end of an upright slider is the least depends on the toolkit. */
function placeOf(value: number, { bounds: { width, height } }: Control, { least, most }: Scale): number {
  if (height >= width) return 0.5;
  const knob = Math.min(height, 24) / width;
  return knob / 2 + ((1 - knob) * (value - least)) / (most - least);
}
