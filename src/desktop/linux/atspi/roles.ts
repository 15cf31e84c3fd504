import type { Role } from "../../../core/screen.ts";

// biome-ignore format: a table
/** From `AtspiRole`. */
const nativeRoles = {
  alert: 2, checkBox: 7, checkMenuItem: 8, colorChooser: 9, columnHeader: 10, comboBox: 11, desktopIcon: 13, dial: 15,
  dialog: 16, directoryPane: 17, fileChooser: 19, filler: 20, fontChooser: 22, frame: 23, icon: 26, image: 27, label: 29,
  list: 31, listItem: 32, menu: 33, menuBar: 34, menuItem: 35, pageTab: 37, panel: 39, passwordText: 40, popupMenu: 41,
  pushButton: 43, radioButton: 44, radioMenuItem: 45, rowHeader: 47, scrollBar: 48, scrollPane: 49, separator: 50,
  slider: 51, spinButton: 52, statusBar: 54, table: 55, tableCell: 56, tableColumnHeader: 57, tableRowHeader: 58,
  terminal: 60, text: 61, toggleButton: 62, toolBar: 63, toolTip: 64, tree: 65, treeTable: 66, unknown: 67, window: 69,
  paragraph: 73, application: 75, editBar: 77, entry: 79, caption: 81, documentFrame: 82, heading: 83, section: 85,
  form: 87, link: 88, treeItem: 91, documentSpreadsheet: 92, documentPresentation: 93, documentText: 94,
  documentWeb: 95, documentEmail: 96, listBox: 98, landmark: 110, static: 116, pushButtonMenu: 129, switch: 130,
} as const;
export type NativeRole = keyof typeof nativeRoles;

// biome-ignore format: a table
/** From `AtspiStateType`. */
export const stateBits = {
  active: 1, checked: 4, defunct: 6, editable: 7, enabled: 8, expandable: 9, expanded: 10, focusable: 11, focused: 12, modal: 16,
  multiLine: 17, pressed: 20, selectable: 22, selected: 23, sensitive: 24, showing: 25, visible: 30,
  managesDescendants: 31, isDefault: 39, hasPopup: 42, readOnly: 43,
} as const;
export type State = keyof typeof stateBits;

const members: Partial<Record<Role, readonly NativeRole[]>> = {
  button: ["pushButton", "toggleButton", "pushButtonMenu", "tableColumnHeader"],
  link: ["link"],
  checkbox: ["checkBox"],
  radio: ["radioButton"],
  switch: ["switch"],
  tab: ["pageTab"],
  menu: ["menu", "popupMenu"],
  menuitem: ["menuItem", "checkMenuItem", "radioMenuItem"],
  combobox: ["comboBox"],
  slider: ["slider", "dial"],
  spinner: ["spinButton"],
  scrollbar: ["scrollBar"],
  textbox: ["entry", "text", "editBar"],
  password: ["passwordText"],
  terminal: ["terminal"],
  item: ["tableCell", "listItem", "treeItem", "desktopIcon", "columnHeader", "rowHeader", "tableRowHeader"],
  image: ["image", "icon"],
  heading: ["heading"],
  text: ["label", "static", "caption", "statusBar", "toolTip"],
  list: ["list", "listBox", "table", "tree", "treeTable", "directoryPane"],
  toolbar: ["toolBar", "menuBar"],
  form: ["form"],
  dialog: ["dialog", "alert", "colorChooser", "fontChooser"],
  filechooser: ["fileChooser"],
  document: [
    "documentWeb",
    "documentFrame",
    "documentText",
    "documentEmail",
    "documentSpreadsheet",
    "documentPresentation",
  ],
  unknown: ["unknown"],
};

const names = new Map<number, NativeRole>(
  Object.entries(nativeRoles).map(([name, code]) => [code, name as NativeRole]),
);
const roles = new Map<NativeRole | undefined, Role>(
  Object.entries(members).flatMap(([role, natives]) => natives.map((native) => [native, role as Role] as const)),
);

/** Undefined for the many roles that only group other things. */
export const nativeRoleOf = (code: number): NativeRole | undefined => names.get(code);
export const plainRoleOf = (native: NativeRole | undefined): Role => roles.get(native) ?? "group";
