import type { Inspection, Role } from "../../../core/screen.ts";
import { summariseDialog } from "../../control-rules.ts";
import { nameOf, roleOf } from "./controls.ts";
import type { Node } from "./node.ts";
import { startOfText } from "./text.ts";
import { atomic, everywhere, flatten, type Roles, walk } from "./walk.ts";

type Part = Readonly<{ node: Node; role: Role; name: string }>;

const longestPath = 4096;
const deepestPathBar = 14;
const lists: Roles = new Set([...atomic, "table", "treeTable", "tree", "listBox", "comboBox", "menu"] as const);
/** Qt's file dialog is an ordinary dialog but for its fields. */
const qtFileName = /^File name/;

/** A dialog's words and default button, and in a file dialog the folder and the name. Its lists are not read. */
export async function readDialog(dialog: Node, title: string): Promise<Pick<Inspection, "dialog" | "files">> {
  const parts = await Promise.all(
    flatten(await walk(dialog, everywhere, lists))
      .filter(({ area }) => area)
      .map(async ({ node }): Promise<Part & { isDefault: boolean }> => {
        const [role, states] = await Promise.all([roleOf(node), node.states()]);
        return { node, role, name: role === "group" ? "" : await nameOf(node, role), isDefault: states("isDefault") };
      }),
  );
  const choosesFiles = parts.some(
    ({ role, name }) => role === "filechooser" || (role === "textbox" && qtFileName.test(name)),
  );
  return {
    dialog: summariseDialog(title, parts),
    ...(choosesFiles && { files: await readFiles(dialog, parts) }),
  };
}

async function readFiles(dialog: Node, parts: readonly Part[]): Promise<Inspection["files"]> {
  const withRole = (wanted: Role) => parts.filter(({ role }) => role === wanted).map(({ node }) => node);
  const [typed, selected, pathBar] = await Promise.all([
    Promise.all(withRole("textbox").map((field) => startOfText(field, longestPath))),
    widest(withRole("list")).then((list) => list && selectedRow(list)),
    folderOfPathBar(dialog),
  ]);
  const lookIn = pathBar === undefined ? await withRole("combobox")[0]?.name() : undefined;
  return { folder: pathBar ?? lookIn ?? "", name: typed.find(Boolean) ?? selected ?? "" };
}

/** The files, as against the places beside them. */
async function widest(nodes: readonly Node[]): Promise<Node | undefined> {
  const widths = await Promise.all(nodes.map(async (node) => (await node.bounds()).width));
  return nodes[widths.indexOf(Math.max(...widths))];
}

async function selectedRow(list: Node): Promise<string | undefined> {
  if (!(await list.offers("Table"))) return undefined;
  const rows = (await list.call<number[]>("Table", "GetSelectedRows")) ?? [];
  const names = rows.map(async (row) => {
    const cell = list.look.at(await list.call("Table", "GetAccessibleAt", "ii", row, 0));
    return cell ? nameOf(cell, "item") : "";
  });
  return (await Promise.all(names)).join("/");
}

/**
 * GTK's path bar is a button for each folder, deepest first, and then its two arrows. It is read whole, also where it
 * is scrolled or has given way to the location field.
 */
async function folderOfPathBar(node: Node, depth = 0): Promise<string | undefined> {
  if (depth > deepestPathBar || lists.has(await node.role())) return undefined;
  const children = await node.children();
  const roles = await Promise.all(children.map((child) => child.role()));
  const folders = children.filter((_, at) => roles[at] === "toggleButton");
  if (folders.length > 0 && roles.slice(folders.length).join() === "pushButton,pushButton") {
    const states = await Promise.all(folders.map((folder) => folder.states()));
    const current = Math.max(
      0,
      states.findIndex((has) => has("checked")),
    );
    // The last button is the root, which goes by a description.
    const names = await Promise.all(folders.slice(current, -1).map((folder) => folder.name()));
    return `/${names.reverse().join("/")}`;
  }
  return (await Promise.all(children.map((child) => folderOfPathBar(child, depth + 1)))).find(
    (path) => path !== undefined,
  );
}
