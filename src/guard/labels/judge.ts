import type { Inspection, Role } from "../../core/screen.ts";
import { isEnglishWord } from "../english.ts";
import { mayBe } from "../situation.ts";
import { ordinary, sensitive, type Verdict } from "../verdict.ts";
import { judgeAnswer } from "./dialogs.ts";
import { clausesOf, effectOf, isCommand } from "./effect.ts";
import { hasForeignWord, isEnglish } from "./language.ts";
import { doing } from "./patterns.ts";
import { isTitle } from "./titles.ts";

/** A click on a field only focuses it or opens its list, so it needs no name. */
export const isField = ({ role, editable }: Inspection): boolean =>
  editable || ["textbox", "searchbox", "password", "combobox", "spinner", "scrollbar"].includes(role);

/** A page can make these as long as it likes. */
const maxNameLength = 300;
const maxDialogLength = 4000;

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
  // A tab or a menu only shows more, which is judged in its turn.
  if (role === "tab" || role === "menu") return ordinary;
  const isContent = isTitle(name, role);
  if (isContent && role === "item") return ordinary;

  const effect = isContent ? undefined : effectOf(name, role);
  // What "Confirm" confirms is in its dialog, if it has one.
  const isLeftToDialog = effect === "confirms" && first === "confirm" && text;
  if (effect && !isLeftToDialog) return sensitive(`This ${doing[effect]}.`);
  if (isForeign(name, role, first)) return sensitive("Its name is not English, so I can't tell what it does.");
  // A dialog that is too long to read counts as one that cannot be read.
  if (text && text.length > maxDialogLength) return judgeAnswer(first, mayBe(role, "button"), undefined, true);
  return judgeAnswer(first, mayBe(role, "button"), text, inDialog);
}
