import type { Chord } from "../core/chord.ts";
import { parseChord, spellChord } from "../core/keys.ts";
import type { System } from "../core/screen.ts";
import { never } from "./never.ts";
import type { Verdict } from "./verdict.ts";

type BySystem = Readonly<Partial<Record<System | "all", string>>>;

/** A test for a list of chords. `mod` stands for Command on a Mac and Ctrl elsewhere. */
function chords(lists: BySystem): (chord: Chord, system: System) => boolean {
  const spelt = (system: System) =>
    `${lists.all ?? ""} ${lists[system] ?? ""}`
      .replaceAll("mod", system === "macos" ? "super" : "ctrl")
      .split(/\s+/)
      .flatMap((keys) => parseChord(keys) ?? [])
      .map(spellChord);
  const sets = { linux: new Set(spelt("linux")), windows: new Set(spelt("windows")), macos: new Set(spelt("macos")) };
  return (chord, system) => sets[system].has(spellChord(chord));
}

const functionKeys = (prefix: string) => Array.from({ length: 12 }, (_, index) => `${prefix}f${index + 1}`).join(" ");

const opensTerminal = chords({
  all: "ctrl+` ctrl+~ ctrl+shift+` ctrl+shift+~ f12 ctrl+shift+i ctrl+shift+j ctrl+shift+k ctrl+shift+c",
  linux: `ctrl+alt+t super+t super+enter f4 shift+f4 ${functionKeys("ctrl+alt+")}`,
  windows: "super+x",
  macos: "alt+super+i alt+super+j alt+super+c alt+super+k shift+super+u",
});
const opensLauncher = chords({
  linux: "super super+r super+a super+s super+space alt+f1 alt+f2 alt+f3 alt+space ctrl+escape",
  windows: "super super+r super+s super+q ctrl+escape alt+space",
  macos: "super+space alt+super+space alt+space",
});
const opensSignIn = chords({
  linux: "ctrl+alt+delete ctrl+alt+l super+l ctrl+alt+backspace",
  windows: "ctrl+alt+delete super+l",
  macos: "ctrl+super+q shift+super+q",
});
const opensSettings = chords({ windows: "super+i ctrl+shift+escape" });

export function refusalOfChord(chord: Chord, system: System): Verdict | undefined {
  if (opensTerminal(chord, system)) return never.terminal;
  if (opensLauncher(chord, system)) return never.launcher;
  if (opensSignIn(chord, system)) return never.signIn;
  return opensSettings(chord, system) ? never.securitySettings : undefined;
}

export const pastes = chords({ all: "mod+v mod+shift+v shift+insert", macos: "alt+shift+super+v" });
export const copies = chords({ all: "mod+c mod+x ctrl+insert" });
export const showsHiddenFiles = chords({ linux: "ctrl+h alt+.", macos: "shift+super+." });

const isKnownHarmless = chords({
  all: `tab shift+tab escape menu shift+f10 f1 f2 f3 shift+f3 f5 f6 f10 f11 shift ctrl capslock
    mod+a mod+c mod+x mod+z mod+y mod+shift+z mod+b mod+i mod+u mod+s mod+shift+s mod+o mod+n mod+p mod+f mod+g
    mod+shift+g mod+l mod+t mod+shift+t mod+w mod+r mod++ mod+= mod+- mod+0 mod+1 mod+2 mod+3 mod+4 mod+5 mod+6
    mod+7 mod+8 mod+9 ctrl+tab ctrl+shift+tab ctrl+insert`,
  linux: "ctrl+h alt+left alt+right alt+up alt+down alt+home alt+tab",
  windows: "ctrl+h alt+left alt+right alt+up alt+down alt+home alt+tab",
  macos: "super+[ super+] super+m super+tab",
});

const movingKeys = ["up", "down", "left", "right", "home", "end", "pageup", "pagedown"];

/** Whether a chord is known to only move, select, format, open or save. */
export function isHarmless(chord: Chord, system: System): boolean {
  const movingModifiers = system === "macos" ? ["shift", "alt", "super"] : ["shift", "ctrl"];
  const moves = movingKeys.includes(chord.key) && chord.modifiers.every((held) => movingModifiers.includes(held));
  return moves || isKnownHarmless(chord, system);
}
