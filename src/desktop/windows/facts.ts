import type { Role } from "../../core/screen.ts";
import { fieldRoles, scaleFrom } from "../control-rules.ts";
import type { Facts } from "../native/element.ts";
import { controlTypeIds, type propertyIds, win } from "./constants.ts";

/** An element's properties, and what Windows says of its window if it is one. */
export type Properties = Partial<Record<keyof typeof propertyIds, number | string | boolean | number[]>> &
  Readonly<{ isWindow?: boolean; style?: number }>;

// biome-ignore format: a table
const typeRoles: Record<keyof typeof controlTypeIds, Role> = {
  Button: "button", SplitButton: "button", HeaderItem: "button", CheckBox: "checkbox", RadioButton: "radio",
  ComboBox: "combobox", Edit: "textbox", Hyperlink: "link", Image: "image", Text: "text", Document: "document",
  ListItem: "item", TreeItem: "item", DataItem: "item", List: "list", Tree: "list", DataGrid: "list", Table: "list",
  Menu: "menu", MenuItem: "menuitem", MenuBar: "toolbar", ToolBar: "toolbar", TabItem: "tab", ScrollBar: "scrollbar",
  Slider: "slider", Spinner: "spinner", Custom: "group",
};
const rolesById = new Map<unknown, Role>(
  Object.entries(typeRoles).map(([type, role]) => [controlTypeIds[type as keyof typeof controlTypeIds], role]),
);
// biome-ignore format: a table
const ariaRoles = new Map<unknown, Role>([
  ["searchbox", "searchbox"], ["switch", "switch"], ["heading", "heading"], ["form", "form"], ["search", "form"],
  ["dialog", "dialog"], ["alertdialog", "dialog"],
]);
const browserFrameworks: readonly unknown[] = ["Chrome", "Gecko", "InternetExplorer"];

const isWritable = (properties: Properties) =>
  properties.IsValuePatternAvailable === true && !properties.ValueIsReadOnly;

function roleOf(properties: Properties): Role {
  const { IsPassword, ClassName, AutomationId, ControlType, AriaRole, FrameworkId, LandmarkType } = properties;
  if (IsPassword) return "password";
  if (/^TermControl$|xterm-helper-textarea/.test(String(ClassName))) return "terminal";
  const role = ariaRoles.get(AriaRole) ?? rolesById.get(ControlType) ?? "group";
  if (LandmarkType === win.UIA_FormLandmarkTypeId) return "form";
  if (role === "menuitem" && properties.IsExpandCollapsePatternAvailable) return "menu";
  // Editors call their text a document, too.
  if (role === "document" && (isWritable(properties) || !browserFrameworks.includes(FrameworkId))) return "textbox";
  if (role === "combobox" && isWritable(properties) && browserFrameworks.includes(FrameworkId)) {
    return /haspopup=(menu|true)/.test(String(properties.AriaProperties)) ? role : "textbox";
  }
  const isAddressBar = ClassName === "OmniboxViewViews" || AutomationId === "urlbar-input";
  return role === "textbox" && isAddressBar ? "searchbox" : role;
}

/** The ids of the address bar and of the name field in the common file dialogs. */
function filePartOf({ AutomationId, ClassName }: Properties): Facts["filePart"] {
  if (ClassName === "ToolbarWindow32" && AutomationId === "1001") return "folder";
  return ClassName === "Edit" && (AutomationId === "1001" || AutomationId === "1148") ? "name" : undefined;
}

function isExpanded(properties: Properties): boolean | undefined {
  const state = properties.ExpandCollapseExpandCollapseState;
  const opens = properties.IsExpandCollapsePatternAvailable && state !== win.ExpandCollapseState_LeafNode;
  return opens ? state !== win.ExpandCollapseState_Collapsed : undefined;
}

export function factsOf(properties: Properties): Facts {
  const { Name, HelpText, BoundingRectangle, ControlType, ClassName, AriaProperties, style = 0 } = properties;
  const role = roleOf(properties);
  const [x = 0, y = 0, width = 0, height = 0] = Array.isArray(BoundingRectangle)
    ? BoundingRectangle.map(Math.round)
    : [];
  const filePart = filePartOf(properties);
  const name = String(Name || HelpText || "");
  const isTall =
    ControlType === controlTypeIds.Document ||
    String(AriaProperties).includes("multiline=true") ||
    (/^(rich)?edit/i.test(String(ClassName)) && (style & win.ES_MULTILINE) !== 0);
  const isChosen =
    role === "item" || role === "tab" || role === "radio" ? properties.SelectionItemIsSelected === true : undefined;
  return {
    role,
    name: filePart === "folder" ? name.replace(/^[^:]{2,}: /, "") : name,
    bounds: { x, y, width, height },
    showing: !properties.IsOffscreen,
    enabled: properties.IsEnabled === true,
    focused: properties.HasKeyboardFocus === true,
    editable: fieldRoles.has(role) && !(properties.IsValuePatternAvailable && properties.ValueIsReadOnly),
    multiline: fieldRoles.has(role) && isTall,
    checked: properties.IsTogglePatternAvailable ? properties.ToggleToggleState === win.ToggleState_On : isChosen,
    expanded: isExpanded(properties),
    scale:
      role === "slider"
        ? scaleFrom(properties.RangeValueMinimum, properties.RangeValueMaximum, properties.RangeValueValue)
        : undefined,
    isWindow: properties.isWindow,
    isDefault: (Number(properties.LegacyIAccessibleState) & win.STATE_SYSTEM_DEFAULT) !== 0,
    filePart,
  };
}

/** Windows' fields end a line with CR LF, or with CR alone. */
export const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, "\n");

/**
 * How many of a field's "characters" reach `offset`. Each app has its own idea of one, from a UTF-16 unit to a whole
 * emoji, so the count is searched for. `lengthOf` measures the text that so many of them make.
 */
export function charactersUpTo(offset: number, lengthOf: (characters: number) => number): number {
  let [low, high] = [0, 2 * offset];
  // The last count that fits, so as to pass both halves of a CR LF.
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (lengthOf(middle) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
