import type { Scene } from "../core/scene.ts";
import type { Overhearing } from "../voice/voice.ts";

/** What is true of the assistant just now. The scene follows from it. */
export type State = Readonly<{
  microphone: "starting" | "live" | "lost";
  /** The speech models are loaded. */
  hasModels: boolean;
  /** The wake phrase was heard, and the request has not ended. */
  awake: boolean;
  /** It takes speech without the wake phrase: dictation, numbers, "keep listening". */
  attentive: boolean;
  dictating: boolean;
  turn: "none" | "running" | "paused";
  speaking: boolean;
}> &
  Omit<Scene, "status">;

export const initialState: State = {
  microphone: "starting",
  hasModels: false,
  muted: false,
  awake: false,
  attentive: false,
  dictating: false,
  turn: "none",
  speaking: false,
  controlEnabled: false,
  mode: "supervised",
  shortcuts: { pause: "", stop: "" },
};

function statusOf({ microphone, hasModels, muted, awake, attentive, turn, glow }: State): Scene["status"] {
  if (turn === "paused") return "paused";
  if (turn === "running") return glow ? "working" : "thinking";
  if (muted) return "muted";
  if (!hasModels || microphone === "starting") return "starting";
  if (microphone === "lost") return "deaf";
  return awake || attentive ? "listening" : "asleep";
}

export function sceneOf(state: State): Scene {
  const { microphone, hasModels, awake, attentive, dictating, turn, speaking, ...drawn } = state;
  return { ...drawn, status: statusOf(state) };
}

/** "Stop" and its kin need no wake phrase while Sayso works or speaks. */
export function overhearingOf({ attentive, dictating, turn, speaking }: State): Overhearing {
  if (dictating) return "prose";
  return attentive || turn !== "none" || speaking ? "commands" : "nothing";
}
