import type { Point } from "../core/geometry.ts";
import type { Answer, Card, Scene } from "../core/scene.ts";
import type { Bitmap } from "../core/screen.ts";
import { Miss } from "./setbacks.ts";

export type Question = Omit<Card, "id" | "hint">;

export type Work = Partial<Pick<Scene, "glow" | "step" | "target" | "marks">>;

/** How a task reaches the person. */
export interface Stage {
  /** Shows a card and waits for the mouse. Gives `undefined` if a pause took the card away. */
  ask(question: Question, signal: AbortSignal): Promise<Answer | undefined>;
  /** Resolves once the overlay shows this, and is out of the target's way. */
  show(work: Work): Promise<void>;
  /** For what nothing has to wait for. */
  showSoon(work: Work): void;
  /** Sayso is about to put the pointer there. The person's own moves are measured from it. */
  movesPointer(point: Point): void;
  tookStep(text: string): void;
  /** Someone is looking at the steps, and would like a picture of each. */
  readonly wantsPictures: boolean;
  sawPicture(picture: Bitmap): void;
  /** Speaks a sentence now, ahead of the result. */
  say(sentence: string): void;
  pause(reason: string): void;
  /** Waits while the task is paused, and says whether it was. */
  checkpoint(signal: AbortSignal): Promise<boolean>;
  /** How often the task was paused. When it has grown, what was seen before is stale. */
  readonly pauses: number;
  /** Another request waits for this one to end. */
  readonly isAwaited: boolean;
  /** What the person added while it was paused. Whatever is not taken runs as the next request. */
  takeInstructions(): string[];
}

/** For a look that the person has not asked for. It shows nothing and brings no card, so it sees only what is allowed already. */
export const offstage: Stage = {
  ask: () => Promise.reject(new Miss("That would need a card.")),
  show: async () => {},
  showSoon() {},
  movesPointer() {},
  tookStep() {},
  wantsPictures: false,
  sawPicture() {},
  say() {},
  pause() {},
  checkpoint: async () => false,
  pauses: 0,
  isAwaited: false,
  takeInstructions: () => [],
};
