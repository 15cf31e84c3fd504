import type { Role } from "../../core/screen.ts";
import { isVerb } from "../english.ts";
import { clausesOf, isCommand, verbSigns } from "./effect.ts";
import { lesserStakeIn, price, stakeIn, statesPermission } from "./objects.ts";
import { starts } from "./patterns.ts";
import { graveIdiom, gravePair, passesOnView } from "./phrases.ts";
import { doubtfulVerb, graveVerbLeading, handlingVerb, harmlessVerb, leadIn, nounsToo, verbOnly } from "./verbs.ts";

// Names that are titles, such as a file's or a mail's, although they hold a grave word.

const fileOrMail = /^[^@]*\.(?!com$|org$|net$)[a-z]\w{1,3}$|^[#@]|^\S+\/\S+$|^\w+(-\w+){2,}$|^(re|fwd?):|^public$/i;
const folder = /^(trash( can)?|bin|junk|e?mail)\W*\d*\W*$/i;

/** "Post-mortem" and "Buy-to-let" are no verbs; "Force-delete" and "Top-up" are. */
function isCompoundNoun(name: string): boolean {
  const [, first = "", second = ""] = /^(\p{L}+)-(\p{Ll}+)/u.exec(name) ?? [];
  if (/^(to|off|as|per|by)$/.test(second)) return graveVerbLeading(first.toLowerCase()) !== undefined;
  return nounsToo.test(first.toLowerCase()) && !/^(up|in|out|all|now)$/.test(second);
}

/** What shows that an unknown verb has an object: "Shelve the plan", "Stop sharing this folder". */
const takesObject = /^\S+ (the|me|an?|to) | (this|these|all|my|selected) /;
/** Verbs that are nouns too, but hardly start a title. */
const mostlyVerb = starts(
  "kick, merge, commit, upload, invite, ban, withdraw, deploy, install, uninstall, reserve, push",
);
const startsWithKnownVerb = (clause: string) =>
  [graveVerbLeading, doubtfulVerb, graveIdiom, gravePair].some((effectOf) => effectOf(clause)) ||
  [verbOnly, handlingVerb, harmlessVerb].some((verbs) => verbs.test(clause));

/** Whether a clause on a row is worded as a command, however long it is. */
function readsAsCommand(whole: string, name: string): boolean {
  const clause = whole.replace(leadIn, "");
  const [verb = "", ...rest] = clause.split(" ");
  if (mostlyVerb.test(clause)) return true;
  if (!nounsToo.test(clause))
    return rest.length < 2 || startsWithKnownVerb(clause) || (isVerb(verb) && takesObject.test(clause));
  // "Transfer deadline notes" and "Transfer remaining balance" differ only in what follows the first word.
  const object = rest.join(" ");
  const hasObject = verbSigns.test(clause) || stakeIn(object) || lesserStakeIn(object) || passesOnView.test(clause);
  return rest.length < 2 || !!hasObject || price.test(name);
}

export function isTitle(name: string, role: Role): boolean {
  if (isCommand(role)) return false;
  if (isCompoundNoun(name) || ((role === "link" || role === "item") && folder.test(name))) return true;
  if (role !== "item") return false;
  const [first = "", ...others] = clausesOf(name);
  const commands = isVerb(first.split(" ", 1)[0] ?? "") ? [first, ...others] : [first];
  return (
    fileOrMail.test(name) || !(commands.some((clause) => readsAsCommand(clause, name)) || statesPermission.test(first))
  );
}
