import { type Chord, isNamedKey, type Modifier, modifiers } from "./chord.ts";
import type { System } from "./screen.ts";

// biome-ignore format: a table
const otherSpellings: Record<string, readonly string[]> = {
  ctrl: ["control", "ctl", "strg", "⌃"],
  alt: ["option", "opt", "⌥"],
  shift: ["⇧"],
  super: ["cmd", "command", "meta", "win", "windows", "logo", "⌘", "⊞"],
  enter: ["return", "ret", "cr", "kpenter", "numpadenter", "↵", "⏎", "↩", "⌤"],
  tab: ["⇥"],
  space: ["spacebar", "␣"],
  escape: ["esc", "⎋"],
  backspace: ["bksp", "⌫"],
  delete: ["del", "forwarddelete", "kpdelete", "⌦"],
  insert: ["ins"],
  menu: ["contextmenu", "apps"],
  printscreen: ["print", "prtsc", "prtscn"],
  up: ["arrowup", "uparrow", "↑"],
  down: ["arrowdown", "downarrow", "↓"],
  left: ["arrowleft", "leftarrow", "←"],
  right: ["arrowright", "rightarrow", "→"],
  pageup: ["pgup", "prior"],
  pagedown: ["pgdn", "pgdown"],
  "+": ["plus"], "-": ["minus", "dash", "hyphen"], "=": ["equal", "equals"], ",": ["comma"],
  ".": ["period", "dot", "fullstop"], "/": ["slash"], "\\": ["backslash"], ";": ["semicolon"],
  "`": ["backtick", "grave"], "?": ["questionmark"], "*": ["asterisk", "star"],
};

const keyBySpelling = new Map(
  Object.entries(otherSpellings).flatMap(([key, spellings]) => spellings.map((other) => [other, key] as const)),
);

const isModifier = (key: string): key is Modifier => modifiers.some((modifier) => modifier === key);

function keyNamed(spelling: string): string | undefined {
  const key = keyBySpelling.get(spelling) ?? spelling;
  return isNamedKey(key) || isModifier(key) || /^[\p{L}\p{N}\p{P}\p{S}]$/u.test(key) ? key : undefined;
}

/** Reads `Control+Return`, `ctrl enter` and `CTRL-↵` as the same chord. Gives `undefined` for anything else. */
export function parseChord(written: string): Chord | undefined {
  if (written.length > 80) return undefined;
  const text = written
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[⌃⌥⇧⌘⊞]/g, "$& ")
    .trim();
  // Plus, minus and underscore join keys, except for a last one that joins nothing.
  const words = text.match(/[^\s+_-]+|(?<=^|[\s+_-])[+_-]$/g) ?? [];
  const keys: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const twoWords = at + 1 < words.length ? keyNamed(`${words[at]}${words[at + 1]}`) : undefined;
    const key = twoWords ?? keyNamed(words[at] ?? "");
    if (!key) return undefined;
    keys.push(key);
    if (twoWords) at++;
  }

  const held = modifiers.filter((modifier) => keys.includes(modifier));
  const [key = held.pop(), ...extra] = keys.filter((each) => !isModifier(each));
  return key === undefined || extra.length > 0 ? undefined : { modifiers: held, key };
}

/** The one spelling, such as `ctrl+shift+t`. */
export const spellChord = (chord: Chord): string => [...chord.modifiers, chord.key].join("+");

const superKeyNames = { linux: "Super", windows: "Windows", macos: "Command" } satisfies Record<System, string>;

/** As it is printed on the keyboard, such as `Ctrl+Shift+T`. */
export function showChord(chord: Chord, system: System): string {
  const show = (key: string) =>
    key === "super"
      ? superKeyNames[system]
      : key.replace(/^(page|caps|print)/, "$1 ").replace(/\b[a-z]/g, (first) => first.toUpperCase());
  return [...chord.modifiers, chord.key].map(show).join("+");
}
