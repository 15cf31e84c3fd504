import type { FieldText, TextRange } from "../../core/screen.ts";
import type { Span, StepOf } from "../../core/steps.ts";
import { bestMatches } from "../names.ts";
import { Errand } from "../path/errand.ts";
import { fitPhrase, wantsSpace } from "../prose.ts";
import { Miss, NotFound } from "../setbacks.ts";
import type { Screen } from "../task.ts";
import { accessibilityLagMs, waitFor } from "../waiting.ts";
import { clickOn } from "./forms.ts";
import { carriedOut, type StepResult } from "./result.ts";
import { press, shortcut } from "./shortcuts.ts";
import { locateSpan } from "./spans.ts";

const onlyInView = "I can't, since I see only the part of this document that is in view.";

/** The focused field and its text, if it can be read. */
export async function focusedField({ view }: Screen, signal: AbortSignal) {
  const window = await view.front(signal);
  const control = await view.focusedControl(window, signal);
  const isField = control?.editable || control?.role === "password";
  return { window, control, field: control && isField ? await view.readText(window, control.ref, signal) : undefined };
}

export async function findSpan(screen: Screen, span: Span, signal: AbortSignal) {
  const { window, control, field } = await focusedField(screen, signal);
  if (!control || !field) throw new NotFound("No text field that I can read has the focus.");
  if (field.excerpt && needsWholeText(span)) throw new Miss(onlyInView);
  const range = locateSpan(span, field, screen.conversation.lastTyped);
  if (!range) throw new NotFound(absenceOf(span));
  return { window, control, field, range, text: field.text.slice(range.start, range.end) };
}

const needsWholeText = (span: Span) =>
  typeof span === "string" ? span === "all" : "line" in span || ("of" in span && span.of === "document");

function absenceOf(span: Span): string {
  if (typeof span === "string") return "Nothing is selected, and I did not just type here.";
  if ("line" in span) return `This field has no line ${span.line}.`;
  const words = "words" in span ? [span.words, span.through].filter(Boolean).join("” and then “") : undefined;
  return `I can't find ${words ? `“${words}”` : "that text"} in this field.`;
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
  if (change === "select" && typeof span === "object" && "words" in span && !span.through) {
    // "Select Canada" is as likely to be about an entry in a list.
    const { field } = await focusedField(screen, signal);
    if (!field || !locateSpan(span, field, undefined)) return perform(clickOn({ name: span.words }), signal);
  }

  const { window, control, field, range, text } = await findSpan(screen, span, signal);
  if (change === "select") return perform({ kind: "select", ...range }, signal, standing);
  if (change === "go-before" || change === "go-after") {
    const caret = change === "go-before" ? startOf(span, range, field) : range.end;
    return perform({ kind: "select", start: caret, end: caret }, signal, standing);
  }
  if (text === "") return carriedOut;
  if (change !== "delete") {
    // What is selected out of view would be typed over, and lost.
    if (field.excerpt && text.includes("\n")) throw new Miss(`${onlyInView} Select one paragraph at a time.`);
    const question = `Change the case of this text in ${window.app.name}`;
    return rewrite(screen, { field, range, text: recasings[change](text), question }, signal, standing);
  }

  // A deleted word takes the space before it along, so that none is left doubled or dangling.
  const isWord = typeof span === "object" && ("words" in span || ("unit" in span && span.unit !== "character"));
  const takesSpace = isWord && field.text[range.start - 1] === " " && /^\W?$/.test(field.text.charAt(range.end));
  const start = range.start - Number(takesSpace);
  const errand = standing ?? new Errand({ text: `Delete this text in ${window.app.name}`, quote: text }, "field");
  await selectUnchanged(screen, { start, end: range.end }, field.text, errand, signal);
  await perform(press("backspace"), signal, errand);
  const isGone = async () => ((await view.readText(window, control.ref, signal))?.text.length ?? 0) < field.text.length;
  const shown = !!(await waitFor(view, accessibilityLagMs, isGone, signal));
  if (shown) await resumeWriting(screen, field, { start, end: range.end }, "", errand, signal);
  return { shown };
}

/** The word that starts at the caret is the next one to select, but not the next one to go to. */
function startOf(span: Span, { start }: TextRange, { text, selection }: FieldText): number {
  const isThere = typeof span === "object" && "side" in span && span.side === "next" && start === selection.start;
  const beyond = { text, selection: { start: start + 1, end: start + 1 } };
  return (isThere && locateSpan(span, beyond, undefined)?.start) || start;
}

export async function replace(
  screen: Screen,
  { old, text: said }: StepOf<"replace">,
  signal: AbortSignal,
  standing?: Errand,
): Promise<StepResult> {
  const { field, range, text: found } = await findSpan(screen, { words: old }, signal);
  const keepsCapital = /^\p{Lu}/u.test(found) && /^\p{Ll}/u.test(old);
  const text = keepsCapital ? said.replace(/^./u, (first) => first.toUpperCase()) : said;
  return rewrite(screen, { field, range, text, question: `Replace “${old}” with this text` }, signal, standing);
}

export async function insert(
  screen: Screen,
  { text: said, side, words }: StepOf<"insert">,
  signal: AbortSignal,
  standing?: Errand,
): Promise<StepResult> {
  const { field, range } = await findSpan(screen, { words }, signal);
  const before = field.text.slice(0, side === "before" ? range.start : range.end);
  const fitted = fitPhrase(said, before, false);
  // A comma before a word belongs to the word before that.
  const at = /^[,.;:!?…%)”]/.test(fitted) ? before.replace(/ $/, "").length : before.length;
  const text = at === range.start && wantsSpace(fitted) ? `${fitted} ` : fitted;
  const question = `Insert this text ${side} “${words}”`;
  return rewrite(screen, { field, range: { start: at, end: at }, text, question }, signal, standing);
}

export async function format(
  screen: Screen,
  { style, span }: StepOf<"format">,
  signal: AbortSignal,
  standing?: Errand,
): Promise<StepResult> {
  const { view, perform, system } = screen;
  const { window, field, range, text } = await findSpan(screen, span, signal);
  // Where text is plain, the same keys open a dialog or the page's source.
  const buttons = (await view.controls(window, signal)).filter(({ role }) => role === "button" || role === "checkbox");
  if (bestMatches(style, buttons, ({ name }) => [name]).length === 0)
    throw new NotFound(`I see no button for ${style} here, so I take this text to be plain.`);
  const errand =
    standing ?? new Errand({ text: `Switch ${style} for this text in ${window.app.name}`, quote: text }, "field");
  await selectUnchanged(screen, range, field.text, errand, signal);
  await perform(shortcut(style, system), signal, errand);
  // The next undo is of this, though the text is still as the last correction left it.
  screen.conversation.lastCorrection = undefined;
  await selectUnchanged(screen, field.selection, field.text, errand, signal);
  return carriedOut;
}

type Rewriting = Readonly<{ field: FieldText; range: TextRange; text: string; question: string }>;

async function rewrite(
  screen: Screen,
  { field, range, text, question }: Rewriting,
  signal: AbortSignal,
  standing?: Errand,
) {
  const errand = standing ?? new Errand({ text: question, quote: text }, "field");
  await selectUnchanged(screen, range, field.text, errand, signal);
  const result = await screen.perform({ kind: "type", text }, signal, errand);
  const [head, tail] = [field.text.slice(0, range.start), field.text.slice(range.end)];
  screen.conversation.lastTyped = text;
  screen.conversation.lastCorrection = { head, old: field.text.slice(range.start, range.end), text, tail };
  await resumeWriting(screen, field, range, text, errand, signal);
  return result;
}

/** A correction leaves the caret where the writing was. */
async function resumeWriting(
  screen: Screen,
  { selection }: FieldText,
  { start, end }: TextRange,
  text: string,
  errand: Errand,
  signal: AbortSignal,
) {
  const caret = selection.end + text.length - (end - start);
  if (selection.end > end) await screen.perform({ kind: "select", start: caret, end: caret }, signal, errand);
}

/** The offsets mean nothing if the text changed while the card was up. */
async function selectUnchanged(screen: Screen, range: TextRange, text: string, errand: Errand, signal: AbortSignal) {
  await screen.perform({ kind: "select", ...range }, signal, errand);
  const { field } = await focusedField(screen, signal);
  if (field?.text !== text) throw new Miss("The text changed, so I left it as it is.");
  if (field.selection.start !== range.start || field.selection.end !== range.end)
    throw new Miss("This field does not let me select its text.");
}
