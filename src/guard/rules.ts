import { centreOf, contains } from "../core/geometry.ts";
import type { Inspection } from "../core/screen.ts";
import { hasUnsaidAddress, isAddressBar, isForbiddenAddress, leadsNowhere, sourceOf } from "./addresses.ts";
import { browsers, calculators, editors, fileManagers, filePortals, isKind } from "./apps.ts";
import { isForbiddenPath, isProgram, mayBeProgram } from "./files.ts";
import { type Gesture, gestureOf } from "./gesture.ts";
import { isField, judgeLabel } from "./labels/judge.ts";
import { never, refusalOf, refusalOfCommand } from "./never.ts";
import { isHarmless, refusalOfChord, showsHiddenFiles } from "./shortcuts.ts";
import { mayBe, type Place, type Situation } from "./situation.ts";
import { free, ordinary, sensitive, strictest, type Verdict } from "./verdict.ts";

/** A rule gives a verdict where it has one. Every rule is asked, and the strictest wins. */
type Rule = (gesture: Gesture) => Verdict | undefined | false;

const looking: Rule = ({ action }) => ["open", "switch", "scroll"].includes(action.kind) && free;

const arranging: Rule = ({ action }) => ["window", "hover", "select"].includes(action.kind) && ordinary;

const forbiddenPlaces: Rule = (gesture) =>
  refusalOf(gesture, gesture) ??
  (gesture.drop && refusalOf(gesture.drop, gesture)) ??
  (gesture.operates && refusalOfCommand(gesture.operates)) ??
  (gesture.chord && refusalOfChord(gesture.chord, gesture.system));

const passwordFields: Rule = ({ action, control, chord, drop, writes }) => {
  if (drop?.control?.role === "password") return never.passwordField;
  if (control?.role !== "password") return undefined;
  const onlyLeaves = chord && ["tab", "escape", "enter"].includes(chord.key);
  const onlyPoints =
    action.kind === "hover" || action.kind === "scroll" || (action.kind === "click" && action.button === "left");
  return (writes !== undefined || !(onlyLeaves || onlyPoints)) && never.passwordField;
};

const clicking: Rule = ({ action, app, window, operates }) => {
  if (!operates) return action.kind === "click" && sensitive("I can't tell what is at this point.");
  if (isKind(calculators, app) && operates.role === "button" && operates.name && window?.kind !== "dialog")
    return ordinary;
  // A right click only opens a menu, whose items are judged in their turn.
  if (action.kind === "click" && action.button === "right" && operates.name)
    return operates.role === "unknown" ? sensitive("I can't tell what kind of control this is.") : ordinary;
  return judgeLabel(operates, window?.kind === "dialog");
};

/** A held key adds to a selection, or opens a link elsewhere. It can make a button do anything. */
const holdingKeys: Rule = ({ action, control, inField }) => {
  if (action.kind !== "click" || !action.holding) return undefined;
  const selects = inField ? action.holding === "shift" : ["item", "option", "link"].includes(control?.role ?? "");
  return !selects && sensitive("I can't tell what this does with a key held.");
};

const openingPrograms: Rule = ({ app, operates, opens }) => {
  if (!operates) return undefined;
  const inFileManager = isKind(fileManagers, app);
  // Some file managers open with a single click.
  const isFile = mayBe(operates.role, "item") || (opens && !isField(operates) && operates.role !== "link");
  if (isFile && isProgram(operates)) return sensitive("This may start a program.");
  const opensUnknownFile = opens && (operates.role === "item" ? mayBeProgram(operates) : mayBe(operates.role, "list"));
  const opensSelection = mayBe(operates.role, "menuitem") && /^open$/i.test(operates.name);
  return inFileManager && (opensUnknownFile || opensSelection) && sensitive("This may start a program.");
};

const dragging: Rule = ({ action, control, drop }) => {
  if (action.kind !== "drag") return undefined;
  if (!control?.name || !drop?.control?.name) return sensitive("I can't tell what this drags, or onto what.");
  if (/\b(trash|bin|wastebasket|deleted|delete|junk)\b/i.test(drop.control.name))
    return sensitive("This deletes something.");
  if (isProgram(drop.control)) return sensitive("This starts a program.");
  if (drop.control.pageUrl !== control.pageUrl) return sensitive("This may upload a file.");
  // A drag that ends where it began is a click.
  return drop.control.ref === control.ref ? judgeLabel(control, false) : ordinary;
};

const writing: Rule = ({ app, window, control, inField, writes }) => {
  if (writes === undefined) return undefined;
  const isSum =
    isKind(calculators, app) &&
    window?.kind !== "dialog" &&
    control &&
    control.role !== "unknown" &&
    /^[\d.,+*/=()%-]+$/.test(writes);
  // A drop-down jumps to the entry that starts with what is typed.
  const picksEntry = (control?.role === "combobox" || control?.role === "option") && /^[^\n\t]+$/.test(writes);
  if (inField || isSum || picksEntry) return ordinary;
  return sensitive("I can't tell which text field this goes into. Elsewhere, keys can be commands.");
};

const isSearchBox = ({ role, name, multiline }: Inspection) =>
  role === "searchbox" || (/^(search|find|filter)\b/i.test(name) && !multiline);

/** A document, in which Enter only starts a new line. */
export const isDocument = ({ app, window, control }: Place): boolean =>
  isKind(editors, app) &&
  window?.kind !== "dialog" &&
  control?.editable === true &&
  control.multiline &&
  !control.pageUrl;

const entering: Rule = (gesture) => {
  const { app, control, chord, enters } = gesture;
  if (!enters) return undefined;
  if (!control) return sensitive("I can't tell what Enter does here.");
  const held = chord?.modifiers.join("+") ?? "";
  if (held === "shift" && control.multiline) return ordinary;
  if (held === "" && control.role !== "password") {
    if (isDocument(gesture) || isSearchBox(control) || isAddressBar(gesture) || isKind(calculators, app))
      return ordinary;
    const name = control.pageUrl ? undefined : control.dialog?.defaultButton;
    if (name) return judgeLabel({ ...control, role: "button", editable: false, name }, true);
  }
  return sensitive("Enter may send this message or form.");
};

const unknownFocus: Rule = ({ action, control, nothingFocused }) =>
  ["press", "select"].includes(action.kind) &&
  (control ? control.role === "unknown" : !nothingFocused) &&
  sensitive("I can't tell what has the focus, so I can't tell what this does.");

const otherKeys: Rule = ({ action, chord, system, inField, writes, enters, erases, operates }) => {
  if (action.kind !== "press" || writes !== undefined || enters) return undefined;
  if (erases && !inField) return sensitive("Outside a text field, this key deletes something.");
  const isPlain = (erases && !chord?.modifiers.includes("alt")) || (operates && chord?.modifiers.length === 0);
  if (isPlain || (chord && isHarmless(chord, system))) return ordinary;
  return sensitive("I don't know that this shortcut is harmless.");
};

const addresses: Rule = (gesture) => {
  const { control, operates, writes, enters } = gesture;
  const link = operates?.linkUrl;
  if (link && !leadsNowhere(link, operates.pageUrl) && isForbiddenAddress(link)) return never.address;
  if (!isAddressBar(gesture) || (writes === undefined && !enters)) return undefined;
  // The bar's text is selected or added to, and there is no telling which.
  const present = control?.value ?? "";
  const candidates = writes ? [writes, /:/.test(present) ? "" : present + writes] : [enters ? present : ""];
  return candidates.some(isForbiddenAddress) && never.address;
};

const fileDialogs: Rule = ({ app, window, control, chord, system, ownFolders, operates, writes, enters }) => {
  if (operates?.picksFile) return sensitive("This chooses a file to upload.");
  // A dialog that exposes no controls may be a file dialog, as Chromium's is.
  if (!control?.files && (control || window?.kind !== "dialog")) return undefined;
  const { folder = "", name = "" } = control?.files ?? {};
  const isChoosing = enters || (operates && !/^(cancel|close)$/i.test(operates.name) && !operates.editable);
  const isItem = operates && mayBe(operates.role, "item");
  const defaultButton = control?.dialog?.defaultButton ?? operates?.name;
  const confirms = enters || (isChoosing && mayBe(operates?.role, "button") && operates?.name === defaultButton);
  const chosen = isItem ? `${folder}/${operates.name}` : confirms && `${folder}/${name}`;
  const paths = [writes, isChoosing && operates?.name, chosen];
  const reveals = (chord && showsHiddenFiles(chord, system)) || /hidden files/i.test(operates?.name ?? "");
  if (reveals || paths.some((path) => path && isForbiddenPath(path, ownFolders))) return never.hiddenFiles;

  const isSaving = /\bsave\b/i.test(control?.dialog?.defaultButton ?? window?.title ?? "");
  const mayUpload = isKind(browsers, app) || isKind(filePortals, app);
  return !!isChoosing && mayUpload && !isSaving && sensitive("This chooses a file to upload.");
};

const unsaidAddresses: Rule = (gesture) => {
  const { model, control, writes, enters } = gesture;
  if (!model || control?.files) return undefined;
  const inBar = isAddressBar(gesture);
  const text = inBar && enters && !writes ? control?.value : writes;
  return (
    hasUnsaidAddress(text ?? "", model.said, inBar) &&
    sensitive("You did not say this address. It can carry your data away.")
  );
};

const crossingSites: Rule = (gesture) => {
  const { model, app, control, writes } = gesture;
  if (!model || writes === undefined || control?.files) return undefined;
  if (!isKind(browsers, app) && !/^https?:/.test(control?.pageUrl ?? "")) return undefined;
  const isSaidAddress =
    isAddressBar(gesture) && writes !== "" && model.said.some((said) => said.includes(writes.trim()));
  const here = sourceOf(gesture);
  const readElsewhere = [...model.sources].some((source) => source !== here);
  return (
    readElsewhere && !isSaidAddress && sensitive("This may put what I read in another app or site into a web page.")
  );
};

const earlierDenials: Rule = ({ action, model, app, control, chord }) => {
  const here = model?.denied.filter((denied) => denied.app.id === app.id) ?? [];
  if (here.length === 0 || ["open", "switch", "scroll", "hover"].includes(action.kind)) return undefined;
  const isSame = ({ control: denied }: Place) =>
    !denied ||
    !control ||
    denied.ref === control.ref ||
    denied.name.toLowerCase() === control.name.toLowerCase() ||
    contains(denied.bounds, centreOf(control.bounds));
  // A key or a menu can stand in for any button, and any button for a key.
  const mayStandIn = chord !== undefined || mayBe(control?.role, "menuitem") || action.kind === "window";
  const wasKey = here.some((denied) => denied.control?.focused && control?.role === "button");
  return (mayStandIn || wasKey || here.some(isSame)) && sensitive("You said no to something like this before.");
};

// biome-ignore format: a list
const rules: readonly Rule[] = [
  forbiddenPlaces, passwordFields, addresses, fileDialogs, unsaidAddresses, crossingSites,
  openingPrograms, clicking, holdingKeys, dragging, entering, writing, otherKeys, unknownFocus, earlierDenials,
  arranging, looking,
];

export function decide(situation: Situation): Verdict {
  const gesture = gestureOf(situation);
  return strictest(rules.map((rule) => rule(gesture)));
}
