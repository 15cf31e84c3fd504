import { PlainError } from "../../core/errors.ts";
import type { TextRange, Window } from "../../core/screen.ts";
import { accessibilityLagMs, waitFor } from "../waiting.ts";
import { hasFocus } from "./focus.ts";
import { pieceLength } from "./pace.ts";
import type { PathPorts, Target } from "./target.ts";

/** A key for each character is slow. */
const mostKeys = 2000;

/** Accessibility cannot select from one paragraph or link of a page's field into the next, so there the arrow keys do. */
export async function select(
  ports: PathPorts,
  range: TextRange,
  target: Target,
  window: Window,
  ref: string,
  signal: AbortSignal,
) {
  const { sight, input, stage } = ports;
  const read = () => sight.readText(window, ref, signal);
  function shows({ start, end }: TextRange) {
    const isSelected = async () => {
      const selection = (await read())?.selection;
      return selection?.start === start && selection.end === end;
    };
    return waitFor(sight, accessibilityLagMs, isSelected, signal);
  }
  try {
    await input.select(window, ref, range, signal);
  } catch (error) {
    const text = error instanceof PlainError ? (await read())?.text.slice(range.start, range.end) : undefined;
    const keys = text && text.length <= mostKeys ? [...new Intl.Segmenter().segment(text)].length : 0;
    if (keys === 0) throw error;
    const caret = { start: range.start, end: range.start };
    await input.select(window, ref, caret, signal);
    if (!(await shows(caret))) throw error;
    for (let sent = 0; sent < keys; sent++) {
      const mayGoOn =
        sent % pieceLength > 0 || (!(await stage.checkpoint(signal)) && (await hasFocus(ports, target, signal)));
      if (!mayGoOn) throw error;
      await input.press({ modifiers: ["shift"], key: "right" }, signal);
    }
    if (!(await shows(range))) throw error;
  }
}
