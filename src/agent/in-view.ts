import type { Control } from "../core/screen.ts";
import type { Step, StepOf } from "../core/steps.ts";
import type { Command } from "./commands/command.ts";
import { editIfInField, readingsIfInView, splitsOf } from "./commands/if-in-view.ts";
import { commandsIn } from "./commands/parse.ts";
import { anotherCommand } from "./commands/sentences.ts";
import { isSameName } from "./names.ts";
import { namesAmong } from "./placing.ts";
import { unlessUnseen } from "./setbacks.ts";
import { focusedField } from "./steps/editing.ts";
import { aimAt, clickOn } from "./steps/forms.ts";
import { locateSpan } from "./steps/spans.ts";
import type { Task } from "./task.ts";

// Words that are a command only because of what is in view.

/** Asks for no app, since the words may have nothing to do with the one in front. */
export async function controlsInView(task: Task, signal: AbortSignal): Promise<Control[]> {
  const { view } = await task.screen("person", signal);
  const { window } = await view.peek(signal);
  return window ? view.controls(window, signal) : [];
}

/**
 * "Turn on Dark mode" is a command where a switch has just that name, and else it is talk. In a chain, the switch must
 * be there from the start, so that the whole is carried out or none of it.
 */
export async function commandsInView(task: Task, request: string, signal: AbortSignal): Promise<Command[] | undefined> {
  if (!task.conversation.allowedHosts) return undefined;
  const commandsOf = (part: string) => (isDirect(part) ? commandsIn(part) : commandsInView(task, part, signal));
  for (const [head, tail] of splitsOf(request).filter((parts) => !parts.every(isDirect))) {
    const first = await commandsOf(head);
    // Text to be typed runs on to the end.
    const later = first && first.at(-1)?.kind !== "type" && (await commandsOf(tail));
    if (first && later) return [...first, ...later];
  }
  return anotherCommand.test(request.toLowerCase()) ? undefined : oneInView(task, request, signal);
}

const isDirect = (words: string) => commandsIn(words).length > 0;

async function oneInView(task: Task, request: string, signal: AbortSignal): Promise<Command[] | undefined> {
  const edit = await editInField(task, request, signal).catch(unlessUnseen);
  if (edit) return [edit];
  const readings = readingsIfInView(request);
  const controls = readings.length > 0 ? await controlsInView(task, signal).catch(unlessUnseen) : [];
  const namesOf = namesAmong(controls ?? []);
  for (const { first, later, name, fits } of readings) {
    const control = controls?.find((each) => fits(each) && namesOf(each).some((own) => isSameName(own, name)));
    if (control) return [{ ...first, target: { name, role: control.role } }, ...later];
  }
  return undefined;
}

/** "Delete kettle", where the focused field has that word. */
export async function editInField(task: Task, request: string, signal: AbortSignal): Promise<Step | undefined> {
  const edit = editIfInField(request);
  const screen = edit && (await task.screen("person", signal));
  if (!edit || !screen || !(await screen.view.peek(signal)).window) return undefined;
  const { field } = await focusedField(screen, signal);
  const span = edit.kind === "edit" ? edit.span : { words: edit.words };
  return field && locateSpan(span, field, undefined) ? edit : undefined;
}

/** "Open the Invoices folder" or "open report", where no app has that name and one file or link in view has. */
export async function openingInView(
  task: Task,
  said: string,
  signal: AbortSignal,
): Promise<StepOf<"click"> | undefined> {
  const wanted = [said, said.replace(/ (folder|file|document)$/i, "")];
  const isMeant = ({ role, name }: Control) =>
    ["item", "link"].includes(role) &&
    [name, name.replace(/(?<=.)\.\w{1,4}$/, "")].some((own) => wanted.some((each) => isSameName(own, each)));
  const [found, other] = (await controlsInView(task, signal)).filter(isMeant);
  return found && !other ? { ...clickOn(aimAt(found)), count: found.role === "item" ? 2 : 1 } : undefined;
}
