import { lettersOf } from "./spelling.ts";

/** Words that the recogniser should prefer to whatever merely sounds like them. */
export type Vocabulary = Readonly<{
  /** Things that a command may name, such as the installed apps. */
  names: readonly string[];
  /** The person's own words, which count in dictated text too. */
  terms: readonly string[];
}>;

/** `budget` is the regret that the recogniser may spend to hear this instead of its own first choice. */
export type Hint = Readonly<{ text: string; letters: string; budget: number }>;

const verbs = ["open", "type", "click", "press", "scroll", "switch to", "close", "select", "choose", "show", "launch"];
const commonApps = ["Mousepad", "Notepad", "TextEdit", "Firefox", "Chromium", "LibreOffice", "Thunar", "Thunderbird"];

const hint = (text: string, budget: number): Hint => ({ text, letters: lettersOf(text), budget });
const nameHint = (text: string) => hint(text, Math.min(lettersOf(text).length - 2, 8));

/** Gives the hints that apply after the words heard so far. */
export function hintsFrom({ names, terms }: Vocabulary): (soFar: string) => readonly Hint[] {
  const verbHints = verbs.map((verb) => hint(verb, 4));
  const nameHints = [...names, ...commonApps].map(nameHint);
  const termHints = terms.map(nameHint);

  return (soFar) => {
    if (/\b(type|write|dictate)\b/i.test(soFar)) return termHints;
    if (/^\W*$|\b(and|then|please)\W*$/i.test(soFar)) return [...termHints, ...verbHints];
    if (/\b(open|launch|start|quit|close|to|click)( the)?\W*$/i.test(soFar)) return [...termHints, ...nameHints];
    return termHints;
  };
}
