import { intersect, type Rect } from "../../../core/geometry.ts";
import type { Control, Role } from "../../../core/screen.ts";
import {
  asOption,
  fieldRoles,
  listedRoles,
  longestValue,
  nowhere,
  operableRoles,
  scaleFrom,
  tidy,
  withContents,
} from "../../control-rules.ts";
import type { Node } from "./node.ts";
import { documentOf, isWrittenIn } from "./paragraphs.ts";
import { plainRoleOf } from "./roles.ts";
import { ownText, startOfText, withoutEmbedded } from "./text.ts";
import { everywhere, flatten, type Seen, walk } from "./walk.ts";

const longestWords = 2000;

async function holdsMenu(node: Node): Promise<boolean> {
  const [first] = (await node.childCount()) > 0 ? await node.children() : [];
  return plainRoleOf(await first?.role()) === "menu";
}

/** A page chooses its own classes and ids, so they cannot vouch for it. */
async function isInWebPage(node: Node): Promise<boolean> {
  const roles = await Promise.all((await node.ancestors())?.map((ancestor) => ancestor.role()) ?? []);
  return roles.includes("documentWeb");
}

export async function roleOf(node: Node): Promise<Role> {
  const [native, states] = await Promise.all([node.role(), node.states()]);
  const role = plainRoleOf(native);
  if (await isWrittenIn(node)) return "textbox";
  if (await documentOf(node)) return "group";
  const isPlainItem = native === "listItem" && !states("selectable") && !states("focusable");
  if ((isPlainItem || native === "paragraph" || native === "section") && !states("editable")) {
    return node.peer.toolkit === "gecko" ? "text" : "group";
  }
  if (native === "landmark")
    return /\b(form|search)\b/.test((await node.attributes())["xml-roles"] ?? "") ? "form" : role;
  if (native === "menuItem") return states("hasPopup") || (await holdsMenu(node)) ? "menu" : role;
  if (native === "toggleButton") return (await node.attributes())["xml-roles"] === "switch" ? "switch" : role;
  const takesText = states("editable") && states("focusable") && (role === "group" || role === "combobox");
  if (role !== "textbox" && !takesText) return role;

  const attributes = await node.attributes();
  if (attributes.class?.includes("xterm-helper-textarea")) return "terminal";
  const isSearch = attributes["text-input-type"] === "search" || attributes["xml-roles"] === "searchbox";
  const isAddressBar = attributes.class === "OmniboxViewViews" || attributes.id === "urlbar-input";
  return isSearch || (isAddressBar && !(await isInWebPage(node))) ? "searchbox" : "textbox";
}

const joinNames = async (nodes: readonly Node[]) =>
  tidy((await Promise.all(nodes.map((node) => node.name()))).join(" "));

/** The words inside a control, else the names of its pictures. */
async function nameFromParts(node: Node): Promise<string> {
  const parts = flatten(await walk(node, everywhere, new Set())).filter(({ area }) => area);
  const roles = await Promise.all(parts.map((part) => part.node.role()));
  const namesOf = (pictures: boolean) =>
    joinNames(parts.filter((_, at) => (plainRoleOf(roles[at]) === "image") === pictures).map((part) => part.node));
  return (await namesOf(false)) || namesOf(true);
}

export async function nameOf(node: Node, role: Role): Promise<string> {
  const own = tidy(await node.name());
  if (own) return own;
  if (role === "text" || role === "heading") return tidy(withoutEmbedded((await ownText(node, longestWords)) ?? ""));
  if (!operableRoles.has(role)) return "";

  const fromParts = fieldRoles.has(role) || role === "menu" || role === "combobox" ? "" : await nameFromParts(node);
  if (fromParts || role === "item") return fromParts;
  const [labels, attributes, description = ""] = await Promise.all([
    node.related("labelledBy"),
    node.attributes(),
    node.property<string>("Accessible", "Description"),
  ]);
  return (await joinNames(labels)) || tidy(attributes["placeholder-text"] ?? attributes.placeholder ?? description);
}

async function shownValueOf(node: Node, role: Role): Promise<string | undefined> {
  if (role === "textbox" || role === "searchbox") return startOfText(node, longestValue);
  // A part of a date holds no text.
  if (role === "spinner") return (await startOfText(node, longestValue)) || ((await node.attributes()).valuetext ?? "");
  if (role === "slider") return (await node.property<number>("Value", "CurrentValue"))?.toString();
  if (role !== "combobox") return undefined;
  for (const list of [node, ...(await node.children())]) {
    if (!(await list.offers("Selection"))) continue;
    const choice = node.look.at(await list.call("Selection", "GetSelectedChild", "i", 0));
    if (choice) return choice.name();
  }
  return startOfText(node, longestValue);
}

async function isChecked(node: Node, role: Role): Promise<boolean | undefined> {
  const [native, states] = await Promise.all([node.role(), node.states()]);
  if (role === "tab" || role === "item" || role === "option") return states("selected") || states("checked");
  const toggles = native === "toggleButton" || native === "checkMenuItem" || native === "radioMenuItem";
  return toggles || ["checkbox", "radio", "switch"].includes(role) ? states("checked") || states("pressed") : undefined;
}

async function scaleOf(slider: Node): Promise<Control["scale"]> {
  const read = (name: string) => slider.property<number>("Value", `${name}Value`);
  return scaleFrom(...(await Promise.all([read("Minimum"), read("Maximum"), read("Current")])));
}

export async function describe(node: Node, bounds: Rect, inDropDown: boolean): Promise<Control> {
  const own = await roleOf(node);
  const role = inDropDown ? asOption(own) : own;
  const [name, states, value, checked, scale] = await Promise.all([
    nameOf(node, role),
    node.states(),
    shownValueOf(node, role),
    isChecked(node, role),
    role === "slider" ? scaleOf(node) : undefined,
  ]);
  return {
    ref: node.ref,
    role,
    name,
    bounds,
    enabled: states("enabled") || states("sensitive"),
    focused: states("focused"),
    editable: states("editable") && !states("readOnly") && fieldRoles.has(role),
    multiline: (states("multiLine") && fieldRoles.has(role)) || (await isWrittenIn(node)),
    ...(checked !== undefined && { checked }),
    ...(states("expandable") && { expanded: states("expanded") }),
    ...(scale && { scale }),
    ...(value !== undefined && { value }),
  };
}

/** A label round a field is only a container, except in Firefox, where words have no nodes of their own. */
const hasOwnWords = (node: Node, children: readonly Seen[]) => children.length === 0 || node.peer.toolkit === "gecko";

/** Things to operate and words to read. */
export async function listControls({ node, area, children }: Seen, inDropDown = false): Promise<Control[]> {
  const role = await roleOf(node);
  const isListed = listedRoles.has(role) && (role !== "text" || hasOwnWords(node, children));
  const [own, ...lists] = await Promise.all([
    area && isListed ? describe(node, area, inDropDown) : undefined,
    ...children.map((child) => listControls(child, inDropDown || role === "combobox")),
  ]);
  return withContents(own, lists.flat());
}

/** What a closed menu or drop-down holds. Toolkits put a list of their own between it and its items. */
export async function listEntries(node: Node): Promise<Control[]> {
  const inDropDown = (await roleOf(node)) === "combobox";
  const isBetween = async (child: Node) => {
    const role = await roleOf(child);
    return role === "list" || (await child.role()) === "popupMenu" || (inDropDown && role === "menu");
  };
  const children = await node.children();
  const inner = await Promise.all(
    children.map(async (child) => ((await isBetween(child)) ? child.children() : [child])),
  );
  const entries = await Promise.all(
    inner.flat().map(async (child) => {
      const states = await child.states();
      // GTK calls a closed menu's items visible unless they are left out of it. Others do not say.
      const isLeftOut = !states("visible") && (await node.role()) === "menu";
      return isLeftOut
        ? []
        : [
            await describe(
              child,
              (states("showing") && intersect(await child.bounds(), everywhere)) || nowhere,
              inDropDown,
            ),
          ];
    }),
  );
  return entries.flat().filter(({ name, role }) => name && operableRoles.has(role) && !fieldRoles.has(role));
}
