import type { Aim } from "../core/actions.ts";
import { centreOf } from "../core/geometry.ts";
import { gridCells } from "../core/grid.ts";
import type { Scene } from "../core/scene.ts";
import type { Command, Press } from "./commands/command.ts";
import { numberOf } from "./commands/words.ts";
import type { Marks } from "./conversation.ts";
import { blindness, isPassive } from "./find.ts";
import { type Ambiguity, Miss, NotFound } from "./setbacks.ts";
import { hasMisplacedEntries } from "./steps/drop-downs.ts";
import { aimAt } from "./steps/forms.ts";
import type { Task } from "./task.ts";

const leftClick: Press = { button: "left", count: 1 };

/** Shows marks, or with `undefined` hides them. */
export function setMarks({ conversation, stage }: Task, marks: Marks | undefined): Promise<void> {
  if (!marks && !conversation.marks) return Promise.resolve();
  conversation.marks = marks;
  return stage.show({ marks: drawingOf(marks) });
}

function drawingOf(marks: Marks | undefined): Scene["marks"] {
  if (marks?.kind !== "numbers") return marks;
  const items = marks.choices.flatMap((choice, at) =>
    "bounds" in choice ? { number: at + 1, bounds: choice.bounds } : [],
  );
  return items.length > 0 ? { kind: "numbers", items } : undefined;
}

export async function showNumbers(task: Task, signal: AbortSignal): Promise<void> {
  const screen = await task.screen("person", signal);
  const { view } = screen;
  const window = await view.front(signal);
  if (await hasMisplacedEntries(screen, signal))
    throw new Miss("I can't tell where this list's entries are. Say the name of one.");
  const controls = await view.controls(window, signal);
  const blind = blindness(window, controls);
  if (blind) throw blind;
  await setMarks(task, {
    kind: "numbers",
    choices: controls.filter((control) => control.enabled && !isPassive(control)),
  });
}

export async function showGrid(task: Task, signal: AbortSignal): Promise<void> {
  const { view } = await task.screen("person", signal);
  const { window } = await view.peek(signal);
  await setMarks(task, { kind: "grid", area: (await view.displayOf(window?.bounds, signal)).bounds });
}

/** Numbers the candidates, keeps the commands that wait for the answer, and gives the question. */
export async function askWhich(
  task: Task,
  { said, choices }: Ambiguity,
  commands: readonly Command[],
): Promise<string> {
  await setMarks(task, { kind: "numbers", choices, waiting: { said, commands } });
  const unseen = choices.flatMap((choice, at) => ("bounds" in choice ? [] : `${at + 1}, ${choice.name}.`));
  return ["Which one?", ...unseen, "Say its number."].join(" ");
}

/** The commands that a number, or a bare "click", stands for. They go the same way as any other. */
export async function pick(
  task: Task,
  number: number | undefined,
  press: Press | undefined,
): Promise<readonly Command[]> {
  const { marks } = task.conversation;
  if (!marks) {
    // A calculator's keys are called by their numbers.
    if (number !== undefined && press) return [{ kind: "click", target: { name: String(number) }, ...press }];
    throw new NotFound("No numbers are showing. Say “show numbers” or “show grid” first.");
  }
  const count = marks.kind === "grid" ? 9 : marks.choices.length;
  if (number === undefined ? marks.kind !== "grid" : number < 1 || number > count) {
    throw new Miss(`Say a number from 1 to ${count}.`);
  }
  if (marks.kind === "grid") {
    const area = gridCells(marks.area)[(number ?? 0) - 1] ?? marks.area;
    if (press) return [{ kind: "click", target: { point: centreOf(area) }, ...press }];
    await setMarks(task, { kind: "grid", area });
    return [];
  }

  const choice = marks.choices[(number ?? 0) - 1];
  const [first, ...later] = marks.waiting?.commands ?? [];
  if (!choice) return [];
  if (!("ref" in choice))
    return first && "app" in first
      ? [{ ...first, app: choice.name }, ...later]
      : [{ kind: "open", app: choice.name }, ...(marks.waiting?.commands ?? [])];
  const aim = aimAt(choice);
  if (!first || !("target" in first)) return [{ kind: "click", target: aim, ...(press ?? leftClick) }, ...later];
  const isDrop =
    first.kind === "drag" &&
    !("name" in first.target && first.target.name === marks.waiting?.said && !first.target.ref);
  return [isDrop ? { ...first, to: aim } : { ...first, target: aim }, ...later];
}

const numberIn = (aim: Aim) =>
  "name" in aim && !aim.ref
    ? numberOf(
        aim.name
          .toLowerCase()
          .replace(/^number /, "")
          .replace("-", " "),
      )
    : undefined;

export const aimsAtNumber = (command: Command): boolean =>
  "target" in command && !!command.target && numberIn(command.target) !== undefined;

/** While marks show, the numbers in "drag three to seven" are theirs. */
export function withMarkedAims<Aiming extends Command>({ conversation: { marks } }: Task, command: Aiming): Aiming {
  function marked(aim: Aim): Aim {
    const number = numberIn(aim);
    if (!marks || number === undefined) return aim;
    const all = marks.kind === "grid" ? gridCells(marks.area) : marks.choices;
    const mark = all[number - 1];
    if (!mark) throw new Miss(`Say a number from 1 to ${all.length}.`);
    return "ref" in mark ? aimAt(mark) : "x" in mark ? { point: centreOf(mark) } : aim;
  }
  return {
    ...command,
    ...("target" in command && command.target && { target: marked(command.target) }),
    ...(command.kind === "drag" && { to: marked(command.to) }),
  };
}
