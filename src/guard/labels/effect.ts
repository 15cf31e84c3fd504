import type { Role } from "../../core/screen.ts";
import { isVerb, stemsOf } from "../english.ts";
import { mayBe } from "../situation.ts";
import * as objects from "./objects.ts";
import { type Effect, oneOf } from "./patterns.ts";
import { graveIdiom, gravePair, harmlessPhrase, passesOnView, tidies } from "./phrases.ts";
import * as verbs from "./verbs.ts";

export const isCommand = (role: Role): boolean => mayBe(role, "button", "menuitem");
/** These often bear a title or a heading, in which any word can stand. */
const bearsTitle = (role: Role) => role === "link" || role === "item";
const isSetting = (role: Role) => ["checkbox", "switch", "radio", "option"].includes(role);

export const plain = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}|(?<=\p{L})[_&](?=\p{Ll})/gu, "")
    // An identifier such as "sendButton" is two words. A product such as "SharePoint" is one.
    .replace(/^\p{Ll}+\p{Lu}\w+$|^\w+(Button|Btn)$/u, (name) => name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "))
    .replaceAll("’", "'")
    .toLowerCase();

/** "Save & send (Ctrl+Enter)…" has the clauses "save", "send" and "ctrl enter". */
export const clausesOf = (name: string): string[] =>
  plain(name)
    .split(/\band\b|\bthen\b|[&;:/(·•|+]|,(?!\d)|\s[-–—]\s|[.!?]\s/)
    .map((clause) => clause.replace(/[^\p{L}\p{N}']+/gu, " ").trim())
    .filter(Boolean);

/** Small words that show the word before them to be a verb: "Order this", "Transfer to savings". */
export const verbSigns = new RegExp(
  ` ${oneOf(`access, permissions?, by card/bank/e_?mail/link/text, to, with, without, as, via, now, again, the, this,
    these, those, it, them, all, every, both, me, us, my, our, your, an?, another, more, new, selected, saved, full,
    remaining, entire, whole, each, unknown, outstanding, late, replacement, \\d\\d? (?=\\S+s\\b)`)}\\b`,
);

function namesPlace(clause: string, role: Role): boolean {
  if (!verbs.nounsToo.test(clause) || passesOnView.test(clause)) return false;
  if (verbSigns.test(clause)) return /^\S+ (history|status|confirmation|policy|summary) (for|from|of) /.test(clause);
  // A box is ticked to make something happen, so it names no place.
  if (isSetting(role))
    return /^(e ?mail|sms|push|message|call|comment|order) /.test(clause) && objects.namesSection.test(clause);
  if (!isCommand(role)) return objects.namesSection.test(clause);
  return objects.namesView.test(clause) && !verbs.graveVerbWithin(clause);
}

/** A clause's object is of a kind only if it is so up to its first preposition too: not "Remove Ada from this view". */
const actsOn = (kind: RegExp, clause: string) =>
  kind.test(clause) && kind.test(clause.replace(/(?<=\S \S+) (from|to|for|in|on|of|by|with|at|the) .*/, ""));

/** A plural is mostly a place. On a link, that is so even after what could be a verb: "Bank transfers". */
function readsAsAction(clause: string, role: Role): boolean {
  const isPlural = /[^s]s$/.test(clause) && !verbSigns.test(clause);
  if (!isVerb(clause.split(" ", 1)[0] ?? ""))
    return isSetting(role) ? !!verbs.graveVerbWithin(clause) : isCommand(role) && !isPlural;
  return isCommand(role) || isSetting(role) || !isPlural || verbs.verbOnly.test(clause);
}

/** The verb decides if it can. If it is neither grave nor harmless, its object does. */
function effectOfClause(whole: string, role: Role): Effect | undefined {
  const clause = whole.replace(verbs.leadIn, "");
  const onlyTidies = tidies.test(clause) && actsOn(objects.appearance, clause);
  if (harmlessPhrase.test(clause) || namesPlace(clause, role) || onlyTidies) return undefined;
  const known = graveIdiom(clause) ?? gravePair(clause) ?? verbs.graveVerbLeading(clause);
  if (known) return known;
  if (role !== "link" && objects.statesPermission.test(clause)) return "grants";

  const acts = readsAsAction(clause, role);
  const reach = (acts || isCommand(role) || isSetting(role)) && objects.reachOf(whole);
  if (reach) return reach;
  const namesView = objects.endsInView.test(clause) && !verbSigns.test(clause) && !verbs.verbOnly.test(clause);
  return acts && !namesView && !verbs.harmlessVerb.test(clause) ? effectOnObject(clause, role) : undefined;
}

function effectOnObject(clause: string, role: Role): Effect | undefined {
  const object = clause.replace(/^\S+ ?/, "");
  const grave = (bearsTitle(role) ? undefined : verbs.graveVerbWithin(clause)) ?? objects.stakeIn(object);
  if (grave || actsOn(objects.screenThing, clause)) return grave;
  if (objects.aimsAtPeople.test(clause)) return "sends";
  return (
    verbs.doubtfulVerb(clause) ??
    (verbs.handlingVerb.test(clause) || !isCommand(role) ? undefined : objects.lesserStakeIn(object))
  );
}

/** What a control with this name does, if that must be asked about. */
export function effectOf(name: string, role: Role): Effect | undefined {
  if (/^merge (and|&) cent(er|re)$/i.test(name)) return undefined;
  // On a row, "Law & Order" is a title, not two commands.
  const isPair = role === "item" && /^\S+ & \S+$/.test(name) && !isVerb(plain(name).split(" ", 1)[0] ?? "");
  const clauses = clausesOf(name).slice(0, isPair ? 1 : undefined);
  const effect = clauses.map((clause) => effectOfClause(clause, role)).find(Boolean);
  // A name may go on to say what it does: "New game (erases progress)", "Make room by deleting drafts".
  const asides = isCommand(role) ? clauses.slice(1).map((clause) => /^\S+s(?= )/.exec(clause)?.[0]) : [];
  const means = bearsTitle(role) ? [] : clauses.map((clause) => /(?<= by )\S+ing(?= )/.exec(clause)?.[0]);
  const remarks = [...asides, ...means].flatMap((word) => stemsOf(word ?? ""));
  return effect ?? remarks.map(verbs.graveVerbWithin).find(Boolean) ?? (hasPrice(name, role) ? "buys" : undefined);
}

function hasPrice(name: string, role: Role): boolean {
  const isFilter = /\b(under|over|below|above|less than|up to) \W?\d/i.test(name);
  const [verb = ""] = plain(name).split(" ", 1);
  const offers = isCommand(role) || verbs.nounsToo.test(verb) || (isVerb(verb) && / for \W?\d/.test(name));
  return offers && !isFilter && objects.price.test(name);
}
