import { lettersOf } from "./spelling.ts";

/** Words that the recogniser should prefer to whatever merely sounds like them. */
export type Vocabulary = Readonly<{
  /** Examples of commands. Their first words count where a command may begin. */
  commands: readonly string[];
  /** Things that a command may name, such as the installed apps. */
  names: readonly string[];
  /** The person's own words, which count anywhere. */
  terms: readonly string[];
}>;

export const noVocabulary: Vocabulary = { commands: [], names: [], terms: [] };

/** `bonus` is the log-probability that hearing these letters is worth. */
export type Hint = Readonly<{ letters: string; bonus: number; spelling?: string }>;

/** Hints by each beginning of their letters. */
export type Hints = ReadonlyMap<string, readonly Hint[]>;

export function indexHints(hints: readonly Hint[]): Hints {
  const index = new Map<string, Hint[]>();
  for (const hint of hints) {
    for (let length = 0; length <= hint.letters.length; length++) {
      const beginning = hint.letters.slice(0, length);
      const kin = index.get(beginning);
      if (kin) kin.push(hint);
      else index.set(beginning, [hint]);
    }
  }
  return index;
}

const commonApps = ["Mousepad", "Notepad", "TextEdit", "Firefox", "Chromium", "LibreOffice", "Thunar", "Thunderbird"];
/** For a command's first word, first two and first three. */
const commandBonuses = [5, 6.5, 7];

/** A long word can be trusted with a larger bonus, since little else sounds like it. */
function spelt(spelling: string): Hint {
  const letters = lettersOf(spelling);
  return { letters, spelling, bonus: Math.min(letters.length * 1.2, 12) };
}

function openingsOf(command: string): Hint[] {
  const words = command.split(" ");
  return commandBonuses
    .slice(0, words.length)
    .map((bonus, index) => ({ letters: lettersOf(words.slice(0, index + 1).join("")), bonus }));
}

/** The hints for each kind of place in a request. */
export function hintsOf({ commands, names, terms }: Vocabulary) {
  const own = terms.map(spelt);
  const openings = new Map(commands.flatMap(openingsOf).map((hint) => [hint.letters, hint]));
  return {
    command: indexHints([...own, ...openings.values()]),
    name: indexHints([...own, ...[...names, ...commonApps].map(spelt)]),
    text: indexHints(own),
  };
}
