import { Errand } from "../path/errand.ts";
import type { Screen } from "../task.ts";
import { accessibilityLagMs, waitFor } from "../waiting.ts";
import { focusedField } from "./editing.ts";
import type { StepResult } from "./result.ts";
import { shortcut } from "./shortcuts.ts";

/** To its app a correction is several changes, and undoing just one would leave neither the old words nor the new. */
export async function undo(screen: Screen, signal: AbortSignal, standing?: Errand): Promise<StepResult> {
  const { view, perform, system, conversation } = screen;
  const correction = conversation.lastCorrection;
  const read = async () => (await focusedField(screen, signal)).field?.text;
  conversation.lastCorrection = undefined;
  let now = correction && (await read());
  if (!correction || now !== correction.head + correction.text + correction.tail)
    return perform(shortcut("undo", system), signal, standing);

  const { head, old, text, tail } = correction;
  const errand = standing ?? new Errand({ text: "Undo this correction", quote: text }, "field");
  const typedSoFar = (whole = "") => whole.slice(head.length, whole.length - tail.length);
  const isPartlyUndone = (whole = "") =>
    whole === head + typedSoFar(whole) + tail && text.startsWith(typedSoFar(whole));
  async function hasChanged() {
    const before = now;
    now = await read();
    return now !== before;
  }
  do await perform(shortcut("undo", system), signal, errand);
  while (
    (await waitFor(view, accessibilityLagMs, hasChanged, signal)) &&
    now !== head + old + tail &&
    isPartlyUndone(now)
  );
  return { shown: now === head + old + tail };
}
