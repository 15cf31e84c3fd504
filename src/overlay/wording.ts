import type { Answer, Scene } from "../core/scene.ts";

export const statusWords: Record<Scene["status"], string> = {
  starting: "Starting",
  asleep: "Asleep",
  listening: "Listening",
  thinking: "Thinking",
  working: "Working",
  paused: "Paused",
  muted: "Muted",
  failed: "Sayso cannot run",
  deaf: "No microphone",
};

export const answerWords: Record<Answer, string> = {
  allow: "Allow",
  once: "Once",
  conversation: "This conversation",
  always: "Always",
  approve: "Approve",
  autonomous: "Approve and go autonomous",
  continue: "Let it continue",
  "take-over": "Take over",
  deny: "Deny",
};

/** An Electron accelerator as it is printed on the keyboard. */
export const keysOf = (accelerator: string, onMac: boolean): string =>
  accelerator
    .replace(/CommandOrControl|CmdOrCtrl/i, onMac ? "Cmd" : "Ctrl")
    .replace(/Control/i, "Ctrl")
    .replace(/Alt/i, onMac ? "Option" : "Alt")
    .replace(/Escape/i, "Esc");
