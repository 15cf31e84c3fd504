import { setTimeout as sleep } from "node:timers/promises";
import type { Step } from "../core/steps.ts";
import { isDocument } from "../guard/rules.ts";
import { readRequest } from "./commands/parse.ts";
import type { Dictation } from "./conversation.ts";
import { editInField } from "./in-view.ts";
import { Errand } from "./path/errand.ts";
import { fitPhrase } from "./prose.ts";
import { Miss, NotFound } from "./setbacks.ts";
import { focusedField } from "./steps/editing.ts";
import type { StepResult } from "./steps/result.ts";
import { press } from "./steps/shortcuts.ts";
import { carryOutStep } from "./steps/take-step.ts";
import type { Screen, Task } from "./task.ts";

export const focusLeft = "Dictation ended, because the focus left the field.";

/** Asks once for the focused field. That covers writing and correcting there, and nothing else. */
export async function startDictation(task: Task, signal: AbortSignal): Promise<void> {
  const screen = await task.screen("person", signal);
  const { window, control, field } = await focusedField(screen, signal);
  if (control && !control.editable) throw new Miss("Put the focus in a text field first.");
  const errand = new Errand(
    { text: `Dictate into ${control?.name ? `“${control.name}” in ` : ""}${window.app.name}` },
    "field",
  );
  // Keeping the selection changes nothing, but brings the card now. A field that cannot be read asks at its first phrase.
  const { target } = field
    ? await screen.perform({ kind: "select", ...field.selection }, signal, errand)
    : { target: { window, control } };
  task.conversation.dictation = { window: target.window ?? window, ref: target.control?.ref, errand };
}

async function isInField({ view }: Screen, { window, ref }: Dictation, signal: AbortSignal): Promise<boolean> {
  const front = (await view.peek(signal)).window;
  return front?.id === window.id && (await view.focusedControl(front, signal))?.ref === ref;
}

/** Resolves when the focus leaves the field. It only looks, so the task may have ended. */
export async function untilFocusLeaves(task: Task, signal: AbortSignal): Promise<void> {
  const screen = await task.screen("person", signal);
  const { dictation } = task.conversation;
  while (dictation && (await isInField(screen, dictation, signal))) await sleep(250, undefined, { signal });
}

const correctingShortcuts = ["undo", "redo", "line-start", "line-end", "document-start", "document-end"];
const stopsAtEnd = /(?:^|[\s,.]+)(?:stop|end) (?:dictation|dictating)\W*$/i;

/** While dictating, only a whole phrase that corrects the text is a command. "Change is hard to make" is prose. */
function correctionIn(phrase: string): Step | undefined {
  const { route, steps } = readRequest(phrase.replace(/\.$/, ""));
  const [step] = route === "direct" && steps.length === 1 ? steps : [];
  if (step?.kind === "shortcut") return correctingShortcuts.includes(step.name) ? step : undefined;
  if (step?.kind === "replace") return /^replace /i.test(phrase) ? step : undefined;
  const isPlainlyPut = /^((un|de)?select|delete|scratch|capitali[sz]e|upper|lower|go|insert|bold|italici|underline)/i;
  const isEdit = step?.kind === "edit" || step?.kind === "insert" || step?.kind === "format";
  return isEdit && isPlainlyPut.test(phrase) ? step : undefined;
}

export const isCorrection = (phrase: string): boolean => correctionIn(phrase) !== undefined;

/** Types one phrase, or makes the correction that it asks for. */
export async function dictate(
  task: Task,
  dictation: Dictation,
  phrase: string,
  spoken: boolean,
  signal: AbortSignal,
): Promise<StepResult> {
  const { conversation } = task;
  const screen = await task.screen("person", signal);
  if (!(await isInField(screen, dictation, signal))) {
    conversation.dictation = undefined;
    throw new NotFound(focusLeft);
  }
  // "Add salt before serving" is prose, even where the field has "serving".
  const unlessAdding = (step: Step | undefined) => (step?.kind === "insert" ? undefined : step);
  const correction = correctionIn(phrase) ?? unlessAdding(await editInField(task, phrase, signal));
  if (correction) return carryOutStep(screen, correction, signal, dictation.errand);

  const isLast = stopsAtEnd.test(phrase) && !/\bliteral\W+(stop|end) \w+\W*$/i.test(phrase);
  const { window, control, field } = await focusedField(screen, signal);
  const before = field ? field.text.slice(0, field.selection.start) : (conversation.lastTyped ?? "");
  const text = fitPhrase(isLast ? phrase.replace(stopsAtEnd, "") : phrase, before, spoken);
  let shown = true;
  for (const part of isDocument({ app: window.app, control }) ? [text] : text.split(/(\n)/)) {
    // Outside editors, Enter may send the message.
    const action =
      part === "\n" && !isDocument({ app: window.app, control })
        ? press("shift+enter")
        : ({ kind: "type", text: part } as const);
    if (part) shown = (await screen.perform(action, signal, dictation.errand)).shown && shown;
  }
  conversation.lastTyped = text;
  if (isLast) conversation.dictation = undefined;
  return { shown };
}
