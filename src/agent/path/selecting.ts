import { PlainError } from "../../core/errors.ts";
import type { TextRange } from "../../core/screen.ts";
import { accessibilityLagMs, waitFor } from "../waiting.ts";
import { type Field, hasFocus } from "./focus.ts";
import { pieceLength } from "./pace.ts";
import type { PathPorts } from "./target.ts";

/** A key for each character is slow. */
const mostKeys = 2000;

/** Accessibility cannot select from one paragraph or link of a page's field into the next, so there keys do. */
export async function select(ports: PathPorts, range: TextRange, field: Field, ref: string, signal: AbortSignal) {
  try {
    await ports.input.select(field.window, ref, range, signal);
  } catch (error) {
    if (!(error instanceof PlainError && (await selectsWithKeys(ports, range, field, ref, signal)))) throw error;
  }
}

async function selectsWithKeys(ports: PathPorts, range: TextRange, field: Field, ref: string, signal: AbortSignal) {
  const { sight, input, stage, machine } = ports;
  const read = () => sight.readText(field.window, ref, signal);
  async function isSelected({ start, end }: TextRange) {
    const selection = (await read())?.selection;
    return selection?.start === start && selection.end === end;
  }
  const shows = (wanted: TextRange) => waitFor(sight, accessibilityLagMs, () => isSelected(wanted), signal);
  const hasKeys = async () => !(await stage.checkpoint(signal)) && hasFocus(ports, field, signal);

  if (await isSelected(range)) return true;
  const whole = (await read())?.text ?? "";
  const text = whole.slice(range.start, range.end);
  if (!text || !(await hasKeys())) return false;
  if (text === whole) {
    await input.press({ modifiers: [machine.system === "macos" ? "super" : "ctrl"], key: "a" }, signal);
    return shows(range);
  }
  if (text.length > mostKeys) return false;
  const caret = { start: range.start, end: range.start };
  await input.select(field.window, ref, caret, signal);
  if (!(await shows(caret))) return false;
  for (const [sent] of [...new Intl.Segmenter().segment(text)].entries()) {
    if (sent % pieceLength === 0 && !(await hasKeys())) return false;
    await input.press({ modifiers: ["shift"], key: "right" }, signal);
  }
  return shows(range);
}
