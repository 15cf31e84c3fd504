import { PlainError } from "../../core/errors.ts";
import type { TextRange } from "../../core/screen.ts";
import { isKind, wordProcessors } from "../../guard/apps.ts";
import { Miss } from "../setbacks.ts";
import { accessibilityLagMs, waitFor } from "../waiting.ts";
import { type Field, hasFocus } from "./focus.ts";
import { pieceLength } from "./pace.ts";
import type { PathPorts } from "./target.ts";

/** A key for each character is slow. */
const mostKeys = 2000;

/** Accessibility cannot select from one paragraph or link of a field into the next, so there keys do. */
export async function select(ports: PathPorts, range: TextRange, field: Field, ref: string, signal: AbortSignal) {
  const { sight, input, stage, machine } = ports;
  const read = () => sight.readText(field.window, ref, signal);
  const hasKeys = async () => !(await stage.checkpoint(signal)) && hasFocus(ports, field, signal);
  async function isSelected({ start, end }: TextRange) {
    const selection = (await read())?.selection;
    return selection?.start === start && selection.end === end;
  }
  const shows = (wanted: TextRange) => waitFor(sight, accessibilityLagMs, () => isSelected(wanted), signal);

  /** Moving Writer's caret would leave the far end of its selection where it is. */
  async function dropSelection() {
    const before = isKind(wordProcessors, field.app) ? await read() : undefined;
    if (!before || before.selection.start === before.selection.end || !(await hasKeys())) return;
    await input.press({ modifiers: [], key: "left" }, signal);
    await shows({ start: before.selection.start, end: before.selection.start });
    if ((await read())?.text !== before.text) throw new Miss("The document scrolled, so I lost the place.");
  }

  async function place(wanted: TextRange) {
    if (wanted.start === wanted.end) await dropSelection();
    await input.select(field.window, ref, wanted, signal);
  }

  async function selectsWithKeys() {
    if (await isSelected(range)) return true;
    const { text: whole = "", excerpt } = (await read()) ?? {};
    const text = whole.slice(range.start, range.end);
    if (!text || !(await hasKeys())) return false;
    if (text === whole && !excerpt) {
      await input.press({ modifiers: [machine.system === "macos" ? "super" : "ctrl"], key: "a" }, signal);
      return shows(range);
    }
    if (text.length > mostKeys) return false;
    const caret = { start: range.start, end: range.start };
    await place(caret);
    if (!(await shows(caret))) return false;
    for (const [sent] of [...new Intl.Segmenter().segment(text)].entries()) {
      if (sent % pieceLength === 0 && !(await hasKeys())) return false;
      await input.press({ modifiers: ["shift"], key: "right" }, signal);
    }
    return shows(range);
  }

  try {
    await place(range);
  } catch (error) {
    if (!(error instanceof PlainError && (await selectsWithKeys()))) throw error;
  }
}
