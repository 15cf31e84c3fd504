import { soundsLikeApp } from "./commands/app-names.ts";
import type { Command } from "./commands/command.ts";
import { fromSpeech } from "./commands/from-speech.ts";
import { commandsIn } from "./commands/parse.ts";
import { otherSpellingsOf } from "./commands/respelling.ts";
import { bestMatches } from "./names.ts";
import { unlessUnseen } from "./setbacks.ts";
import type { Task } from "./task.ts";

/** A request's words. `hearAgain` gives the commands that their sound could be, given the names in view. */
export type Wording = Readonly<{ text: string; hearAgain?(inView: readonly string[]): Promise<readonly Near[]> }>;

/** How much worse other words fit the sound: by the recogniser, and by the model that checks it. */
type Near = Readonly<{ text: string; distance: number; dissent?: number }>;

/** How much worse a second hearing may fit the sound. A command about something absent may well have been meant. */
const farthest = { fromTalk: 11, fromCommand: 6 };

const mostNames = 400;
const longestName = 40;
const charactersAroundCaret = 1000;

/**
 * What was more probably said, if spoken words were no command or named something that is not there. The first
 * `doneCount` of their commands have been carried out. Before Allow, nothing is in view.
 */
export async function secondHearing(task: Task, wording: Wording, doneCount: number, signal: AbortSignal) {
  if (!wording.hearAgain) return undefined;
  const hasLooked = task.conversation.allowedHosts !== undefined;
  const names = hasLooked ? await namesInView(task, signal).catch(unlessUnseen) : [];
  const again = await hearAmong(wording, names ?? [], doneCount);
  signal.throwIfAborted();
  task.reheard = again;
  return again;
}

/** The likeliest hearing that agrees on what has been done, and goes on with another command that can be carried out. */
export async function hearAmong({ text, hearAgain }: Wording, names: readonly string[], doneCount = 0) {
  const spellingsIn = (words: string) => commandsIn(words).map((command) => JSON.stringify(command).toLowerCase());
  const before = spellingsIn(fromSpeech(text));
  const heard = commandsIn(fromSpeech(text))[doneCount];
  // In "correct their to there" the two sound alike, and it is the first that must be in view.
  const changesNewText = (next: Command) =>
    next.kind === "replace" && heard?.kind === "replace" && next.text.toLowerCase() !== heard.text.toLowerCase();
  const goesOn = (again: string) => {
    const next = commandsIn(again)[doneCount];
    const differsFrom = spellingsIn(again).findIndex((spelling, at) => spelling !== before[at]);
    return (
      next && differsFrom === doneCount && !changesNewText(next) && namesIn(next).every((name) => isAmong(name, names))
    );
  };
  const respelt = otherSpellingsOf(text).map(fromSpeech).find(goesOn);
  if (respelt) return respelt;

  const limit = before.length > 0 ? farthest.fromCommand : farthest.fromTalk;
  // The checker's choice between "colour" and "color" is not made by ear.
  const soundsTheSame = (next: Command | undefined) =>
    next?.kind === "replace" && heard?.kind === "replace" && isAmong(heard.old, [next.old]);
  const misfitOf = ({ text, distance, dissent = 0 }: Near) =>
    distance + (soundsTheSame(commandsIn(fromSpeech(text))[doneCount]) ? 0 : dissent);
  const near = ((await hearAgain?.(names)) ?? []).filter((each) => misfitOf(each) <= limit);
  const hearings = [...near, { text }].flatMap((each) => [each.text, unpunctuated(each.text)]);
  // Any words can be typed, so nothing would speak for them. "Type a polite reply" is for a model.
  // Nor is a click on something that is absent a click wherever the pointer happens to be.
  const barred = ["type", ...(heard && "target" in heard ? ["click-here"] : [])];
  return hearings
    .map(fromSpeech)
    .find((again) => goesOn(again) && !barred.includes(commandsIn(again)[doneCount]?.kind ?? ""));
}

const isAmong = (name: string, names: readonly string[]) => bestMatches(name, names, (each) => [each]).length > 0;

/** A recogniser's punctuation is a guess. */
const unpunctuated = (text: string) => text.replace(/[,.?!]+ |-/g, " ");

/** What must be there for a command to be carried out. */
function namesIn(command: Command): string[] {
  if ("app" in command) return soundsLikeApp(command.app) ? [] : [command.app];
  if (command.kind === "replace") return [command.old];
  if (command.kind === "insert") return [command.words];
  if ("span" in command) return typeof command.span === "object" && "words" in command.span ? [command.span.words] : [];
  const aims = ["target" in command && command.target, "to" in command && command.to];
  return aims.flatMap((aim) => (aim && "name" in aim ? aim.name : []));
}

/** The names of the controls in front, the words near the caret, and the apps. */
async function namesInView(task: Task, signal: AbortSignal): Promise<string[]> {
  const { view } = await task.screen("person", signal);
  const { window } = await view.peek(signal);
  const apps = (await view.installedApps(signal)).map(({ name }) => name);
  if (!window) return apps;
  const focused = await view.focusedControl(window, signal);
  const isReadable = focused?.editable && focused.role !== "password";
  const field = isReadable ? await view.readText(window, focused.ref, signal) : undefined;
  const from = Math.max(0, (field?.selection.start ?? 0) - charactersAroundCaret);
  const words = field?.text.slice(from, from + 2 * charactersAroundCaret).match(/\p{L}{2,}/gu) ?? [];
  const names = (await view.controls(window, signal)).map(({ name }) => name.replace(/\W+$/, ""));
  const inWindow = [...new Set([...names, ...words])].filter((name) => name && name.length <= longestName);
  return [...inWindow.slice(0, mostNames), ...apps];
}
