/** `super` is the Windows key, and Command on a Mac. */
export const modifiers = ["ctrl", "alt", "shift", "super"] as const;
export type Modifier = (typeof modifiers)[number];

// biome-ignore format: a table
export const namedKeys = [
  "enter", "tab", "space", "escape", "backspace", "delete", "insert", "menu", "printscreen", "capslock",
  "up", "down", "left", "right", "home", "end", "pageup", "pagedown",
  "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
] as const;
export type NamedKey = (typeof namedKeys)[number];

/**
 * Keys pressed together, in their one spelling: modifiers in the order above, then a named key, a modifier pressed
 * alone, or one printable character in lower case.
 */
export type Chord = Readonly<{ modifiers: readonly Modifier[]; key: string }>;

export const isNamedKey = (key: string): key is NamedKey => namedKeys.some((named) => named === key);
