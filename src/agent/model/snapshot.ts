import type { App, Control, Window } from "../../core/screen.ts";
import { isPassive } from "../find.ts";
import type { View } from "../view.ts";

/** The window in front at one moment. Of an app without a grant there is only the name. */
export type Snapshot = Readonly<{ app?: App; window?: Window; controls: readonly Control[] }>;

/** Never shows a card. */
export async function takeSnapshot(view: View, signal: AbortSignal): Promise<Snapshot> {
  const { app, window } = await view.peek(signal);
  if (!window) return { app, controls: [] };
  const withWholeText = async (control: Control): Promise<Control> =>
    control.editable && control.multiline && control.role !== "password" && control.value
      ? { ...control, value: (await view.readText(window, control.ref, signal))?.text ?? control.value }
      : control;
  const controls = (await view.controls(window, signal)).filter(({ role }) => role !== "scrollbar");
  return { app, window, controls: await Promise.all(controls.map(withWholeText)) };
}

/** Whether only a picture can tell what the window holds. */
export const isBlind = ({ window, controls }: Snapshot): boolean => window !== undefined && controls.every(isPassive);

export const hasPage = ({ controls }: Snapshot): boolean => controls.some(({ role }) => role === "document");

/** Chromium adds its memory use to a tab's name, which is no change to the screen. */
export const steadyNameOf = ({ role, name }: Control): string =>
  role === "tab" ? name.replace(/ - [\w ]*memory usage - .*/i, "") : name;

/** What a control shows. The focus is left out: moving it achieves nothing. */
export const factOf = (control: Control): string =>
  JSON.stringify([control.role, steadyNameOf(control), control.value, control.checked]);

/** Equal for two snapshots if nothing was achieved between them. */
export const stateOf = ({ app, window, controls }: Snapshot): string =>
  JSON.stringify([app?.id, window?.id, window?.title, window?.bounds, controls.map(factOf)]);

export const focusOf = ({ controls }: Snapshot): Control | undefined => controls.findLast(({ focused }) => focused);
