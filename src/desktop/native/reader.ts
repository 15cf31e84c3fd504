import { areaOf, intersect, type Point, type Rect } from "../../core/geometry.ts";
import type { Control, FieldText, Inspection, TextRange, Window } from "../../core/screen.ts";
import {
  asOption,
  listedRoles,
  longestValue,
  menuRoles,
  namesFileButton,
  nowhere,
  operableRoles,
  summariseDialog,
  tidy,
  withContents,
} from "../control-rules.ts";
import type { Element, Tree } from "./element.ts";

/** A window, with its app's open menus. */
export type Scope = Readonly<{ window: Window; popups: readonly Window[] }>;
/** An element and then its ancestors, up to its window or menu. */
type Chain = readonly [Element, ...Element[]];

const mostRemembered = 10_000;
const deepest = 200;
const anywhere: Rect = { x: -(2 ** 20), y: -(2 ** 20), width: 2 ** 21, height: 2 ** 21 };
const valueRoles = ["textbox", "searchbox", "spinner", "combobox", "slider"];
const atomicRoles = ["button", "link", "checkbox", "radio", "switch", "password", "scrollbar", "slider"];

/** What an element leaves of the view for its children. Menus open beyond their window. */
function viewWithin({ facts: { role, bounds } }: Element, view: Rect): Rect {
  if (menuRoles.has(role) || role === "combobox") return anywhere;
  return role === "document" || role === "list" ? (intersect(bounds, view) ?? view) : view;
}

const areaInView = ({ facts }: Element, view: Rect) => (facts.showing ? intersect(facts.bounds, view) : undefined);
const partsOf = (element: Element) => element.children(true).filter(({ facts }) => !facts.isWindow);

function descendants(element: Element, depth = 0): Element[] {
  const isClosed = depth > deepest || [...atomicRoles, "list"].includes(element.facts.role);
  return [element, ...(isClosed ? [] : partsOf(element).flatMap((part) => descendants(part, depth + 1)))];
}

/** Answers `Sight`'s questions about controls from a system's tree. A password field's value is never asked for. */
export class Reader {
  readonly #remembered = new Map<string, Element>();
  private readonly tree: Tree;

  constructor(tree: Tree) {
    this.tree = tree;
  }

  controls({ window, popups }: Scope): Control[] {
    const roots = this.tree.rootsOf(window, popups);
    const all = roots.flatMap((root, index) => this.#list(root, index === 0 ? window.bounds : anywhere, false, 0));
    return [...new Map(all.map((control) => [control.ref, control])).values()];
  }

  entries(scope: Scope, ref: string): Control[] {
    const [owner] = this.#find(scope, ref) ?? [];
    const isBetween = ({ facts: { role, name } }: Element) => role === "list" || (role === "menu" && !name);
    return (owner?.children(false) ?? [])
      .flatMap((child) => (isBetween(child) ? child.children(false) : [child]))
      .map((entry) => this.#describe(entry, areaInView(entry, anywhere), owner?.facts.role === "combobox"))
      .filter(({ role, name }) => name && menuRoles.has(role));
  }

  inspect(scope: Scope, ref: string): Inspection | undefined {
    return this.#inspect(scope, this.#find(scope, ref));
  }

  focusedControl(scope: Scope): Inspection | undefined {
    return this.#inspect(scope, this.#chain(scope, this.tree.focused(scope.window)));
  }

  controlAt(scope: Scope, point: Point): Inspection | undefined {
    const chain = this.#chain(scope, this.tree.at(scope.window, point));
    const nearest = chain?.find(({ facts: { role } }) => operableRoles.has(role) || role === "document");
    const target = nearest && nearest.facts.role !== "document" ? nearest : chain?.[0];
    return target && listedRoles.has(target.facts.role) ? this.#inspect(scope, this.#chain(scope, target)) : undefined;
  }

  readText(scope: Scope, ref: string): FieldText | undefined {
    const [element] = this.#find(scope, ref) ?? [];
    if (!element || element.facts.role === "password") return undefined;
    if (element.facts.role !== "document") return element.field();
    const text = element.selectedText();
    return { text, selection: { start: 0, end: text.length } };
  }

  select(scope: Scope, ref: string, range: TextRange): boolean {
    const [element] = this.#find(scope, ref) ?? [];
    return !!element && element.facts.role !== "password" && element.select(range);
  }

  #list(element: Element, view: Rect, inDropDown: boolean, depth: number): Control[] {
    const { role, bounds } = element.facts;
    const area = areaInView(element, view);
    if ((!area && areaOf(bounds) > 0) || depth > deepest) return [];
    const inner = viewWithin(element, view);
    const parts = atomicRoles.includes(role) ? [] : partsOf(element);
    return withContents(
      area && listedRoles.has(role) ? this.#describe(element, area, inDropDown) : undefined,
      parts.flatMap((part) => this.#list(part, inner, inDropDown || role === "combobox", depth + 1)),
    );
  }

  #describe(element: Element, area: Rect | undefined, inDropDown: boolean): Control {
    const { ref, facts } = element;
    this.#remembered.delete(ref);
    this.#remembered.set(ref, element);
    if (this.#remembered.size > mostRemembered) this.#remembered.delete(this.#remembered.keys().next().value ?? "");

    const { role, enabled, focused, editable, multiline, checked, expanded, scale } = facts;
    const isNamedByParts = !facts.name && (role === "item" || role === "button" || role === "link");
    const parts = isNamedByParts ? partsOf(element).flatMap((part) => descendants(part)) : [element];
    const value = valueRoles.includes(role) ? element.value()?.slice(0, longestValue) : undefined;
    return {
      ref,
      role: inDropDown ? asOption(role) : role,
      name: tidy([...new Set(parts.map((part) => part.facts.name))].join(" ")),
      bounds: area ?? nowhere,
      enabled,
      focused,
      editable,
      multiline,
      ...(checked !== undefined && { checked }),
      ...(expanded !== undefined && { expanded }),
      ...(scale && { scale }),
      ...(value !== undefined && { value }),
    };
  }

  #find(scope: Scope, ref: string): Chain | undefined {
    return this.#chain(scope, this.#remembered.get(ref)?.refreshed());
  }

  /** Undefined for an element of another window. */
  #chain({ window, popups }: Scope, element: Element | undefined): Chain | undefined {
    if (!element) return undefined;
    const roots = this.tree.rootsOf(window, popups).map(({ ref }) => ref);
    const chain: [Element, ...Element[]] = [element];
    for (let top = element; !roots.includes(top.ref);) {
      const parent = top.facts.isWindow || chain.length > deepest ? undefined : top.parent();
      if (!parent) return undefined;
      chain.push(parent);
      top = parent;
    }
    return chain;
  }

  #inspect({ window }: Scope, chain: Chain | undefined): Inspection | undefined {
    if (!chain) return undefined;
    const [element, ...ancestors] = chain;
    const top = ancestors.at(-1) ?? element;
    const isInWindow =
      top.facts.isWindow && !menuRoles.has(top.facts.role) && intersect(top.facts.bounds, window.bounds);
    const view = ancestors.reduceRight((outer, each) => viewWithin(each, outer), isInWindow ? window.bounds : anywhere);
    const withRole = (...roles: string[]) => chain.filter(({ facts }) => roles.includes(facts.role));
    const control = this.#describe(
      element,
      areaInView(element, view),
      withRole("combobox").some((each) => each !== element),
    );
    const dialog = withRole("dialog", "filechooser")[0] ?? (window.kind === "dialog" && isInWindow ? top : undefined);
    const inDialog = dialog && readDialog(dialog);
    const [pageUrl, linkUrl] = [withRole("document").at(-1)?.value(), withRole("link")[0]?.value()];
    const roleOf = (each: Element) => (each !== dialog ? each.facts.role : inDialog?.files ? "filechooser" : "dialog");
    return {
      ...control,
      ancestors: ancestors.map((each) => ({ role: roleOf(each), name: tidy(each.facts.name) })),
      ...(pageUrl && { pageUrl }),
      ...(linkUrl && { linkUrl }),
      ...(pageUrl && control.role === "button" && namesFileButton(control.name) && { picksFile: true }),
      ...inDialog,
    };
  }
}

function readDialog(dialog: Element): Pick<Inspection, "dialog" | "files"> {
  const parts = descendants(dialog);
  const summary = summariseDialog(
    dialog.facts.name,
    parts.map(({ facts }) => facts),
  );
  const [folder, name] = ["folder", "name"].map((part) => parts.find(({ facts }) => facts.filePart === part));
  if (!folder && dialog.facts.role !== "filechooser") return { dialog: summary };
  const selected = () =>
    parts
      .flatMap((part) => (part.facts.role === "list" ? part.children(true) : []))
      .findLast(({ facts }) => facts.checked);
  const nameOfRow = (row: Element | undefined) =>
    row &&
    descendants(row)
      .map((part) => part.facts.name || (part.facts.role === "textbox" && part.value()))
      .find(Boolean);
  return {
    dialog: summary,
    files: { folder: folder?.value() || folder?.facts.name || "", name: name?.value() || nameOfRow(selected()) || "" },
  };
}
