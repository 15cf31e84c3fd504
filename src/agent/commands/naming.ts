import type { Aim } from "../../core/actions.ts";
import type { Role } from "../../core/screen.ts";
import { isDescription, isSentence, pointsOut, secondThought } from "./sentences.ts";
import { anyWord, type Filling, plainOf, wordsOf } from "./words.ts";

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
  /^(?:(?:button|link|box|checkbox|one(?= that| called)) (?:called|named|labell?ed|marked|for|beside|next to|that says|saying)|where it says) /i;

export const unquoted = (name: string): string => name.replace(/^["“‘']|["”’']$/g, "");
export const withoutArticle = (given: string) => given.replace(/^(the|my)\s+/i, "");

/** A label may end as no other name does: "Accept and send", "Delete for everyone". */
const labelEnding = /(?<=^\S+) and (send|book|buy|email|add|delete|start|reply)$| (for|with|to) everyone$/;

export function name({ given, quoted }: Pick<Filling, "given" | "quoted">): string | undefined {
  const bare = withoutArticle(given);
  if (quoted || /^["“‘].+["”’]$/.test(bare)) return unquoted(bare) || undefined;
  const words = wordsOf(bare);
  const hasCapital = /^\p{Lu}/u.test(bare);
  const plain = hasCapital ? plainOf(words).replace(labelEnding, "") : plainOf(words);
  const isLabel = hasCapital || !isDescription(plain);
  const isName =
    isLabel && words.length <= 6 && bare.length <= 200 && !/[,;.?!] /.test(bare) && !isSentence.test(plain);
  return isName ? unquoted(bare).replace(/["“”]/g, "") || undefined : undefined;
}

export function target({ given: whole, quoted }: Filling): Aim | undefined {
  if (!quoted && pointsOut.test(whole)) return undefined;
  // A recogniser often hears "a" for "the". Only one thing can be meant by "a country drop down".
  const given = withoutArticle(whole.replace(/^an? (?=.+ drop[ -]?down)/i, "")).replace(rolePrefix, "");
  const suffix = quoted ? undefined : roleSuffix.exec(given);
  // "New tab" is a name, not a tab called "New".
  const isRole = suffix && (suffix[1]?.toLowerCase() !== "tab" || /^the /i.test(whole));
  const found = name({ given: isRole ? given.slice(0, suffix.index) : given, quoted });
  const role = isRole ? roleWords[suffix[1]?.toLowerCase().replace(/[ -]|text/g, "") ?? ""] : undefined;
  return found ? { name: found, ...(role && { role }) } : undefined;
}

/** A path starts with a capital or with one of these, unlike "go to sleep, love". */
const menuName = new RegExp(
  `^(the )?(\\p{Lu}|\\S+ menu\\b|${anyWord(`file edit view insert format tools help window data table options settings
    go bookmarks history search document image layer filters select run project page slide sheet styles media
    playback`)}\\b)`,
  "u",
);

export function path({ plain, given, quoted }: Filling): string[] | undefined {
  if (!quoted && (!menuName.test(given) || secondThought.test(plain))) return undefined;
  const parts = given.split(/\s*(?:,? (?:and )?then |,|>|›|→)\s*/i);
  if (parts.length > 6) return undefined;
  const isNextCommand = (part: string) =>
    /^((click|type|press|scroll|switch|go to|choose|fill|hit|enter) |\w+ (the|that|it|this|them)\b)/i.test(part);
  const names = parts.flatMap((part) =>
    isNextCommand(part) ? [] : (name({ given: part.replace(/ (menu|option)$/i, ""), quoted }) ?? []),
  );
  return names.length === parts.length ? names : undefined;
}
