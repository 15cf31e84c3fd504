import { centreOf, contains } from "../../core/geometry.ts";
import type { StepOf } from "../../core/steps.ts";
import { blindness, isPassive } from "../find.ts";
import { NotFound } from "../setbacks.ts";
import type { Screen } from "../task.ts";
import { findSpan, focusedField } from "./editing.ts";
import { findAimed } from "./forms.ts";
import { replying, type StepResult } from "./result.ts";

const maxSpokenLength = 4000;
const maxSpokenControls = 30;

const shortened = (text: string) =>
  text.length <= maxSpokenLength
    ? text
    : `${text.slice(0, maxSpokenLength).replace(/\S*$/, "")}… That is as much as I read at once.`;

export async function read(screen: Screen, { what }: StepOf<"read">, signal: AbortSignal): Promise<StepResult> {
  const { view } = screen;
  if (what === "apps") {
    const names = (await view.runningApps(signal)).map(({ name }) => name);
    return replying(names.length > 0 ? `Open now: ${new Intl.ListFormat("en-GB").format(names)}.` : "No app is open.");
  }
  const window = await view.front(signal);
  if (what === "window") return replying(`This is ${window.app.name}${window.title ? `: ${window.title}` : ""}.`);

  if (what !== "controls") {
    const { control, field } = await focusedField(screen, signal);
    const page = !field && control && (await view.readText(window, control.ref, signal));
    const { text = "", selection = { start: 0, end: 0 } } = field ?? (page || {});
    const selected = text.slice(selection.start, selection.end).trim();
    if (selected) return replying(shortened(selected));
    if (what === "selection") throw new NotFound("No text that I can read is selected.");
    if (field && control?.multiline) return replying(shortened(text.trim()) || "It is empty.");
  }

  const all = await view.controls(window, signal);
  const blind = blindness(window, all);
  if (blind) throw blind;
  // In a browser, the page matters more than the browser's own buttons.
  const page = all.find(({ role }) => role === "document")?.bounds;
  const controls = all.filter(({ name, bounds }) => name && (!page || contains(page, centreOf(bounds))));
  if (what === "text") {
    const words = controls
      .filter(({ role }) => ["text", "heading", "link", "item"].includes(role))
      .map(({ name }) => name);
    return replying(shortened(words.join("\n")) || "I see no text here.");
  }
  const names = [
    ...new Set(controls.filter((control) => control.enabled && !isPassive(control)).map(({ name }) => name)),
  ];
  const more =
    names.length > maxSpokenControls
      ? `, and ${names.length - maxSpokenControls} more. Say “show numbers” to see them all`
      : "";
  return replying(
    names.length > 0
      ? `You can click ${names.slice(0, maxSpokenControls).join(", ")}${more}.`
      : "I see nothing to click here.",
  );
}

export async function readSpan(
  screen: Screen,
  { span }: StepOf<"read-span">,
  signal: AbortSignal,
): Promise<StepResult> {
  return replying(shortened((await findSpan(screen, span, signal)).text.trim()) || "It is empty.");
}

export async function readControl(
  screen: Screen,
  { target }: StepOf<"read-control">,
  signal: AbortSignal,
): Promise<StepResult> {
  const { window, control } = await findAimed(screen, target, undefined, signal);
  if (!control) throw new NotFound("I can't tell what is there.");
  const { name, role, ref, editable, checked, value } = control;
  if (checked !== undefined) return replying(`${name}: ${checked ? "on" : "off"}.`);
  // For a password field, this refuses.
  const held = editable || role === "password" ? (await screen.view.readText(window, ref, signal))?.text : value;
  return replying(held === undefined ? name : `${name}: ${shortened(held.trim()) || "empty"}`);
}
