import type { ActionOf, Aim } from "../../core/actions.ts";
import type { Control, Inspection, Role, Window } from "../../core/screen.ts";
import type { StepOf } from "../../core/steps.ts";
import { lookUp } from "../look-up.ts";
import { isSameName } from "../names.ts";
import { Errand } from "../path/errand.ts";
import { Miss, NotFound } from "../setbacks.ts";
import type { Screen } from "../task.ts";
import { accessibilityLagMs, waitFor } from "../waiting.ts";
import { openDropDown, pickEntry } from "./drop-downs.ts";
import { readAhead } from "./menu-path.ts";
import { carriedOut, type StepResult } from "./result.ts";
import { press, shortcut } from "./shortcuts.ts";

export const clickOn = (target: Aim): ActionOf<"click"> => ({ kind: "click", target, button: "left", count: 1 });
export const aimAt = ({ name, role, ref }: Control): Aim => ({ name, role, ref });

/** The control that an aim names, preferring a role. A point names none. */
export async function findAimed(
  { view }: Screen,
  aim: Aim,
  role: Role | undefined,
  signal: AbortSignal,
): Promise<{ window: Window; control?: Inspection }> {
  const front = () => view.front(signal);
  return "point" in aim ? { window: await front() } : lookUp(view, { ...aim, role: aim.role ?? role }, front, signal);
}

export async function check(
  screen: Screen,
  { target, checked }: StepOf<"check">,
  signal: AbortSignal,
): Promise<StepResult> {
  const { view, perform } = screen;
  const { window, control } = await findAimed(screen, target, "checkbox", signal);
  if (control?.checked === undefined) throw new NotFound("I can't find a box with that name to tick.");
  if (control.checked === checked) return carriedOut;
  if (control.role === "radio" && !checked) throw new Miss(`“${control.name}” goes off only when you choose another.`);
  await perform(clickOn(aimAt(control)), signal);
  // A tick in a menu, or one that leads to another page, is gone once it is clicked.
  const hasChanged = async () =>
    control.role === "menuitem" || (await view.inspect(window, control.ref, signal))?.checked !== !checked;
  return { shown: !!(await waitFor(view, accessibilityLagMs, hasChanged, signal)) };
}

/** A click alone would leave the caret in the middle of a word. */
export async function focus(screen: Screen, { target }: StepOf<"focus">, signal: AbortSignal): Promise<StepResult> {
  const { view, perform, system } = screen;
  const { window, control } = await findAimed(screen, target, "textbox", signal);
  const errand = new Errand({
    text: `Go to ${control?.name ? `“${control.name}”` : "this field"} in ${window.app.name}`,
  });
  const clicked = await perform(clickOn(control ? aimAt(control) : target), signal, errand);
  const hasText =
    control?.editable && control.value && (await view.focusedControl(window, signal))?.ref === control.ref;
  return hasText ? perform(shortcut("document-end", system), signal, errand) : clicked;
}

export async function fill(screen: Screen, { target, text }: StepOf<"fill">, signal: AbortSignal): Promise<StepResult> {
  const { view, perform, system } = screen;
  const { window, control } = await findAimed(screen, target, "textbox", signal);
  if (control?.role === "combobox" && !control.editable && text)
    return choose(screen, { kind: "choose", target: aimAt(control), path: [text] }, signal);
  if (control?.role === "spinner" && !control.editable && text) return fillPart(screen, window, control, text, signal);
  if (control && !control.editable && control.role !== "password")
    throw notAField(control, await view.controls(window, signal));
  // For a password field, this refuses before any card is shown.
  const present = control && (await view.readText(window, control.ref, signal));

  const errand = new Errand({
    text: `${text ? "Fill in" : "Clear"} ${control?.name ? `“${control.name}”` : "this field"} in ${window.app.name}`,
    quote: text || undefined,
  });
  await perform(clickOn(control ? aimAt(control) : target), signal, errand);
  if (control && (await view.focusedControl(window, signal))?.ref !== control.ref)
    throw new Miss(`“${control.name}” did not take the focus.`);
  if (present?.text !== "") await perform(shortcut("select-all", system), signal, errand);
  return perform(text ? { kind: "type", text } : press("backspace"), signal, errand);
}

/** A browser's date or time is a row of parts, each named like "Month Birthday". Their order varies, so none is guessed. */
function notAField({ name }: Control, controls: readonly Control[]): NotFound {
  const parts = controls.filter((each) => each.role === "spinner" && each.name.endsWith(` ${name}`));
  if (parts.length === 0) return new NotFound(`“${name}” is not a text field.`);
  const names = new Intl.ListFormat("en-GB").format(parts.map((part) => part.name.slice(0, -name.length - 1)));
  return new NotFound(`“${name}” is in parts. Fill in ${names} one by one.`);
}

/** Such a part takes keys though it holds no text, and hands the focus on once it is full. */
async function fillPart(screen: Screen, window: Window, part: Control, text: string, signal: AbortSignal) {
  const { view, perform } = screen;
  await perform(clickOn(aimAt(part)), signal);
  const hasFocus = async () => (await view.focusedControl(window, signal))?.ref === part.ref;
  if (!(await waitFor(view, accessibilityLagMs, hasFocus, signal)))
    throw new Miss(`“${part.name}” did not take the focus.`);
  await perform({ kind: "type", text }, signal);
  const bare = (value = "") => value.replace(/^0+(?=\d)/, "").toLowerCase();
  const showsIt = async () => bare((await view.inspect(window, part.ref, signal))?.value) === bare(text);
  return { shown: !!(await waitFor(view, accessibilityLagMs, showsIt, signal)) };
}

/** A path through a menu, or a choice from a list, on one card that is shown before anything opens. */
export async function choose(
  screen: Screen,
  { target, path }: StepOf<"choose">,
  signal: AbortSignal,
): Promise<StepResult> {
  const { view, perform } = screen;
  const { window, control } = await findAimed(screen, target, undefined, signal);
  // Spoken, "choose Edit profile" sounds like a path, and may be a button.
  const whole = "name" in target && [target.name, ...path].join(" ").toLowerCase();
  if (control?.name.toLowerCase() === whole) return perform(clickOn(aimAt(control)), signal);
  const suggests = control?.editable && !control.multiline && control.expanded !== undefined;
  if (suggests && path.length === 1) return chooseSuggestion(screen, control, path.join(), signal);
  const entriesOf = (owner: Control) => view.entries(window, owner.ref, signal);
  const { known, unread } = control ? await readAhead(entriesOf, control, path) : { known: [], unread: path };
  const names = [...known.map(({ name }) => name), ...unread];
  const role = control?.role === "combobox" || control?.role === "list" ? "option" : "menuitem";
  const last = names.at(-1) ?? "";
  const goal: Inspection | undefined = control && { ...control, role, name: last, editable: false };
  const errand = new Errand({
    text: `Choose ${[control?.name, ...names]
      .filter(Boolean)
      .map((name) => `“${name}”`)
      .join(" › ")} in ${window.app.name}`,
    goal,
  });

  if (control?.role === "combobox" && control.pageUrl && known[0]) {
    await perform(clickOn(aimAt(control)), signal, errand);
    if (await openDropDown(screen, signal))
      await pickEntry(screen, { window, list: control, name: last }, errand, signal);
    else await perform(clickOn({ name: last, role }), signal, errand);
  } else {
    if (control?.role !== "list") await perform(clickOn(control ? aimAt(control) : target), signal, errand);
    for (const [at, name] of names.entries())
      await perform(clickOn({ name, role: known[at]?.role ?? role }), signal, errand);
  }
  if (control?.role !== "combobox") return carriedOut;
  const isChosen = async () => [last, undefined].includes((await view.inspect(window, control.ref, signal))?.value);
  return { shown: !known[0] || !!(await waitFor(view, accessibilityLagMs, isChosen, signal)) };
}

/** A field that suggests as it is typed into. Some count the text only once its suggestion is clicked. */
async function chooseSuggestion(
  screen: Screen,
  field: Control,
  text: string,
  signal: AbortSignal,
): Promise<StepResult> {
  const { view, perform } = screen;
  const filled = await fill(screen, { kind: "fill", target: aimAt(field), text }, signal);
  const suggested = async () =>
    (await view.controls(await view.front(signal), signal)).find(
      ({ role, name }) => ["option", "item"].includes(role) && isSameName(name, text),
    );
  const suggestion = await waitFor(view, accessibilityLagMs, suggested, signal);
  return suggestion ? perform(clickOn(aimAt(suggestion)), signal) : filled;
}
