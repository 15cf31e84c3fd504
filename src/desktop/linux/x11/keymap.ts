import type { Modifier, NamedKey } from "../../../core/chord.ts";

/** Each keycode's symbols as the core protocol lists them: plain and shifted in the first layout, then in the second. */
export type Keymap = Map<number, readonly number[]>;
export type Stroke = Readonly<{ keycode: number; shifted: boolean; group: number }>;

// biome-ignore format: a table
const namedKeysyms: Readonly<Record<string, number>> = {
  ctrl: 0xffe3, alt: 0xffe9, shift: 0xffe1, super: 0xffeb,
  enter: 0xff0d, tab: 0xff09, space: 0x20, escape: 0xff1b, backspace: 0xff08, delete: 0xffff, insert: 0xff63,
  menu: 0xff67, printscreen: 0xff61, capslock: 0xffe5,
  up: 0xff52, down: 0xff54, left: 0xff51, right: 0xff53, home: 0xff50, end: 0xff57, pageup: 0xff55, pagedown: 0xff56,
  f1: 0xffbe, f2: 0xffbf, f3: 0xffc0, f4: 0xffc1, f5: 0xffc2, f6: 0xffc3,
  f7: 0xffc4, f8: 0xffc5, f9: 0xffc6, f10: 0xffc7, f11: 0xffc8, f12: 0xffc9,
} satisfies Record<NamedKey | Modifier, number>;

/** Latin-1 characters are their own keysyms; all others have one made from their code point. */
export function keysymOfCharacter(character: string): number {
  const codePoint = character.codePointAt(0) ?? 0;
  return codePoint < 0x100 ? codePoint : 0x1000000 + codePoint;
}

export const keysymOfKey = (key: string): number => namedKeysyms[key] ?? keysymOfCharacter(key);

/**
 * The key that gives a symbol, in the active layout if it can. Symbols behind AltGr are left out: the core protocol does
 * not say which layout they belong to.
 */
export function findStroke(keymap: Keymap, keysym: number, activeGroup: number): Stroke | undefined {
  for (const group of activeGroup === 1 ? [1, 0] : [0, 1]) {
    for (const [keycode, keysyms] of keymap) {
      if (keysyms[group * 2] === keysym) return { keycode, shifted: false, group };
      if (keysyms[group * 2 + 1] === keysym) return { keycode, shifted: true, group };
    }
  }
  return undefined;
}

/** Keycode 8 is left alone: toolkits subtract 8 and take zero for no key. */
export const spareKeycodes = (keymap: Keymap): number[] =>
  [...keymap].filter(([keycode, keysyms]) => keycode > 8 && !keysyms.some(Boolean)).map(([keycode]) => keycode);
