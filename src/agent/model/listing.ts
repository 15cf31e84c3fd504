import { intersect, type Point } from "../../core/geometry.ts";
import type { Control, Window } from "../../core/screen.ts";
import { browsers, isKind } from "../../guard/apps.ts";
import { isPassive } from "../find.ts";
import { focusOf, isBlind, type Snapshot, steadyNameOf } from "./snapshot.ts";
import { tokensIn } from "./tokens.ts";

/** What an id stands for. */
export type Referent = Readonly<{ windowId: number | undefined } & ({ control: Control } | { point: Point })>;

type Entry = Readonly<{ control: Control; text: string }>;

const longest = { name: 80, words: 200, value: 300, gone: 8, target: 30 };

/** As JSON, so that no text on the screen can pass for a line of the list. */
function quote(text: string, limit: number): string {
  return JSON.stringify(text.length <= limit ? text : `${text.slice(0, limit * 0.7)}…${text.slice(-limit * 0.3)}`);
}

/** Leaves out labels, which their controls repeat, and a browser's own buttons, which can still be aimed at by name. */
function worthListing({ app, controls }: Snapshot): Control[] {
  const pages = app && isKind(browsers, app) ? controls.filter(({ role }) => role === "document") : [];
  const isAroundPage = ({ role, bounds }: Control) =>
    role === "button" && pages.length > 0 && !pages.some((page) => intersect(page.bounds, bounds));
  const labels = new Set(controls.filter((control) => !isPassive(control)).map(({ name }) => name));
  return controls.filter((control) =>
    isPassive(control)
      ? control.role !== "document" && control.name !== "" && !(control.role === "text" && labels.has(control.name))
      : (control.name !== "" || control.enabled) && !isAroundPage(control),
  );
}

/** What is left out last when a list is too long. */
function importance(control: Control): number {
  if (control.focused || control.editable || ["menuitem", "option"].includes(control.role)) return 3;
  if (!control.enabled || control.role === "image") return 0;
  return control.role === "link" || control.role === "text" || control.role === "item" ? 1 : 2;
}

/** Writes windows out for a model. An id stays with its control for as long as that keeps its name. */
export class Listing {
  private readonly ids = new Map<string, string>();
  private readonly referents = new Map<string, Referent>();

  referentOf(id: string): Referent | undefined {
    return this.referents.get(id);
  }

  idOf(referent: Referent): string {
    const place = "point" in referent ? [referent.point] : [referent.control.ref, steadyNameOf(referent.control)];
    const key = JSON.stringify([referent.windowId, ...place]);
    const id = this.ids.getOrInsert(key, `e${this.ids.size + 1}`);
    this.referents.set(id, referent);
    return id;
  }

  whole(snapshot: Snapshot, maxTokens: number): string {
    const { app, window } = snapshot;
    if (!app) return "No window is open.";
    if (!window) return `${app.name} is in front. Call look to see it.`;
    const list = write(this.entriesOf(snapshot), maxTokens - tokensIn(headingOf(window)));
    return [headingOf(window), list, isBlind(snapshot) && "It lists no controls.", this.focusLine(snapshot)]
      .filter(Boolean)
      .join("\n");
  }

  /** How `now` differs from what the model last saw. Empty if it does not. */
  changes(before: Snapshot | undefined, now: Snapshot, maxTokens: number): string {
    if (!now.window || before?.window?.id !== now.window.id) return this.whole(now, maxTokens);
    const [old, entries] = [this.entriesOf(before), this.entriesOf(now)];
    const [oldTexts, refs] = [new Set(old.map(({ text }) => text)), new Set(entries.map(({ control }) => control.ref))];
    const texts = new Set(entries.map(({ text }) => text));
    const fresh = entries.filter(({ text }) => !oldTexts.has(text));
    const gone = old.filter(({ control, text }) => !refs.has(control.ref) && !texts.has(text));
    if (gone.length > old.length / 2 || (gone.length > longest.gone && fresh.length > 0))
      return this.whole(now, maxTokens);
    const goneNames = gone.slice(0, longest.gone).map(({ control }) => quote(control.name, 30));
    return [
      now.window.title !== before.window.title && headingOf(now.window),
      write(fresh, maxTokens),
      gone.length > 0 && `Gone: ${goneNames.join(", ")}${gone.length > longest.gone ? ", …" : ""}`,
      this.focusLine(now) !== this.focusLine(before) && this.focusLine(now),
    ]
      .filter(Boolean)
      .join("\n");
  }

  /** The ids and short names in a window. */
  targetsIn(snapshot: Snapshot): string[] {
    const targets = worthListing(snapshot).flatMap((control) => [
      isPassive(control) ? "" : this.idOf({ windowId: snapshot.window?.id, control }),
      control.name.length <= longest.target ? control.name : "",
    ]);
    return [...new Set(targets.filter(Boolean))];
  }

  private focusLine(snapshot: Snapshot): string {
    const control = focusOf(snapshot);
    return control && !isPassive(control) ? `Focus: ${this.idOf({ windowId: snapshot.window?.id, control })}` : "";
  }

  private entriesOf(snapshot: Snapshot): Entry[] {
    return worthListing(snapshot).map((control) => {
      const { name, value, checked, enabled, role } = control;
      if (isPassive(control)) return { control, text: quote(name, longest.words) };
      const isChoice = role === "tab" || role === "item" || role === "option";
      const parts = [
        this.idOf({ windowId: snapshot.window?.id, control }),
        name && quote(steadyNameOf(control), longest.name),
        value && value !== name && `= ${quote(value, longest.value)}`,
        checked && (isChoice ? "selected" : "checked"),
        !enabled && "disabled",
      ];
      return { control, text: parts.filter(Boolean).join(" ") };
    });
  }
}

const headingOf = ({ app, kind, title }: Window) =>
  `${app.name} ${kind === "dialog" ? "dialog" : "window"} ${quote(title, longest.name)}`;

/** One line for each run of controls with the same role, in reading order. */
function write(entries: readonly Entry[], maxTokens: number): string {
  const costOf = ({ control, text }: Entry, at: number) =>
    tokensIn(text) + (entries[at - 1]?.control.role === control.role ? 0 : 3);
  const ranked = entries
    .map((entry, at) => ({ entry, cost: costOf(entry, at) }))
    .sort((a, b) => importance(b.entry.control) - importance(a.entry.control));
  let left = maxTokens - 25;
  const kept = new Set<Entry>();
  for (const { entry, cost } of ranked) {
    left -= cost;
    if (left >= 0) kept.add(entry);
  }
  const shown = entries.filter((entry) => kept.has(entry));
  const lines = shown.map(({ control: { role }, text }, at) =>
    shown[at - 1]?.control.role === role ? `, ${text}` : `\n${role}: ${text}`,
  );
  const more = entries.length - shown.length;
  return lines.join("").trim() + (more > 0 ? `\n${more} more: call read to see them, and target them by name.` : "");
}
