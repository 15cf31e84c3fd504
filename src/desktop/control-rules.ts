import { centreOf, contains, type Rect } from "../core/geometry.ts";
import type { Control, Inspection, Role } from "../core/screen.ts";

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

/** A slider's scale, if the app told all of it. */
export const scaleFrom = (least: unknown, most: unknown, at: unknown): Control["scale"] =>
  typeof least === "number" && typeof most === "number" && typeof at === "number" && least < most
    ? { least, most, at }
    : undefined;

export const listedRoles: ReadonlySet<Role> = new Set([...operableRoles, "text", "heading", "image", "document"]);

/** A drop-down holds the same kinds of thing as a menu or a list, but there they are options. */
export const asOption = (role: Role): Role => (role === "menuitem" || role === "item" ? "option" : role);

/** A control followed by what is inside it, less whatever only repeats its name. */
export function withContents(own: Control | undefined, inside: Control[]): Control[] {
  if (!own) return inside;
  const { role, name, bounds } = own;
  if (role === "document") return [own, ...inside];
  if (!name && (!operableRoles.has(role) || role === "item" || role === "menu")) return inside;
  const repeats = (inner: Control) =>
    (!operableRoles.has(inner.role) || (inner.role === "item" && role === "item")) &&
    contains(bounds, centreOf(inner.bounds)) &&
    (fieldRoles.has(role) || name.includes(inner.name));
  return [own, ...inside.filter((inner) => !repeats(inner))];
}

export function summariseDialog(
  title: string,
  parts: readonly Readonly<{ role: Role; name: string; isDefault?: boolean }>[],
): Inspection["dialog"] {
  const words = parts.filter(({ role }) => role === "text" || role === "heading").map(({ name }) => name);
  const defaultButton = parts.find(({ role, isDefault }) => role === "button" && isDefault)?.name;
  return { text: tidy([...new Set([title, ...words])].join(" ")), ...(defaultButton && { defaultButton }) };
}

/** Browsers do not give a button's type. Chromium names a file button "label: choice", Firefox "label Browse… choice". */
export const namesFileButton = (name: string): boolean => /: |…./.test(name);
