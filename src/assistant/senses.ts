import { fromSpeech } from "../agent/commands/from-speech.ts";
import { readRequest } from "../agent/commands/parse.ts";
import { requestInSequel } from "../agent/commands/sequel.ts";
import { aimsAtNumber } from "../agent/marks.ts";
import { chime } from "../core/chime.ts";
import type { Overlay, OverlayReport } from "../core/overlay.ts";
import type { Routines } from "../core/routines.ts";
import type { Activity } from "../desktop/desktop.ts";
import type { Hearing, Voice } from "../voice/voice.ts";
import type { Assistant } from "./assistant.ts";

// What the ears, the overlay and the desktop report, turned into calls on the assistant.

const interjections = ["stop", "no", "pause", "yes"];
const aboutMarks = ["number", "click-here", "hide-marks", "numbers", "grid"];

export async function onHearing(
  assistant: Assistant,
  overlay: Overlay,
  routines: Routines,
  hearing: Hearing,
): Promise<void> {
  const { presenter, speech } = assistant;
  switch (hearing.type) {
    case "wake":
      assistant.tell({ type: "wake" });
      speech.hush();
      return presenter.updateSoon({ awake: true, heard: undefined, notice: undefined });
    case "awaiting":
      return overlay.play(chime, () => {}, new AbortController().signal);
    case "partial":
      return presenter.updateSoon({ heard: hearing.text });
    case "lapsed":
      return presenter.update({ awake: false, heard: undefined });
    case "unclear":
      speech.say("Sorry, I didn't catch that.");
      return presenter.update({ awake: false, heard: undefined });
    case "problem":
      return assistant.report(hearing.text);
    case "request":
      presenter.updateSoon({ awake: false });
      return void (await assistant.request({ ...hearing, via: "spoken" }));
    case "sequel": {
      const text = assistant.conversation.dictation ? hearing.text : requestInSequel(hearing.follows, hearing.text);
      // No wake phrase came with it, so it may be "stop", or the start of talk with someone else.
      if (!text) return onHearing(assistant, overlay, routines, { ...hearing, type: "overheard" });
      return assistant.requestSequel({ ...hearing, text, via: "overheard" });
    }
    case "overheard":
      if (await isMeantForSayso(assistant, routines, hearing.text))
        await assistant.request({ ...hearing, via: "overheard" });
  }
}

/** Talk that is not meant for Sayso is dropped here: it is in no event, no log and no prompt. */
async function isMeantForSayso(assistant: Assistant, routines: Routines, heard: string): Promise<boolean> {
  const { conversation, keepsListening, cards } = assistant;
  if (conversation.dictation) return true;
  const text = fromSpeech(heard);
  const { route, steps } = readRequest(text);
  if (route === "control")
    return steps[0].word === "yes" ? cards.kind !== undefined : keepsListening || interjections.includes(steps[0].word);
  if (route === "direct")
    return (
      keepsListening ||
      (conversation.marks !== undefined && steps.every((step) => aboutMarks.includes(step.kind) || aimsAtNumber(step)))
    );
  if (!keepsListening) return false;
  return (
    readRequest(text, await routines.list().catch(() => [])).route === "routine" || assistant.isCommandInView(text)
  );
}

export function onOverlayReport(assistant: Assistant, voice: Voice, report: OverlayReport): void {
  const { presenter, cards } = assistant;
  switch (report.type) {
    case "sound":
      voice.hear(report.samples);
      break;
    case "microphone":
      if (report.live && presenter.state.microphone === "lost") void presenter.update({ notice: undefined });
      void presenter.update({ microphone: report.live ? "live" : report.problem ? "lost" : "starting" });
      if (report.problem) assistant.report(report.problem);
      break;
    case "window":
      assistant.picturesEachStep = report.open;
      break;
    case "mode-chosen":
      // Asking for more cards needs no mouse.
      if (report.mode === "supervised") assistant.setMode(report.mode);
      else void cards.isPersonsClick(report.button).then((counts) => counts && assistant.setMode(report.mode));
      break;
    case "problem":
      assistant.report(report.text);
      break;
    case "card-shown":
      cards.wasShown(report.id, report.buttons);
      break;
    case "card-clicked":
      void cards.wasClicked(report.id, report.answer);
      break;
    case "died":
      assistant.picturesEachStep = false;
      assistant.turn?.loseOverlay();
      assistant.stop();
      break;
    case "command":
      if (report.command === "stop") assistant.stop();
      else if (report.command === "pause") assistant.turn?.pause("You asked me to.");
      else if (report.command === "talk") voice.wake();
      else if (report.command === "toggle-mute") void presenter.update({ muted: !presenter.state.muted });
      else if (report.command === "new-conversation") assistant.endConversation();
  }
}

export function onActivity(assistant: Assistant, activity: Activity): void {
  const { cards, presenter, conversation, interference, settings, turn } = assistant;
  if (activity.kind === "lock" || activity.kind === "lost") {
    assistant.endConversation();
    return;
  }
  if (activity.kind === "press") cards.sawPress(activity.source, activity.point);
  if (activity.source !== "physical" && !settings.approvals.softwarePointer) return;
  const working = turn !== undefined && presenter.state.glow !== undefined && !cards.kind;
  const reason = interference.reasonIn(
    activity,
    { working, mode: conversation.mode, lastAnswer: cards.lastAnswer },
    performance.now(),
  );
  if (reason) turn?.pause(reason);
}
