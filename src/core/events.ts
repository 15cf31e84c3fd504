import type { CardButton } from "./overlay.ts";
import type { Answer, Card } from "./scene.ts";

// biome-ignore format: grouped by meaning
export const outcomes = [
  "done", "replied", "unverified",
  "stuck", "limit", "failed",
  "denied", "refused", "stopped",
] as const;
export type Outcome = (typeof outcomes)[number];

/** How a request ended. The summary is spoken. */
export type Ending = Readonly<{ outcome: Outcome; summary: string }>;

export const succeeded = (outcome: Outcome | undefined): boolean => outcome === "done" || outcome === "replied";

/** What `sayso --json` prints, a line each, with the time added as `at`. */
export type Event = Readonly<
  | { type: "ready" }
  | { type: "wake" }
  | { type: "heard"; text: string }
  | {
      type: "question";
      id: string;
      kind: Card["kind"];
      text: string;
      sensitive: boolean;
      buttons: readonly CardButton[];
    }
  | { type: "answered"; id: string; answer: Answer }
  | { type: "step"; text: string }
  | { type: "paused"; reason: string }
  | ({ type: "ended" } & Ending)
  | { type: "speaking"; text: string }
  | { type: "problem"; text: string }
>;
