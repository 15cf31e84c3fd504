import type { Ending } from "../core/events.ts";
import type { Command } from "./commands/command.ts";
import { fromSpeech } from "./commands/from-speech.ts";
import { spokenHelp } from "./commands/help.ts";
import { commandsIn, readRequest } from "./commands/parse.ts";
import { dictate, isCorrection, startDictation } from "./dictation.ts";
import { clickOnEntry, dismissal, leaveMenu, otherWindow, takeInContext } from "./in-context.ts";
import { commandsInView } from "./in-view.ts";
import { askWhich, pick, setMarks, showGrid, showNumbers, withMarkedAims } from "./marks.ts";
import { askModel } from "./model/loop.ts";
import { forget, listRoutines, remember, replay } from "./routines.ts";
import { secondHearing, type Wording } from "./second-hearing.ts";
import { Ambiguity, NotFound } from "./setbacks.ts";
import { carriedOut, replying, type StepResult } from "./steps/result.ts";
import type { Task } from "./task.ts";

/** What is `overheard` was said without the wake phrase, and never reaches a model. */
export type Request = Wording & Readonly<{ via: "typed" | "spoken" | "overheard" }>;

/** The words as they were meant. */
export const textOf = ({ text, via }: Request): string => (via === "typed" ? text : fromSpeech(text));

const noModel = "That is not one of my commands, and I found no language model to ask. Say “what can I say”.";

/** Carries out a request by the shortest route that understands it. */
export async function carryOut(task: Task, request: Request, signal: AbortSignal): Promise<Ending> {
  const { conversation } = task;
  const { via } = request;
  const text = textOf(request);
  const reading = readRequest(text, await task.routines.list().catch((error) => routinesIfNeeded(text, error)));
  const isCommand = via === "spoken" && (reading.route === "direct" || reading.route === "routine");
  const { dictation } = conversation;
  if (dictation && !isCommand) {
    // The wake phrase can start a sentence too.
    const start = via === "spoken" ? `${task.settings.voice.wakePhrase} ` : "";
    const write = (phrase: string) => dictate(task, dictation, start + phrase, via !== "typed", signal);
    const correctOtherwise = async (error: unknown) => {
      const again = error instanceof NotFound && (await secondHearing(task, request, 0, signal));
      if (!again || !isCorrection(again)) throw error;
      return write(again);
    };
    return endingOf([await write(request.text).catch(correctOtherwise)]);
  }

  conversation.said.push(text);
  const toModel = async (setback?: NotFound) => {
    await setMarks(task, undefined);
    return via === "overheard" ? undefined : askModel(task, text, setback, signal);
  };
  try {
    if (reading.route === "direct") return await runCommands(task, reading.steps, request, signal);
    if (reading.route === "none") return { outcome: "failed", summary: "That request has no words in it." };
    if (reading.route !== "routine") {
      const click = await clickOnEntry(task, text, signal);
      const inView = click ? [click] : await commandsInView(task, text, signal);
      if (inView) return await runCommands(task, inView, { text }, signal);
      const again = via === "spoken" && reading.route === "model" && (await secondHearing(task, request, 0, signal));
      if (again) return await runCommands(task, commandsIn(again), { text: again }, signal);
      return (await toModel()) ?? { outcome: "failed", summary: noModel };
    }
    await setMarks(task, undefined);
    return endingOf(await replay(task, reading, signal));
  } catch (error) {
    if (!(error instanceof NotFound)) throw error;
    return (await toModel(error)) ?? { outcome: "failed", summary: error.message };
  } finally {
    if (task.done.length > 0) conversation.lastSteps = task.done;
  }
}

/** A broken file of routines stands in the way only of requests that may be one. */
function routinesIfNeeded(text: string, error: unknown): [] {
  if (readRequest(text).route === "model") throw error;
  return [];
}

async function runCommands(
  task: Task,
  commands: readonly Command[],
  wording: Wording,
  signal: AbortSignal,
): Promise<Ending> {
  const results: StepResult[] = [];
  let queue = [...commands];
  for (let command = queue.shift(); command; command = queue.shift()) {
    const [next] = queue;
    // The tab is meant for the browser, which may not be in front yet.
    const isTab = command.kind === "shortcut" && command.name === "new-tab" && command.times === 1;
    try {
      if (isTab && (next?.kind === "go" || next?.kind === "search")) queue[0] = { ...next, inNewTab: true };
      else if (command.kind === "number") queue.unshift(...(await pick(task, command.number, command.press)));
      else if (command.kind === "click-here") queue.unshift(...(await pick(task, undefined, command.press)));
      else results.push(await runCommand(task, withMarkedAims(task, command), signal));
    } catch (error) {
      if (error instanceof Ambiguity)
        return { outcome: "replied", summary: await askWhich(task, error, [command, ...queue]) };
      // Only a command of the first hearing is heard again.
      const doneCount = commands.length - queue.length - 1;
      const isMisheard = error instanceof NotFound && commands[doneCount] === command;
      const again = isMisheard && (await secondHearing(task, wording, doneCount, signal));
      if (!again) throw error;
      queue = commandsIn(again).slice(doneCount);
    }
  }
  return endingOf(results);
}

async function runCommand(
  task: Task,
  command: Exclude<Command, { kind: "number" | "click-here" }>,
  signal: AbortSignal,
): Promise<StepResult> {
  await setMarks(task, undefined);
  switch (command.kind) {
    case "help":
      return replying(spokenHelp());
    case "list-routines":
      return replying(await listRoutines(task));
    case "remember":
      return { ...replying(await remember(task, command.name)), acted: true };
    case "forget":
      return { ...replying(await forget(task, command.name)), acted: true };
    case "dictate":
      await leaveMenu(task, signal);
      await startDictation(task, signal);
      return { ...replying("Dictating."), acted: true };
    case "numbers":
      await showNumbers(task, signal);
      return carriedOut;
    case "grid":
      await showGrid(task, signal);
      return carriedOut;
    case "hide-marks":
      return carriedOut;
    case "dismiss":
      return takeInContext(task, await dismissal(task, signal), signal);
    case "other-window":
      return takeInContext(task, await otherWindow(task, command.behind, signal), signal);
    default:
      return takeInContext(task, command, signal);
  }
}

function endingOf(results: readonly StepResult[]): Ending {
  if (results.some(({ shown }) => !shown)) {
    return { outcome: "unverified", summary: "I did it, but I can't find the result on the screen." };
  }
  const onlyTalked = results.length > 0 && results.every(({ reply, acted }) => reply !== undefined && !acted);
  return {
    outcome: onlyTalked ? "replied" : "done",
    summary: results.flatMap(({ reply }) => reply ?? []).join(" ") || done,
  };
}

export const done = "Done.";
