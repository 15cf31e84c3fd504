import type { Aim } from "../../core/actions.ts";
import { parseChord, spellChord } from "../../core/keys.ts";
import type { Role } from "../../core/screen.ts";
import { type Span, textUnits } from "../../core/steps.ts";
import { numberOf, plainOf, wordsOf } from "./words.ts";

/** What filled a slot of a phrasing. */
export type Filling = Readonly<{ plain: string; given: string; quoted: boolean }>;

const any = (words: string) => words.trim().split(/\s+/).join("|").replaceAll("_", " ");

const verbs =
  any(`open close click press type write tell read scroll select choose pick find search go make send save show
  put copy paste delete play check give see summarise fill add reply book buy ask look take get do start switch translate`);

/** Words that show that something is described or talked about, and not named. Only a model can work out which. */
const describes = new RegExp(
  [
    `\\b(${any(`whichever whatever whoever wherever which where unless until because if ones thing things stuff nothing something
      anything anyone somewhere cheapest biggest smallest nicest best worst yesterday actually`)})\\b`,
    `\\S (${any("that who is are was were it's i you we he she they but so with behind can't won't")}) \\S`,
    `\\b(and|then|or) (${verbs})\\b`,
    `^(${any("a an some any every each and or it this that these those them me him her us up out off of on in into to for")})\\b`,
    `\\b(\\d+|hundred|thousand) times$`,
    `^(right|correct|wrong|proper) \\w+s$`,
    `^all (the|my|of)\\b|\\b(one|and|then|the|to|no wait|don't)$`,
    `^(${any("first second third fourth fifth last top latest")}) (${any("result link email message item video file option row entry post")})`,
  ].join("|"),
);

/** What people open, close and go to in a room. */
const inTheRoom = new RegExp(
  `^(${any(`door doors window windows curtains blinds fridge oven kettle gate garage drawer box jar bottle wine tin lid lights? heating car
    engine dishwasher washing bath bed sleep school work town dinner lunch eyes mouth wide away over again late home down
    file folder document link page tab message attachment`)})$|^(front|back|kitchen|bathroom|garage) (door|window)$`,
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
  /\s+(button|link|tab|menu(?: item)?|(?:check|tick)[ -]?box|(?:text )?(?:field|box)|drop[ -]?down(?: list| menu)?|list|icon|option|radio button)$/i;

const unquoted = (name: string) => name.replace(/^["“‘']|["”’']$/g, "");
const withoutArticle = (given: string) => given.replace(/^(the|my)\s+/i, "");

function name({ given, quoted }: Filling): string | undefined {
  const bare = withoutArticle(given);
  if (quoted || /^["“‘].+["”’]$/.test(bare)) return unquoted(bare);
  const words = wordsOf(bare);
  // Where a label starts with a small word, as in "Add to basket" or "In stock", it is written with a capital.
  const plain = plainOf(words).replace(/^\p{Lu}/u.test(bare) ? /^(a|in|on|to|for|up|out|this|any) / : /^$/, "x ");
  return words.length > 6 || /[,;.?!] /.test(bare) || describes.test(plain)
    ? undefined
    : unquoted(bare).replace(/["“”]/g, "");
}

function target(filling: Filling): Aim | undefined {
  const given = withoutArticle(filling.given).replace(
    /^(?:button|link|box|checkbox) (?:called|named|labell?ed|for|that says) /i,
    "",
  );
  const suffix = filling.quoted ? undefined : roleSuffix.exec(given);
  // "New tab" is a name, not a tab called "New".
  const isRole = suffix && (suffix[1]?.toLowerCase() !== "tab" || /^the /i.test(filling.given));
  const found = name({ ...filling, given: isRole ? given.slice(0, suffix.index) : given });
  const role = isRole ? roleWords[suffix[1]?.toLowerCase().replace(/[ -]|text/g, "") ?? ""] : undefined;
  return found ? { name: found, ...(role && { role }) } : undefined;
}

function app(filling: Filling): string | undefined {
  const given = filling.given.replace(/^an? (?=\S+( \S+)?$)(?!new|can|bottle)/i, "");
  const found = name({ ...filling, given })?.replace(/\s+(app|application|program|window)$/i, "");
  const plain = plainOf(wordsOf(found ?? ""));
  const isPhrase =
    /\b(in|on|of|for|from|to|at|about|your|our|his|her|their|the|all|new|now|thanks|is|are|not|no)\b/.test(plain);
  const isKind =
    /^an? /i.test(filling.given) && !/(terminal|browser|editor|calculator|manager|shell|console|prompt)$/.test(plain);
  return found && plain.split(" ").length <= 4 && !isPhrase && !isKind && !inTheRoom.test(plain) ? found : undefined;
}

function path({ given, quoted }: Filling): string[] | undefined {
  const parts = given.split(/\s*(?:,? (?:and )?then |,|>|›|→)\s*/i);
  const isNextCommand = (part: string) => /^(click|type|press|scroll|switch|go to|choose|fill|hit|enter) /i.test(part);
  const names = parts.flatMap((part) => (isNextCommand(part) ? [] : (name({ plain: "", given: part, quoted }) ?? [])));
  return names.length === parts.length && names.length <= 6 ? names : undefined;
}

function keys({ plain, given }: Filling): string | undefined {
  const spoken = plain
    .replace(/^the |(?<=.) keys?$|\b(?:letter|number|and press|and|with) /g, "")
    .replace(/ plus (?=.)/g, " ")
    .replace(/\b[a-z]{3,6}\b/g, (word) => String(numberOf(word) ?? word));
  const chord = parseChord(given) ?? parseChord(spoken);
  return chord && spellChord(chord);
}

function address({ given }: Filling): string | undefined {
  const joined = given
    .replace(/\s*\b(?:dot)\b\s*|\.\s+(?=(?:com|org|net|gov|edu|io|co|uk)\b)/gi, ".")
    .replace(/\s+(?:forward )?slash\s+/gi, "/")
    .replace(/\s+(?:dash|hyphen)\s+/gi, "-");
  return /^(?:[a-z][a-z\d+.-]*:\S+|[^\s./]+(?:\.[^\s./]+)+(?:\/\S*)?|localhost\S*)$/i.test(joined) ? joined : undefined;
}

const sides = {
  previous: "previous",
  last: "previous",
  preceding: "previous",
  next: "next",
  following: "next",
} as const;

function span({ plain, given }: Filling): Span | undefined {
  if (/^(that|this|it|(the )?(selection|selected text|highlighted text)|what i (just )?(said|typed))$/.test(plain))
    return "that";
  if (
    /^(all|everything|it all|all of it|all (of )?(the )?text|the (whole|entire) (thing|text|document|lot))$/.test(plain)
  )
    return "all";
  const words = /^the (?:words?|phrase) (.+)$/i.exec(given)?.[1];
  if (words) return { words: unquoted(words) };
  const [, side = "", count = "one", noun] =
    /^(?:the |this |that )?(?:(previous|last|preceding|next|following|current|whole|entire) )?(?:(.+) )?(\w+?)s?$/.exec(
      plain,
    ) ?? [];
  const unit = textUnits.find((each) => each === (noun === "letter" ? "character" : noun));
  const times = count === "a" ? 1 : numberOf(count);
  if (!unit || !times || times > 100) return undefined;
  return { side: sides[side as keyof typeof sides] ?? (times > 1 ? "previous" : "this"), count: times, unit };
}

const alphabet =
  `alpha,alfa,ay bravo,bee,be charlie,see,sea delta,dee echo foxtrot,ef golf,gee hotel,aitch india,eye juliet,jay kilo,kay
  lima,el mike,em november,en oscar,oh papa,pea quebec,queue,cue romeo,are sierra,ess tango,tea,tee uniform,you victor,vee whiskey
  xray,ex yankee,why zulu,zed,zee`.split(/\s+/);
const letterByName = new Map(
  alphabet.flatMap((names, at) => names.split(",").map((each) => [each, String.fromCharCode(97 + at)] as const)),
);

function letters({ plain }: Filling): string | undefined {
  const spelt = [...plain.replaceAll(".", " ").matchAll(/(capital |uppercase )?(\S+)/g)].map(
    ([, capital, word = ""]) => {
      const letter =
        word === "space" ? " " : word.length === 1 ? word : (letterByName.get(word) ?? numberOf(word)?.toString());
      return capital ? letter?.toUpperCase() : letter;
    },
  );
  // A recogniser often joins the letters by itself.
  if (spelt.includes(undefined)) return /^[a-z\d]+$/.test(plain) && !describes.test(plain) ? plain : undefined;
  return spelt.join("");
}

const writings =
  any(`reply response answer email e_mail mail message letter note comment summary paragraph poem story essay apology
  list review description translation caption title post tweet report bio joke haiku draft lines sentences? version explanation
  greeting invitation thank_you introduction outline speech recipe cover_letter`);

/** A request to make up text, as against the text itself. */
const composes = new RegExp(
  `^(?:up )?(?:me |us |him |her |them )?(?:an?|some|another|a few|a couple of|\\d+|two|three)(?: \\S+){0,3} (?:${writings})\\b` +
    `|^(?:up )?(?:the|my)(?: \\S+){0,3} (?:${writings}) (?:of|to|for|about|saying)\\b` +
    `|^(?:something|anything|whatever|what (?:you|i)|nothing)\\b|^up (?:my|the|these|this|those|our)\\b|^back (?:to|and|saying)\\b` +
    `|^(?:my|her|his|their|today's) (?:\\S+ )?(?:address|name|number|date|signature|password)$|^(?:one|two|1|2) diabetes\\b`,
);

/** Each kind of slot: how many words it takes at most, and what they mean. `undefined` means that they do not fit. */
export const slots = {
  app: [5, app],
  target: [10, target],
  to: [10, target],
  name: [7, name],
  path: [20, path],
  keys: [8, keys],
  address: [30, address],
  span: [10, span],
  letters: [100, letters],
  number: [7, ({ plain }: Filling) => numberOf(plain)],
  /** Short words to look for. */
  words: [
    6,
    (filling: Filling) =>
      /^the (?!words? )|^my /i.test(filling.given)
        ? undefined
        : name({ ...filling, given: filling.given.replace(/^the words? /i, "") }),
  ],
  /** Text that ends where the next command starts. */
  text: [60, ({ plain, given }: Filling) => (composes.test(plain) ? undefined : given)],
  query: [
    20,
    ({ plain, given }: Filling) => (new RegExp(`\\b(and|then) (${verbs})\\b`).test(plain) ? undefined : given),
  ],
  /** All the rest of the request, exactly as given. */
  rest: [200, ({ plain, given, quoted }: Filling) => (!quoted && composes.test(plain) ? undefined : given)],
} as const;

export type SlotName = keyof typeof slots;
export type SlotValues = { readonly [Name in SlotName]: NonNullable<ReturnType<(typeof slots)[Name][1]>> };
