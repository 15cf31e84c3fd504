import { setTimeout as sleep } from "node:timers/promises";
import type { FieldText } from "../../core/screen.ts";
import { calculators, isKind, wordProcessors } from "../../guard/apps.ts";
import { isDocument } from "../../guard/rules.ts";
import { withoutTypography } from "../prose.ts";
import { accessibilityLagMs, waitFor, waitForStillness } from "../waiting.ts";
import { type Field, hasFocus, keepFocus } from "./focus.ts";
import { Pace, pieceLength } from "./pace.ts";
import type { PathPorts } from "./target.ts";

/** The focus is checked before each piece, so a window that steals it gets one piece at most. */
const pieces = new RegExp(String.raw`[\n\t]|(?:[^\n\t]\p{M}{0,8}){1,${pieceLength}}`, "gu");
const keys: Readonly<Record<string, string>> = { "\n": "enter", "\t": "tab" };

export type Typed = Readonly<{
  /** False if the field can be read and does not show the text. */
  shown: boolean;
  /** What follows a Tab or Enter that moved the focus. It must be judged for the field that it lands in. */
  rest: string;
}>;

/** Types into the approved field, and only there. */
export async function typeText(ports: PathPorts, text: string, target: Field, signal: AbortSignal): Promise<Typed> {
  const { sight, input } = ports;
  const { window, control } = target;
  const read = async () => (control?.editable ? sight.readText(window, control.ref, signal) : undefined);
  const before = await read();
  const plain = isKind(wordProcessors, target.app) ? withoutTypography : (same: string) => same;
  const hasGained = async (typed: string) => gains(before, await read(), typed, plain);
  const shows = async (typed: string) =>
    !before || !!(await waitFor(sight, accessibilityLagMs + 1000, () => hasGained(typed), signal));

  const isKeypad = isKind(calculators, target.app) && !control?.editable;
  const pace = new Pace();
  for (const { 0: piece, index } of text.matchAll(isKeypad ? /./gsu : pieces)) {
    // A calculator shows its key pressed for a moment, and drops the same key if it comes again meanwhile.
    if (isKeypad && text.slice(0, index).includes(piece)) await sleep(150, undefined, { signal });
    await keepFocus(ports, target, pace, `I typed ${index} of ${text.length} characters`, signal);
    pace.sent(piece);
    const key = keys[piece];
    if (!key) {
      await input.type(piece, signal);
      continue;
    }
    if (isDocument(target)) {
      await input.press({ modifiers: [], key }, signal);
      continue;
    }
    // Enter may send the text and empty the field, so read it back first.
    const shown = await shows(text.slice(0, index));
    await input.press({ modifiers: [], key }, signal);
    if (key === "tab")
      await waitFor(sight, accessibilityLagMs, async () => !(await hasFocus(ports, target, signal)), signal);
    else await waitForStillness(sight, signal);
    const staysInField = key === "enter" && control?.multiline && (await hasFocus(ports, target, signal));
    if (!staysInField || !(await hasGained(text.slice(0, index)))) return { shown, rest: text.slice(index + 1) };
  }
  const shown = await shows(text);
  // A file dialog looks the name up a moment after the last key, and ignores Enter until it has.
  if (control?.files) await sleep(350, undefined, { signal });
  return { shown, rest: "" };
}

/** Editors indent and wrap, so white space is not compared. Nor is what a form puts between the digits of a long number. */
function gains(
  before: FieldText | undefined,
  after: FieldText | undefined,
  typed: string,
  plain: (text: string) => string,
): boolean {
  const ignored = /^\d[\d ]{5,}$/.test(typed) ? /[\s()-]/g : /\s/g;
  const squeeze = (text: string) => plain(text).normalize().replace(ignored, "");
  const wanted = squeeze(typed);
  if (!before || !wanted) return true;
  const count = (text: string) => squeeze(text).split(wanted).length;
  const kept = before.text.slice(0, before.selection.start) + before.text.slice(before.selection.end);
  return after !== undefined && count(after.text) > count(kept);
}
