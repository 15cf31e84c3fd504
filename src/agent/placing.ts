import type { Control } from "../core/screen.ts";
import { isSameName } from "./names.ts";

// Knowing a control by its place: "the second Edit", "Edit next to Ada", the field beside "Tab width".

export const ordinals = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

const byOrder = new RegExp(`^(${ordinals.join("|")}|\\d\\d?(?:st|nd|rd|th)|last) (.+)$`, "i");
const byNeighbour = /^(.+?)(?: button| link| box| checkbox)? (?:next to|beside|for) (?:the )?(.+)$/i;

const shareRow = ({ bounds: a }: Control, { bounds: b }: Control) =>
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > Math.min(a.height, b.height) / 2;

const inReadingOrder = (controls: readonly Control[]) =>
  controls.toSorted((a, b) => (shareRow(a, b) ? a.bounds.x - b.bounds.x : a.bounds.y - b.bounds.y));

type Finders = Readonly<{ toOperate(name: string): Control[]; toRead(name: string): Control[] }>;

/** The controls that such words may mean. Where the place does not settle it, that is all of the name. */
export function placed(said: string, controls: readonly Control[], { toOperate, toRead }: Finders): Control[] {
  const [, ordinal = "", counted] = byOrder.exec(said.toLowerCase()) ?? [];
  if (counted) {
    const all =
      counted === "tab"
        ? ownTabs(controls)
        : inReadingOrder(ofOneKind(toOperate(counted).filter(({ name }) => isSameName(name, counted))));
    const place = ordinal === "last" ? all.length : ordinals.indexOf(ordinal) + 1 || Number.parseInt(ordinal, 10);
    // "Last name" is neither the last field with "name" in it, nor the only one called "Name".
    return all.length > 1 ? all.slice(place - 1, place) : [];
  }
  const [, name, neighbour] = byNeighbour.exec(said) ?? [];
  const neighbours = neighbour ? toRead(neighbour) : [];
  const all = name && neighbours.length > 0 ? toOperate(name) : [];
  const beside = all.filter((control) => neighbours.some((other) => other !== control && shareRow(control, other)));
  return beside.length > 0 || all.length < 2 ? beside : all;
}

/** A page's tabs lie below those of its window. */
function ownTabs(controls: readonly Control[]): Control[] {
  const tabs = inReadingOrder(controls.filter(({ role }) => role === "tab"));
  return tabs.filter((tab) => shareRow(tab, tabs[0] ?? tab));
}

/** Nobody counts the Edit menu among the Edit buttons. */
function ofOneKind(controls: readonly Control[]): Control[] {
  const [several, others] = [...Map.groupBy(controls, ({ role }) => role).values()].filter((kind) => kind.length > 1);
  return several && !others ? several : [];
}

/** In heights of the label. */
const widestGap = { beside: 6, above: 1 };

/** A control's names. Many apps leave a field without one, or call a drop-down by its choice, and put a label beside it. */
export function namesAmong(controls: readonly Control[]): (control: Control) => string[] {
  const labels = controls.filter(({ role }) => role === "text");
  return (control) => {
    const { role, name, value, editable, bounds } = control;
    const lacksName = role === "combobox" ? !name || name === value : !name && (editable || role === "slider");
    if (!lacksName) return [name];
    const before = controls.filter(
      (other) => other.bounds.x + other.bounds.width <= bounds.x + 1 && shareRow(other, control),
    );
    const left = inReadingOrder(before).at(-1);
    const candidates = labels.filter((label) => {
      const { x, y, width, height } = label.bounds;
      if (label === left) return bounds.x - x - width <= widestGap.beside * height;
      const gap = bounds.y - y - height;
      return Math.abs(x - bounds.x) < height / 2 && gap >= -1 && gap <= widestGap.above * height;
    });
    // With words on both sides, there is no telling which are its label.
    return candidates.length === 1 ? [name, ...candidates.map((label) => label.name)] : [name];
  };
}
