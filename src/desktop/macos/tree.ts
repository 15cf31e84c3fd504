import type { FieldText, TextRange, Window } from "../../core/screen.ts";
import type { Element, Facts, Tree } from "../native/element.ts";
import { Ax, findWindow } from "./ax.ts";
import { attributeNames, factsOf } from "./facts.ts";
import { CFHash, Handle, nameList } from "./foundation.ts";

const attributeList = nameList(attributeNames);
const asText = (value: unknown) => (typeof value === "string" || typeof value === "number" ? String(value) : undefined);

class AxElement implements Element {
  readonly ref: string;

  static of(ax: Ax | undefined): AxElement | undefined {
    const values = ax?.getAll(attributeList);
    if (!ax || !Array.isArray(values) || !values[0]) return undefined;
    const facts = factsOf(Object.fromEntries(attributeNames.map((attribute, index) => [attribute, values[index]])), {
      value: () => ax.get("AXValue"),
      label: () => asText(ax.element("AXTitleUIElement")?.get("AXValue")) ?? "",
      isWritable: () => ax.isSettable("AXValue"),
      hasChildren: () => (ax.elements("AXChildren")?.length ?? 0) > 0,
      isDefault: () => ax.equals(ax.element("AXTopLevelUIElement")?.element("AXDefaultButton")),
    });
    return new AxElement(ax, facts);
  }

  private readonly ax: Ax;
  readonly facts: Facts;

  private constructor(ax: Ax, facts: Facts) {
    this.ax = ax;
    this.facts = facts;
    this.ref = refOf(ax);
  }

  refreshed = () => AxElement.of(this.ax);
  parent = () => AxElement.of(this.ax.element("AXParent"));

  children(inView: boolean): Element[] {
    const { role, name, showing } = this.facts;
    // Every closed menu has its items, and a long table all its rows.
    if (inView && role === "menu" && !name && !showing) return [];
    const rows =
      inView && role === "list"
        ? (this.ax.elements("AXVisibleRows") ?? this.ax.elements("AXVisibleChildren"))
        : undefined;
    return (rows ?? this.ax.elements("AXChildren") ?? []).flatMap((child) => AxElement.of(child) ?? []);
  }

  value(): string | undefined {
    return asText(this.ax.get(this.facts.role === "document" || this.facts.role === "link" ? "AXURL" : "AXValue"));
  }

  field(): FieldText | undefined {
    const [text, range] = [asText(this.ax.get("AXValue")), this.ax.get("AXSelectedTextRange")];
    if (text === undefined) return undefined;
    const [start = text.length, length = 0] = Array.isArray(range) ? range.map(Number) : [];
    return { text, selection: { start, end: start + length } };
  }

  selectedText(): string {
    const markers = this.ax.get("AXSelectedTextMarkerRange");
    return (markers instanceof Handle && asText(this.ax.getFor("AXStringForTextMarkerRange", markers))) || "";
  }

  select({ start, end }: TextRange): boolean {
    return this.ax.setPair("AXSelectedTextRange", "range", [start, end - start]);
  }
}

const mostNumbered = 20_000;
const numbered = new Map<string, Readonly<{ ax: Ax; ref: string }>[]>();
let count = 0;

/** Elements have no id. Equal ones have equal hashes, so each is numbered when it is first met. */
function refOf(ax: Ax): string {
  const hash = String(CFHash(ax.address));
  const alike = numbered.get(hash) ?? [];
  const known = alike.find((other) => ax.equals(other.ax));
  numbered.delete(hash);
  numbered.set(hash, known ? alike : [...alike, { ax, ref: String(++count) }]);
  if (numbered.size > mostNumbered) numbered.delete(numbered.keys().next().value ?? "");
  return known?.ref ?? String(count);
}

const appOf = ({ pid }: Window) => (pid === undefined ? undefined : Ax.app(pid));

export const tree: Tree = {
  rootsOf(window, popups) {
    const app = appOf(window);
    // Electron builds its tree only when asked this way.
    if (app?.get("AXManualAccessibility") === false) app.set("AXManualAccessibility", true);
    const menus = popups.flatMap(
      ({ bounds: { x, y, width } }) => openMenuAround(app?.at({ x: x + width / 2, y: y + 16 })) ?? [],
    );
    const own = window.kind === "popup" ? menus.shift() : findWindow(window.pid, window.id);
    const menuBar = window.focused || window.kind === "popup" ? app?.element("AXMenuBar") : undefined;
    return own ? [own, menuBar, ...menus].flatMap((root) => AxElement.of(root) ?? []) : [];
  },
  focused: (window) => AxElement.of(appOf(window)?.element("AXFocusedUIElement")),
  at: (window, point) => AxElement.of(appOf(window)?.at(point)),
};

/** A menu's window has no element of its own, so the menu is found from an item in it. */
function openMenuAround(hit: Ax | undefined): Ax | undefined {
  return [hit, hit?.element("AXParent")].find((each) => each?.get("AXRole") === "AXMenu");
}
