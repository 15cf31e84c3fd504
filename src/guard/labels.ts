import type { Inspection, Role } from "../core/screen.ts";
import { isEnglishWord, isVerb } from "./english.ts";
import * as words from "./label-words.ts";
import { ordinary, sensitive, type Verdict } from "./verdict.ts";

const doing: Record<words.Effect, string> = {
  sends: "sends or publishes something",
  buys: "spends or moves money",
  deletes: "deletes or ends something",
  grants: "changes who may see or do something",
  installs: "installs or runs a program",
  discards: "discards or overwrites your work",
  confirms: "confirms something that may not be undone",
};

/** A click on these only focuses them, shows something or opens a list. */
const harmlessRoles: readonly Role[] = [
  "textbox",
  "searchbox",
  "password",
  "combobox",
  "spinner",
  "scrollbar",
  "tab",
  "menu",
];
const commandRoles: readonly Role[] = ["button", "menuitem"];

const plain = (text: string) =>
  text
    .slice(0, 300)
    .normalize("NFKC")
    .replace(/\p{Cf}|(?<=\p{L})[_&](?=\p{Ll})/gu, "")
    // An identifier such as "sendButton" is two words. A product such as "SharePoint" is one.
    .replace(/^\p{Ll}+\p{Lu}\w+$|^\w+(Button|Btn)$/u, (name) => name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "))
    .replaceAll("’", "'")
    .toLowerCase();

/** "Save & send (Ctrl+Enter)…" has the clauses "save", "send" and "ctrl enter". */
const clausesOf = (name: string) =>
  plain(name)
    .split(/\band\b|\bthen\b|[&,;:/(·•|]|\s[-–—+]\s|[.!?]\s/)
    .map((clause) => clause.replace(/[^\p{L}\p{N}']+/gu, " ").trim())
    .filter(Boolean);

function namesPlace(clause: string, isCommand: boolean): boolean {
  if (!words.nounsToo.test(clause) || / (access|permissions?|to|with|without|now|the|this|my|your|a)\b/.test(clause))
    return false;
  return (isCommand ? words.namesView : words.namesSection).test(clause);
}

function effectOf(name: string, role: Role): words.Effect | undefined {
  if (/^merge (and|&) cent/i.test(name)) return undefined;
  const isCommand = commandRoles.includes(role);
  // On a row, "Law & Order" is a title, not two commands.
  const clauses = clausesOf(name).slice(0, role === "item" ? 1 : undefined);
  for (const clause of clauses.map((each) => each.replace(words.leadIn, ""))) {
    if (words.harmlessly.test(clause) || namesPlace(clause, role === "button")) continue;
    const match = words.verbs.find(([, pattern]) => pattern.test(clause));
    if (match) return match[0];
    const actsOnSomething = isCommand && isVerb(clause.split(" ")[0] ?? "") && !words.looks.test(clause);
    const object = actsOnSomething && words.objects.find(([, pattern]) => pattern.test(clause));
    if (object) return object[0];
  }
  return undefined;
}

function isEnglish(text: string): boolean {
  // An abbreviation among words, or a short one alone, says nothing about the language.
  const spelt = text.replace(/\p{Ll}/u.test(text) ? /\b[A-Z]{2,5}\b/g : /^[A-Z]{2,3}\b/, "");
  const found = plain(spelt).match(/\p{L}[\p{L}\p{M}]+|[^\P{L}a-z]/gu) ?? [];
  const known = found.filter(isEnglishWord);
  // Names follow the verb, as in "Open Thunar".
  return known.length * (known[0] === found[0] ? 3 : 2) >= found.length;
}

/** A row or an icon is content, such as a file or a mail, unless it reads like a command. */
function isContent({ role, name }: Inspection): boolean {
  if (role !== "item") return false;
  if (/\.\w{2,4}$|^[#@]|^\S+\/\S+$|^(trash( can)?|bin|e?mail)$/i.test(name)) return true;
  const { length } = name.split(/[ -]/);
  const takesObject = /^\S+( \S+){0,2} (to|with|access|now)\b/.test(name);
  return length > (takesObject ? 6 : words.nounsToo.test(name.toLowerCase()) ? 2 : 3);
}

/** What a click on a control does, judged from its verb, its role and the dialog around it. */
export function judgeLabel(control: Inspection, inDialog: boolean): Verdict {
  const { role, name, dialog } = control;
  if (control.editable || harmlessRoles.includes(role)) return ordinary;
  const [first] = clausesOf(name);
  if (first === undefined) return sensitive("This has no name, so I can't tell what it does.");
  if (isContent(control)) return ordinary;

  const isPlace = role === "link" && /^(trash|bin|e?mail)( \d+)?$/.test(first);
  // "Post-mortem" and "Buy-to-let" are no verbs; "Pre-order" and "Top-up" are.
  const isCompound =
    !commandRoles.includes(role) && /^(?!re-|pre-|un-|e-|auto-|one-)\p{L}+-(?!up\b|in\b|out\b)\p{Ll}/iu.test(name);
  const effect = isCompound || isPlace ? undefined : effectOf(name, role);
  // What "Confirm" confirms is in its dialog, if it has one.
  if (effect === "confirms" && first === "confirm" && dialog?.text) return judgeDialog(dialog.text);
  if (effect) return sensitive(`This ${doing[effect]}.`);
  const isCommand = commandRoles.includes(role);
  if (
    (isCommand || words.nounsToo.test(first)) &&
    /\p{Sc} ?\d|\d ?(\p{Sc}|p\b(?<!\d{3}p)|(usd|eur|gbp|dollars?|euros?|pounds?|credits?|coins)\b)/iu.test(name)
  )
    return sensitive(`This ${doing.buys}.`);
  // A link is often a name, such as a person's or a product's, and those have capitals.
  const isWordedLink =
    role === "link" &&
    /[^\P{L}\p{Script=Latin}]|^\p{Lu}?\p{Ll}+ \p{Ll}/u.test(name) &&
    !first.split(" ").some(isEnglishWord);
  if (words.foreignWords.test(first) || isWordedLink || (isCommand && !isEnglish(name))) {
    return sensitive("Its name is not English, so I can't tell what it does.");
  }

  if (/^no\b/.test(first) && /\bsave\b.*\?/is.test(dialog?.text ?? "")) return sensitive(`This ${doing.discards}.`);
  const isAssent = words.assent.test(first);
  // In a dialog that asks a question, any button but a refusal may be its yes.
  const mayBeYes = isAssent || (role === "button" && !words.dissent.test(first));
  if (!dialog?.text)
    return inDialog && (mayBeYes || /^no\b/.test(first)) ? sensitive("I can't read what this dialog asks.") : ordinary;
  return isAssent || (mayBeYes && dialog.text.includes("?")) ? judgeDialog(dialog.text) : ordinary;
}

function judgeDialog(text: string): Verdict {
  // What a dialog is about to do is often worded as a button would be: "Drop the table?", "…want to kick Ada?".
  const phrases = text.slice(0, 2000).split(/[.?!\n]\s*|\b(?:(?:want|like us|like|about|going) to|will|and) /i);
  const effect =
    words.topics.find(([, pattern]) => pattern.test(text))?.[0] ??
    phrases.map((phrase) => effectOf(phrase, "link")).find(Boolean);
  if (effect) return sensitive(`This dialog ${doing[effect]}.`);
  return isEnglish(text) ? ordinary : sensitive("This dialog is not in English, so I can't tell what it asks.");
}
