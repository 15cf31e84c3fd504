import type { Control } from "../../core/screen.ts";
import { findControl } from "../find.ts";
import { bestMatches, isSameName } from "../names.ts";
import { Miss } from "../setbacks.ts";

/** The entries along a path, as far as the app tells them while its menu is closed, and the names that lie beyond. */
export async function readAhead(
  entriesOf: (owner: Control) => Promise<Control[]>,
  from: Control,
  path: readonly string[],
): Promise<{ known: Control[]; unread: readonly string[] }> {
  const entries = path.length > 0 ? await entriesOf(from) : [];
  if (entries.length === 0) return { known: [], unread: path };
  const [name = "", ...rest] = regrouped(path, entries);
  const entry = findControl(name, undefined, entries);
  if (!entry.enabled) throw new Miss(`“${entry.name}” is greyed out.`);
  const { known, unread } = await readAhead(entriesOf, entry, rest);
  return { known: [entry, ...known], unread };
}

/** Commas cannot be heard, so "Save, As" may be one entry, and "Export PDF" a submenu and its entry. */
function regrouped(path: readonly string[], entries: readonly Control[]): readonly string[] {
  const [first = "", ...rest] = path;
  const entryCalled = (said: string) => entries.find(({ name }) => isSameName(name, said));
  if (entryCalled(first)?.role === "menu") return path;
  if (entryCalled(path.join(" "))) return [path.join(" ")];
  if (bestMatches(first, entries, ({ name }) => [name]).length > 0) return path;
  const words = first.split(" ");
  const length = words.findLastIndex((_, at) => entryCalled(words.slice(0, at).join(" "))?.role === "menu");
  return length > 0 ? [words.slice(0, length).join(" "), words.slice(length).join(" "), ...rest] : path;
}
