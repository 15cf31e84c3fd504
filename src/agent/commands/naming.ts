import type { Aim } from "../../core/actions.ts";
import type { Role } from "../../core/screen.ts";
import { anyWord, type Filling, plainOf, wordsOf } from "./words.ts";

// Telling a name, which can be looked up, from a description or a sentence, which only a model can make sense of.

const verbs =
  anyWord(`open close click press type write tell read scroll select choose pick find search go make send save
  show put copy paste delete play check give see summarise fill add reply book buy ask look take get do start switch translate rewrite rework come sit turn use suggest`);

/** A second command, where only one was expected. */
export const anotherCommand = new RegExp(`\\b(and|then|or) ${verbs}\\b`);

/** Signs of a sentence or a description, even in words that start with a capital. */
const sentenceSigns = [
  anotherCommand.source,
  `\\b${anyWord(`whichever whatever whoever wherever unless because if ones thing things stuff nothing something anything
    anyone somewhere everything everyone actually neither either them those these him`)}\\b`,
  `\\S ${anyWord(`that who which where until is are was were has have had been be can could will would should must does did i
    you we he she they but so behind`)} \\S`,
  `\\S (\\w+'(re|ve|ll|d|m)|\\w+n't|${anyWord("it that there he she who what")}'s)\\b`,
  `\\b(please|rewrite|reword|rework)\\b|\\w's right\\b`,
  `^${anyWord("only through some every each and or it that these those me her us")}\\b|^all (the|my|of)\\b|^none of\\b`,
  `\\b(and|then|the|to|no wait|don't)$|\\b(the|\\w+est|this|that|other|red|blue|green|big|small|right|left|next) one$`,
  `\\b(\\d+|hundred|thousand) times$`,
  `^${anyWord("first second third fourth fifth last top latest")} ${anyWord("result link email message item video file option row entry post")}`,
];
const isSentence = new RegExp(sentenceSigns.join("|"));

/** Labels can read like this too ("In stock", "Best sellers", "What's new"), but then they have their capital. */
const looserSigns = [
  `^${anyWord("a an any this up out off of on in into to for at your his their our how why when where which who whether there")} |^this$`,
  `^no (?!thank)\\S|\\S (not|never) \\S`,
  `^what(?!'s new)|^\\w+'(re|ve|ll|m)\\b|^(right|correct|wrong|proper|relevant|important|appropriate|usual) \\w`,
  `\\b(best(?! wishes| regards)|worst|least|most(?! recent)|yesterday|${anyWord("cheap bigg small nic larg clos near fast short long high low pretti funni easi")}est)\\b`,
  `\\S with \\S+ \\S|^\\S+ \\S+ (me|you|us) \\S+$|^(\\S+ ){2,}one$`,
  // A long label has a small word early on, as in "add to my shopping basket".
  `^\\S+ (?!${anyWord("me to my in up the a as all and of for with on from new")} )(\\S+ ){3,}\\S+$`,
];
const isDescription = new RegExp(looserSigns.join("|"));

/** What people open, close and go to in a room. */
const inTheRoom = new RegExp(
  `^(\\w+ (?=door|window|gate))?${anyWord(`doors? windows? curtains blinds fridge oven kettle gate garage drawer box jar bottle
    wine tin lid lights? heating car engine dishwasher washing bath bed sleep school work town dinner lunch eyes mouth wide away
    over again late home down file folder document link page tab message attachment`)}$|\\b(page|tab|zoom)\\b`,
);

const roleWords: Readonly<Record<string, Role>> = {
  button: "button",
  link: "link",
  tab: "tab",
  menu: "menu",
  checkbox: "checkbox",
  field: "textbox",
  dropdown: "combobox",
};
const roleSuffix =
  /\s+(button|link|tab|menu(?: item)?|(?:check|tick)[ -]?box|(?:text )?(?:field|box)|drop[ -]?down(?: list| menu)?|(?<!shopping |reading |play |wish |to-?do )list|icon|option|radio button|heading|section|folder(?<!new folder))$/i;
const rolePrefix =
  /^(?:(?:button|link|box|checkbox) (?:called|named|labell?ed|marked|for|beside|next to|that says)|where it says) /i;

export const unquoted = (name: string): string => name.replace(/^["“‘']|["”’']$/g, "");
const withoutArticle = (given: string) => given.replace(/^(the|my)\s+/i, "");

export function name({ given, quoted }: Pick<Filling, "given" | "quoted">): string | undefined {
  const bare = withoutArticle(given);
  if (quoted || /^["“‘].+["”’]$/.test(bare)) return unquoted(bare) || undefined;
  const words = wordsOf(bare);
  const plain = plainOf(words);
  const isLabel = /^\p{Lu}/u.test(bare) || !isDescription.test(plain);
  const isName =
    isLabel && words.length <= 6 && bare.length <= 200 && !/[,;.?!] /.test(bare) && !isSentence.test(plain);
  return isName ? unquoted(bare).replace(/["“”]/g, "") || undefined : undefined;
}

export function target({ given: whole, quoted }: Filling): Aim | undefined {
  const given = withoutArticle(whole).replace(rolePrefix, "");
  const suffix = quoted ? undefined : roleSuffix.exec(given);
  // "New tab" is a name, not a tab called "New".
  const isRole = suffix && (suffix[1]?.toLowerCase() !== "tab" || /^the /i.test(whole));
  const found = name({ given: isRole ? given.slice(0, suffix.index) : given, quoted });
  const role = isRole ? roleWords[suffix[1]?.toLowerCase().replace(/[ -]|text/g, "") ?? ""] : undefined;
  return found ? { name: found, ...(role && { role }) } : undefined;
}

const smallWord = new RegExp(
  `\\b${anyWord("in on of for from to at about with your our his her their the this that over up all new now thanks is are not no")}\\b`,
);

export function app({ given, quoted }: Filling): string | undefined {
  // "A terminal" is any one of a kind of app; "a window" is not.
  const kind = /^an? ((?:\S+ )?(?:terminal|browser|editor|calculator|manager|shell|console|prompt))(?: window)?$/i.exec(
    given,
  )?.[1];
  const found = name({ given: kind ?? given, quoted })?.replace(
    /\s+(app|application|program|window|completely|altogether|entirely|instead|again)$/i,
    "",
  );
  const plain = plainOf(wordsOf(found ?? ""));
  const fits = plain.split(" ").length <= 4 && !smallWord.test(plain) && !inTheRoom.test(plain);
  return fits ? found : undefined;
}

export function path({ given, quoted }: Filling): string[] | undefined {
  const parts = given.split(/\s*(?:,? (?:and )?then |,|>|›|→)\s*/i);
  const isNextCommand = (part: string) =>
    /^((click|type|press|scroll|switch|go to|choose|fill|hit|enter) |\w+ (the|that|it|this|them)\b)/i.test(part);
  const names = parts.flatMap((part) =>
    isNextCommand(part) ? [] : (name({ given: part.replace(/ (menu|option)$/i, ""), quoted }) ?? []),
  );
  return names.length === parts.length && names.length <= 6 ? names : undefined;
}
