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
  slider: "slider",
  dropdown: "combobox",
  combobox: "combobox",
};
const roleSuffix =
  /\s+(button|link|tab|menu(?: item)?|(?:check|tick)[ -]?box|(?:text |input |list )?(?:field|box)|combo ?box|(?:drop|pull)[ -]?down(?: list| menu| box)?|picker|selector|slider|(?<!shopping |reading |play |wish |to-?do )list|icon|option|radio button|heading|section|file|folder(?<!new folder))$/i;
const rolePrefix =
  /^(?:(?:button|link|(?:little |check ?|tick ?|text ?)?box|field|icon|drop[ -]?down|(?:one|thing|bit|part|text|option|tab|menu|list|file|folder|section|heading)(?= that| called| named| label)) (?:called|named|titled|labell?ed|marked|for|by|beside|next to|(?:that|which) says|saying)|where it says) /i;
/** "That Save button" and "the word Save" are both Save. */
const pointer =
  /^(?:th(?:at|is) (?=.+ (?:button|link|box|checkbox)$)|the (?:word (?!count|wrap)|(?:button|link|option|heading|menu item) (?=\p{Lu})|heading (?=\p{L}+(?<!button|link|menu|field|box|list|style|one|two|three)\b)))/u;
/** What is said after a name and is no part of it. "Try again" and "Buy now" are labels. */
const aside =
  / (quickly|once more|for a (sec|second|moment))$|(?<= (button|link|box)) (now|again|too|as well)$|(?<=^(?!Me )\p{Lu}\w+) too$|(?<=^\w+) as well$|(?<=^(Next|Back|Save|OK)) again$/u;
export const withoutAside = (given: string) => given.replace(aside, "");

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

export function target({ given: said, quoted }: Filling): Aim | undefined {
  const whole = quoted ? said : withoutAside(said);
  if (!quoted && pointsOut.test(whole.replace(/^th(at|is) /, "the "))) return undefined;
  // A recogniser often hears "a" for "the". Only one thing can be meant by "a country drop down".
  const given = withoutArticle(whole.replace(/^an? (?=.+ drop[ -]?down)/i, "").replace(pointer, "")).replace(
    rolePrefix,
    "",
  );
  const suffix = quoted ? undefined : roleSuffix.exec(given);
  // "New tab" and "Choose file" are names, not a tab called "New" and a file called "Choose".
  const isRole = suffix && (!/^(tab|file|picker|selector)$/i.test(suffix[1] ?? "") || /^the /i.test(whole));
  const found = name({ given: isRole ? given.slice(0, suffix.index) : given, quoted });
  const role = isRole ? roleWords[suffix[1]?.toLowerCase().replace(/[ -]|text/g, "") ?? ""] : undefined;
  return found ? { name: found, ...(role && { role }) } : undefined;
}

const fieldName = new RegExp(
  `^(\\S+ )?${anyWord(`name surname username e-?mail address street city town postcode (zip|post|postal)_code phone telephone mobile
    subject title quantity amount description reference`)}$`,
  "i",
);

/** What forms ask for, as against "the oven" or "the alarm". */
export const soundsLikeField = (name: string): boolean => fieldName.test(name);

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
    /^((click|type|press|scroll|switch|go to|choose|pick|fill|hit|enter) |\w+ (the|that|it|this|them)\b)/i.test(part);
  const names = parts.flatMap((part) =>
    isNextCommand(part) ? [] : (name({ given: part.replace(/ (menu|option)$/i, ""), quoted }) ?? []),
  );
  return names.length === parts.length ? names : undefined;
}
