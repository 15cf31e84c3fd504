import { contains, type Point, type Rect } from "../core/geometry.ts";
import type { InputSource } from "../desktop/desktop.ts";

/** A press that the desktop saw. Times are from `performance.now()`. */
export type Press = Readonly<{ source: InputSource; point: Point; atMs: number }>;

const armingMs = 500;
/** Some people hold the button down for a while before they let go. */
const longestClickMs = 5000;

export const hints = {
  noPress: "That was not a mouse click. Only a click with your mouse answers this card.",
  software:
    "That click came from software, not from a mouse. For an eye tracker or a remote desktop, switch on “Accept a software pointer” in the settings.",
  tooSoon: "That was too soon after the card appeared. Please click again.",
  spoken: "Please click. Only your mouse can say yes.",
} as const;

export type Click = Readonly<{ button: Rect; shownAtMs: number; atMs: number }>;

export const belongsTo = (press: Press | undefined, { button, atMs }: Click): press is Press =>
  press !== undefined && contains(button, press.point) && atMs - press.atMs < longestClickMs;

/** Why a click that a page reported does not count, if it does not. The page cannot tell who clicked; the desktop can. */
export function objectionTo(click: Click, press: Press | undefined, acceptsSoftware: boolean): string | undefined {
  if (!belongsTo(press, click)) return hints.noPress;
  if (press.source !== "physical" && !acceptsSoftware) return hints.software;
  return press.atMs - click.shownAtMs < armingMs ? hints.tooSoon : undefined;
}
