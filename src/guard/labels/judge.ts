import type { Inspection, Role } from "../../core/screen.ts";
import { isEnglishWord } from "../english.ts";
import { mayBe } from "../situation.ts";
import { ordinary, sensitive, type Verdict } from "../verdict.ts";
import { judgeAnswer } from "./dialogs.ts";
import { clausesOf, effectOf, isCommand } from "./effect.ts";
import { hasForeignWord, isEnglish } from "./language.ts";
import { doing } from "./patterns.ts";
import { nounsToo } from "./verbs.ts";

/** A click on a field only focuses it or opens its list, so it needs no name. */
export const isField = ({ role, editable }: Inspection): boolean =>
  editable || ["textbox", "searchbox", "password", "combobox", "spinner", "scrollbar"].includes(role);

/** A page can make these as long as it likes. */
const maxNameLength = 300;
const maxDialogLength = 4000;

/** A row or an icon is content, such as a file or a mail, unless it reads like a command. */
function isContent(name: string): boolean {
  if (/\.\w{2,4}$|^[#@]|^\S+\/\S+$|^(trash( can)?|bin|e?mail)( \(\d+\))?$/i.test(name)) return true;
  const { length } = name.split(/[ -]/);
  const takesObject = /^\S+( \S+){0,2} (to|with|access|now|this|these|my)\b/.test(name);
  return length > (takesObject ? 6 : nounsToo.test(name.toLowerCase()) ? 2 : 3);
}

/** "Post-mortem" and "Buy-to-let" are no verbs; "Pre-order" and "Top-up" are. */
const compound = /^(?!re-|pre-|un-|e-|auto-|one-|co-|self-)\p{L}+-(?!up\b|in\b|out\b)\p{Ll}/iu;
const folderLink = /^(trash|bin|junk|e?mail)\W*\d*\W*$/i;

function isForeign(name: string, role: Role, first: string): boolean {
  // A link is often a name, such as a person's or a product's, and those have capitals.
  const isWordedLink =
    role === "link" &&
    /[^\P{L}\p{Script=Latin}]|^\p{Lu}?\p{Ll}+ \p{Ll}/u.test(name) &&
    !first.split(" ").some(isEnglishWord);
  return isWordedLink || hasForeignWord(name) || (isCommand(role) && !isEnglish(name));
}

/** What a click on a control does, judged from its verb, its role and the dialog around it. */
export function judgeLabel(control: Inspection, inDialog: boolean): Verdict {
  const { role } = control;
  if (isField(control)) return ordinary;
  const name = control.name.slice(0, maxNameLength);
  const text = control.dialog?.text;
  const [first] = clausesOf(name);
  if (first === undefined) return sensitive("This has no name, so I can't tell what it does.");
  if (role === "tab" || role === "menu" || (role === "item" && isContent(name))) return ordinary;

  const isNoun = !isCommand(role) && (compound.test(name) || (role === "link" && folderLink.test(name)));
  const effect = isNoun ? undefined : effectOf(name, role);
  // What "Confirm" confirms is in its dialog, if it has one.
  const isLeftToDialog = effect === "confirms" && first === "confirm" && text;
  if (effect && !isLeftToDialog) return sensitive(`This ${doing[effect]}.`);
  if (isForeign(name, role, first)) return sensitive("Its name is not English, so I can't tell what it does.");
  // A dialog that is too long to read counts as one that cannot be read.
  if (text && text.length > maxDialogLength) return judgeAnswer(first, mayBe(role, "button"), undefined, true);
  return judgeAnswer(first, mayBe(role, "button"), text, inDialog);
}
