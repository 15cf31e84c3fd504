import type { Role } from "../core/screen.ts";

export const fieldRoles: ReadonlySet<Role> = new Set(["textbox", "searchbox", "password", "terminal", "spinner"]);

// biome-ignore format: a table
export const operableRoles: ReadonlySet<Role> = new Set([
  ...fieldRoles, "button", "link", "checkbox", "radio", "switch", "tab", "menu", "menuitem", "combobox", "option",
  "slider", "scrollbar", "item",
]);

/** How much of a field's text a `Control` carries, in characters. */
export const longestValue = 200;

export const tidy = (text: string): string => text.replace(/\s+/g, " ").trim();
