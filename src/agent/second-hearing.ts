import type { Command } from "./commands/command.ts";
import { fromSpeech } from "./commands/from-speech.ts";
import { commandsIn } from "./commands/parse.ts";
import { ignoreMiss, NotFound } from "./setbacks.ts";
import type { Task } from "./task.ts";

/** A request's words. `hearAgain` recognises their sound once more, now that some words are known to be likely. */
export type Wording = Readonly<{ text: string; hearAgain?(likely: readonly string[]): Promise<string> }>;

const mostNames = 400;
const longestName = 40;
const charactersAroundCaret = 1000;

/** Runs a request. If it names something that is not there, its sound is heard again beside the names that are. */
export async function withSecondHearing<Result>(
  task: Task,
  wording: Wording,
  signal: AbortSignal,
  run: (heard: string) => Promise<Result>,
): Promise<Result> {
  try {
    return await run(wording.text);
  } catch (error) {
    const hasLooked = task.conversation.allowedHosts !== undefined;
    if (!(error instanceof NotFound && wording.hearAgain && hasLooked) || task.done.length > 0) throw error;
    const better = await hearAmong(wording, (await namesInView(task, signal).catch(ignoreMiss)) ?? []);
    if (!better) throw error;
    return run(better);
  }
}

/** "Click Done" is easily heard as "click on". */
const kindOf = ({ kind }: Command) => (kind === "click-here" ? "click" : kind);

/** The second hearing, if it is the same commands and now holds one of the names. */
export async function hearAmong({ text, hearAgain }: Wording, names: readonly string[]): Promise<string | undefined> {
  const again = (names.length > 0 && (await hearAgain?.(names))) || text;
  const [before, after] = [text, again].map((heard) => commandsIn(fromSpeech(heard)).map(kindOf));
  const isNewIn = (name: string) => again.includes(name) && !text.toLowerCase().includes(name.toLowerCase());
  return after?.length && String(before) === String(after) && names.some(isNewIn) ? again : undefined;
}

/** The names of the controls in front, and the words near the caret. */
async function namesInView(task: Task, signal: AbortSignal): Promise<string[]> {
  const { view } = await task.screen("person", signal);
  const { window } = await view.peek(signal);
  if (!window) return [];
  const focused = await view.focusedControl(window, signal);
  const isReadable = focused?.editable && focused.role !== "password";
  const field = isReadable ? await view.readText(window, focused.ref, signal) : undefined;
  const from = Math.max(0, (field?.selection.start ?? 0) - charactersAroundCaret);
  const words = field?.text.slice(from, from + 2 * charactersAroundCaret).match(/\p{L}{2,}/gu) ?? [];
  const names = (await view.controls(window, signal)).map(({ name }) => name.replace(/\W+$/, ""));
  return [...new Set([...names, ...words])].filter((name) => name && name.length <= longestName).slice(0, mostNames);
}
