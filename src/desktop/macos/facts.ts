import type { Role } from "../../core/screen.ts";
import { fieldRoles, longestValue, scaleFrom } from "../control-rules.ts";
import type { Facts } from "../native/element.ts";

// biome-ignore format: a table
/** Read together for every element. `AXValue` is not among them, so that a password's is never fetched. */
export const attributeNames = [
  "AXRole", "AXSubrole", "AXTitle", "AXDescription", "AXPlaceholderValue", "AXHelp", "AXIdentifier", "AXPosition",
  "AXSize", "AXEnabled", "AXFocused", "AXSelected", "AXMenuItemMarkChar", "AXDOMClassList",
  "AXExpanded", "AXDisclosing", "AXMinValue", "AXMaxValue",
] as const;
export type Attributes = Partial<Record<(typeof attributeNames)[number], unknown>>;

/** What takes another trip to the app, and is asked only where it matters. */
export type Extras = Readonly<{
  value(): unknown;
  label(): string;
  isWritable(): boolean;
  hasChildren(): boolean;
  isDefault(): boolean;
}>;

// biome-ignore format: a table
const roles = new Map<unknown, Role>(Object.entries({
  AXButton: "button", AXMenuButton: "button", AXDisclosureTriangle: "button", AXLink: "link", AXCheckBox: "checkbox",
  AXRadioButton: "radio", AXPopUpButton: "combobox", AXComboBox: "textbox", AXTextField: "textbox", AXTextArea: "textbox",
  AXMenu: "menu", AXMenuBarItem: "menu", AXMenuItem: "menuitem", AXMenuBar: "toolbar", AXToolbar: "toolbar",
  AXSlider: "slider", AXIncrementor: "spinner", AXScrollBar: "scrollbar", AXRow: "item", AXImage: "image",
  AXHeading: "heading", AXStaticText: "text", AXList: "list", AXTable: "list", AXOutline: "list", AXBrowser: "list",
  AXSheet: "dialog", AXWebArea: "document", AXUnknown: "unknown",
  // Subroles, which come first.
  AXSecureTextField: "password", AXSearchField: "searchbox", AXSwitch: "switch", AXTabButton: "tab", AXDialog: "dialog",
  AXSystemDialog: "dialog", AXApplicationDialog: "dialog", AXApplicationAlertDialog: "dialog", AXLandmarkForm: "form",
  AXLandmarkSearch: "form", AXContentList: "group",
} as const));
// biome-ignore format: a table
const titleBarButtons = new Map<unknown, string>([
  ["AXCloseButton", "Close"], ["AXMinimizeButton", "Minimise"], ["AXZoomButton", "Zoom"], ["AXFullScreenButton", "Full screen"],
]);
// biome-ignore format: a table
const fileParts = new Map<unknown, Facts["filePart"]>([["where popup", "folder"], ["saveAsNameTextField", "name"]]);

function roleOf({ AXRole, AXSubrole, AXIdentifier, AXDOMClassList }: Attributes, extras: Extras): Role {
  const role = (AXSubrole === "AXUnknown" ? undefined : roles.get(AXSubrole)) ?? roles.get(AXRole) ?? "group";
  if (role === "password") return role;
  if (AXIdentifier === "open-panel" || AXIdentifier === "save-panel") return "filechooser";
  if (String(AXDOMClassList).includes("xterm-helper-textarea")) return "terminal";
  const isAddressBar =
    AXIdentifier === "WEB_BROWSER_ADDRESS_AND_SEARCH_FIELD" || String(AXDOMClassList).includes("OmniboxViewViews");
  if (role === "textbox" && isAddressBar) return "searchbox";
  return role === "menuitem" && extras.hasChildren() ? "menu" : role;
}

function nameOf(attributes: Attributes, role: Role, extras: Extras): string {
  const { AXTitle, AXDescription, AXPlaceholderValue, AXHelp, AXSubrole } = attributes;
  if (role === "text") return String(extras.value() || AXTitle || "").slice(0, 10 * longestValue);
  const takesLabel = fieldRoles.has(role) || role === "combobox" || role === "checkbox" || role === "radio";
  const own = AXTitle || AXDescription || titleBarButtons.get(AXSubrole);
  return String(own || (takesLabel && extras.label()) || AXPlaceholderValue || AXHelp || "");
}

function isChecked({ AXSelected, AXMenuItemMarkChar }: Attributes, role: Role, extras: Extras): boolean | undefined {
  if (["checkbox", "radio", "switch", "tab"].includes(role)) return Number(extras.value()) === 1;
  if (role === "item") return AXSelected === true;
  return role === "menuitem" && AXMenuItemMarkChar ? true : undefined;
}

export function factsOf(attributes: Attributes, extras: Extras): Facts {
  const { AXRole, AXPosition, AXSize, AXIdentifier, AXMinValue, AXMaxValue } = attributes;
  const role = roleOf(attributes, extras);
  const pair = (value: unknown): number[] => (Array.isArray(value) ? value.map(Math.round) : []);
  const [[x = 0, y = 0], [width = 0, height = 0]] = [pair(AXPosition), pair(AXSize)];
  return {
    role,
    name: nameOf(attributes, role, extras),
    bounds: { x, y, width, height },
    // A closed menu has no size.
    showing: width > 0 && height > 0,
    enabled: attributes.AXEnabled !== false,
    focused: attributes.AXFocused === true,
    editable: fieldRoles.has(role) && (role === "password" || extras.isWritable()),
    multiline: AXRole === "AXTextArea",
    checked: isChecked(attributes, role, extras),
    expanded: [attributes.AXDisclosing, attributes.AXExpanded].find((state) => typeof state === "boolean"),
    scale: role === "slider" ? scaleFrom(AXMinValue, AXMaxValue, extras.value()) : undefined,
    isWindow: AXRole === "AXWindow",
    isDefault: role === "button" && extras.isDefault(),
    filePart: fileParts.get(AXIdentifier),
  };
}
