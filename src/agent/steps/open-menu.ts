import type { Control } from "../../core/screen.ts";
import type { Step } from "../../core/steps.ts";
import { isSameName } from "../names.ts";
import type { Screen } from "../task.ts";

function labelOf(step: Step): string | undefined {
  if (step.kind === "shortcut" && step.times === 1) return step.name;
  return step.kind === "edit" && step.change === "select" && step.span === "all" ? "select all" : undefined;
}

/** An open menu swallows shortcuts, so there "paste" and "save as" mean its entries. */
export async function entryMeantBy(
  step: Step,
  { conversation, view }: Screen,
  signal: AbortSignal,
): Promise<Control | undefined> {
  const label = labelOf(step);
  if (!label || conversation.menuTrail.length === 0) return undefined;
  const controls = await view.controls(await view.front(signal), signal);
  return controls.find(({ role, name }) => role === "menuitem" && isSameName(name, label));
}
