import type { Span, StepOf } from "../../core/steps.ts";
import { Errand } from "../path/errand.ts";
import { Miss, NotFound } from "../setbacks.ts";
import type { Screen } from "../task.ts";
import { accessibilityLagMs, waitFor } from "../waiting.ts";
import { clickOn } from "./forms.ts";
import { carriedOut, type StepResult } from "./result.ts";
import { press, shortcut } from "./shortcuts.ts";
import { locateSpan } from "./spans.ts";

/** The focused field and its text, if it can be read. */
export async function focusedField({ view }: Screen, signal: AbortSignal) {
  const window = await view.front(signal);
  const control = await view.focusedControl(window, signal);
  const isField = control?.editable || control?.role === "password";
  return { window, control, field: control && isField ? await view.readText(window, control.ref, signal) : undefined };
}

async function find(screen: Screen, span: Span, signal: AbortSignal) {
  const { window, control, field } = await focusedField(screen, signal);
  if (!control || !field) throw new NotFound("No text field that I can read has the focus.");
  const range = locateSpan(span, field, screen.conversation.lastTyped);
  if (!range) {
    const what = typeof span === "object" && "words" in span ? `“${span.words}”` : "that text";
    throw new NotFound(
      span === "that" ? "Nothing is selected, and I did not just type here." : `I can't find ${what} in this field.`,
    );
  }
  return { window, control, field, range, text: field.text.slice(range.start, range.end) };
}

const recasings = {
  capitalise: (text: string) => text.replace(/(?<![\p{L}\p{M}\p{N}'’])\p{Ll}/gu, (letter) => letter.toUpperCase()),
  uppercase: (text: string) => text.toUpperCase(),
  lowercase: (text: string) => text.toLowerCase(),
};

export async function edit(
  screen: Screen,
  { change, span }: StepOf<"edit">,
  signal: AbortSignal,
  standing?: Errand,
): Promise<StepResult> {
  const { view, perform, system } = screen;
  if (change === "select" && span === "all") return perform(shortcut("select-all", system), signal, standing);
  if (change === "select" && typeof span === "object" && "words" in span) {
    // "Select Canada" is as likely to be about an entry in a list.
    const { field } = await focusedField(screen, signal);
    if (!field || !locateSpan(span, field, undefined)) return perform(clickOn({ name: span.words }), signal);
  }

  const { window, control, field, range, text } = await find(screen, span, signal);
  if (change === "select") return perform({ kind: "select", ...range }, signal, standing);
  if (change === "go-before" || change === "go-after") {
    const caret = change === "go-before" ? range.start : range.end;
    return perform({ kind: "select", start: caret, end: caret }, signal, standing);
  }
  if (text === "") return carriedOut;
  if (change !== "delete") {
    return rewrite(
      screen,
      span,
      recasings[change],
      `Change the case of this text in ${window.app.name}`,
      signal,
      standing,
    );
  }

  // A deleted word takes the space before it along, so that none is left doubled or dangling.
  const isWord = typeof span === "object" && ("words" in span || span.unit !== "character");
  const takesSpace = isWord && field.text[range.start - 1] === " " && /^\W?$/.test(field.text.charAt(range.end));
  const start = range.start - Number(takesSpace);
  const errand = standing ?? new Errand({ text: `Delete this text in ${window.app.name}`, quote: text }, "field");
  await selectUnchanged(screen, { start, end: range.end }, field.text, errand, signal);
  await perform(press("backspace"), signal, errand);
  const isGone = async () => ((await view.readText(window, control.ref, signal))?.text.length ?? 0) < field.text.length;
  return { shown: !!(await waitFor(view, accessibilityLagMs, isGone, signal)) };
}

export function replace(
  screen: Screen,
  { old, text }: StepOf<"replace">,
  signal: AbortSignal,
  standing?: Errand,
): Promise<StepResult> {
  const keepingCapital = (found: string) =>
    /^\p{Lu}/u.test(found) && /^\p{Ll}/u.test(old) ? text.replace(/^./u, (first) => first.toUpperCase()) : text;
  return rewrite(screen, { words: old }, keepingCapital, `Replace “${old}” with this text`, signal, standing);
}

async function rewrite(
  screen: Screen,
  span: Span,
  change: (found: string) => string,
  question: string,
  signal: AbortSignal,
  standing?: Errand,
) {
  const { field, range, text: found } = await find(screen, span, signal);
  const text = change(found);
  const errand = standing ?? new Errand({ text: question, quote: text }, "field");
  await selectUnchanged(screen, range, field.text, errand, signal);
  const result = await screen.perform({ kind: "type", text }, signal, errand);
  screen.conversation.lastTyped = text;
  // A correction leaves the caret where the writing was.
  const { end: caret } = field.selection;
  const back = caret + text.length - found.length;
  if (caret > range.end) await screen.perform({ kind: "select", start: back, end: back }, signal, errand);
  return result;
}

/** The offsets mean nothing if the text changed while the card was up. */
async function selectUnchanged(
  screen: Screen,
  range: { start: number; end: number },
  text: string,
  errand: Errand,
  signal: AbortSignal,
) {
  await screen.perform({ kind: "select", ...range }, signal, errand);
  const { field } = await focusedField(screen, signal);
  if (field?.text !== text) throw new Miss("The text changed, so I left it as it is.");
  if (field.selection.start !== range.start || field.selection.end !== range.end)
    throw new Miss("This field does not let me select its text.");
}
