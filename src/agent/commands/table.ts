import { adjusting } from "./families/adjusting.ts";
import { itself, reading, routines } from "./families/assistant.ts";
import { browser } from "./families/browser.ts";
import { editing } from "./families/editing.ts";
import { dictation, keys, typing } from "./families/keyboard.ts";
import { menus, numbers, pointing } from "./families/pointer.ts";
import { scrolling } from "./families/scrolling.ts";
import { apps, windows } from "./families/windows.ts";
import type { Family } from "./phrasing.ts";

// biome-ignore format: a list
/** Every command that needs no model, in the order in which people are shown them. */
export const families: readonly Family[] = [
  apps, windows, pointing, menus, adjusting, numbers, keys, scrolling, typing, dictation, editing, browser, reading,
  routines, itself,
];
