import type { Aim } from "../core/actions.ts";
import type { Inspection, Window } from "../core/screen.ts";
import { blindness, findControl, hiddenIcons } from "./find.ts";
import { NotFound } from "./setbacks.ts";
import type { View } from "./view.ts";
import { accessibilityLagMs } from "./waiting.ts";

type Named = Extract<Aim, { name: string }>;
type Front = () => Promise<Window>;

/** The control that an aim names in the window in front, read afresh. */
export async function lookUp(
  view: View,
  aim: Named,
  front: Front,
  signal: AbortSignal,
): Promise<{ window: Window; control: Inspection }> {
  const { window, ref } = aim.ref ? { window: await front(), ref: aim.ref } : await search(view, aim, front, signal);
  const control = await view.inspect(window, ref, signal);
  if (!control || (aim.ref && control.name !== aim.name)) throw new NotFound(`“${aim.name}” is no longer there.`);
  return { window, control };
}

/** The control, or its dialog, may be on its way as long as the screen keeps changing. */
async function search(view: View, { name, role }: Named, front: Front, signal: AbortSignal) {
  const deadline = performance.now() + accessibilityLagMs;
  for (let mayAppear = true; ; mayAppear = (await view.changed(700, signal)) && performance.now() < deadline) {
    const window = await front();
    const controls = await view.controls(window, signal);
    try {
      return { window, ref: findControl(name, role, controls).ref };
    } catch (error) {
      if (!(error instanceof NotFound)) throw error;
      if (!mayAppear) throw blindness(window, controls) ?? hiddenIcons(window, controls, error) ?? error;
    }
  }
}
