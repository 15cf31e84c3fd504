import type { Rect } from "../../../core/geometry.ts";
import type { Control, Role } from "../../../core/screen.ts";
import { fieldRoles, longestValue, operableRoles, tidy } from "../../control-rules.ts";
import type { Node } from "./node.ts";
import { plainRoleOf } from "./roles.ts";
import { textOf, withoutEmbedded } from "./text.ts";
import { flatten, type Seen } from "./walk.ts";

const longestWords = 2000;

export async function roleOf(node: Node): Promise<Role> {
  const [native, states] = await Promise.all([node.role(), node.states()]);
  const role = plainRoleOf(native);
  if (native === "listItem" && !states("selectable") && !states("focusable")) return "group";
  if (native === "landmark")
    return /\b(form|search)\b/.test((await node.attributes())["xml-roles"] ?? "") ? "form" : role;
  if (native === "toggleButton") return (await node.attributes())["xml-roles"] === "switch" ? "switch" : role;
  const takesText = states("editable") && states("focusable") && (role === "group" || role === "combobox");
  if (role !== "textbox" && !takesText) return role;

  const attributes = await node.attributes();
  if (attributes.class?.includes("xterm-helper-textarea")) return "terminal";
  const isSearch = attributes["text-input-type"] === "search" || attributes["xml-roles"] === "searchbox";
  return isSearch || attributes.class?.includes("Omnibox") ? "searchbox" : "textbox";
}

async function nameOf(node: Node, role: Role, inside: readonly Seen[]): Promise<string> {
  const own = tidy(await node.name());
  if (own) return own;
  if (role === "text" || role === "heading") return tidy(withoutEmbedded((await textOf(node, longestWords)) ?? ""));
  if (!operableRoles.has(role)) return "";

  const [labels, attributes, description = ""] = await Promise.all([
    node.labels(),
    node.attributes(),
    node.property<string>("Accessible", "Description"),
  ]);
  const namesOf = async (nodes: readonly Node[]) =>
    tidy((await Promise.all(nodes.map((part) => part.name()))).join(" "));
  const parts = fieldRoles.has(role) ? [] : inside.flatMap(flatten).map((seen) => seen.node);
  return (
    (await namesOf(labels)) ||
    (await namesOf(parts)) ||
    tidy(attributes["placeholder-text"] ?? attributes.placeholder ?? description)
  );
}

async function shownValueOf(node: Node, role: Role): Promise<string | undefined> {
  if (role === "textbox" || role === "searchbox" || role === "spinner") return textOf(node, longestValue);
  if (role === "slider") return (await node.property<number>("Value", "CurrentValue"))?.toString();
  if (role !== "combobox") return undefined;
  for (const list of [node, ...(await node.children())]) {
    if (!(await list.offers("Selection"))) continue;
    const choice = node.look.at(await list.call("Selection", "GetSelectedChild", "i", 0));
    if (choice) return choice.name();
  }
  return textOf(node, longestValue);
}

async function isChecked(node: Node, role: Role): Promise<boolean | undefined> {
  const [native, states] = await Promise.all([node.role(), node.states()]);
  if (role === "tab" || role === "item" || role === "option") return states("selected") || states("checked");
  const toggles = native === "toggleButton" || native === "checkMenuItem" || native === "radioMenuItem";
  return toggles || ["checkbox", "radio", "switch"].includes(role) ? states("checked") || states("pressed") : undefined;
}

/** `within` is the role of what holds it: the same kind of thing is a menu's item in a menu, and an option in a drop-down. */
export async function describe(node: Node, bounds: Rect, inside: readonly Seen[], within?: Role): Promise<Control> {
  const own = await roleOf(node);
  const role = within === "combobox" && (own === "menuitem" || own === "item") ? "option" : own;
  const [name, states, value, checked] = await Promise.all([
    nameOf(node, role, inside),
    node.states(),
    shownValueOf(node, role),
    isChecked(node, role),
  ]);
  return {
    ref: node.ref,
    role,
    name,
    bounds,
    enabled: states("enabled") || states("sensitive"),
    focused: states("focused"),
    editable: states("editable") && !states("readOnly") && fieldRoles.has(role),
    multiline: states("multiLine") && fieldRoles.has(role),
    ...(checked !== undefined && { checked }),
    ...(value !== undefined && { value }),
  };
}

/** Things to operate and words to read. Words and pictures inside a control are its name, and are not listed again. */
export async function listControls({ node, area, children }: Seen, within?: Role): Promise<Control[]> {
  const role = await roleOf(node);
  const isOperable = operableRoles.has(role);
  const isWords = role === "text" || role === "heading" || role === "image";
  const inner = within === "combobox" ? within : isOperable ? role : within;
  const [own, ...lists] = await Promise.all([
    area && (isOperable || isWords) ? describe(node, area, children, within) : undefined,
    ...(role === "password" ? [] : children.map((child) => listControls(child, inner))),
  ]);
  const rest = lists.flat();
  if (!own || (!own.name && (isWords || role === "item" || role === "menu"))) return rest;
  const repeats = (control: Control) =>
    !operableRoles.has(control.role) && (fieldRoles.has(role) || own.name.includes(control.name));
  return [own, ...rest.filter((control) => !repeats(control))];
}
