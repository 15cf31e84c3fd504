import type { Rect } from "../core/geometry.ts";
import type { Role } from "../core/screen.ts";

export const fieldRoles: ReadonlySet<Role> = new Set(["textbox", "searchbox", "password", "terminal", "spinner"]);

export const menuRoles: ReadonlySet<Role> = new Set(["menu", "menuitem", "option"]);

// biome-ignore format: a table
export const operableRoles: ReadonlySet<Role> = new Set([
  ...fieldRoles, "button", "link", "checkbox", "radio", "switch", "tab", "menu", "menuitem", "combobox", "option",
  "slider", "scrollbar", "item",
]);

/** How much of a field's text a `Control` carries, in characters. */
export const longestValue = 200;

/** The bounds of a control that is out of view. */
export const nowhere: Rect = { x: 0, y: 0, width: 0, height: 0 };

export const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();
