import { judgeCompleteness } from "../../agent/commands/completeness.ts";
import { commandGrammar } from "./grammar.ts";

/** What the voice needs to know of the commands. */
export const language = {
  grammar: commandGrammar(),
  /** These stand in for the installed apps where there is no desktop to ask. */
  names: ["Mousepad", "Notepad", "Firefox", "Chrome", "Chromium", "LibreOffice", "Thunar", "Thunderbird"],
  marks: ["comma = comer", "full stop", "period", "question mark", "exclamation mark", "new line", "new paragraph"],
  judgeCompleteness,
};
