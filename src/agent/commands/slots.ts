import { parseChord, spellChord } from "../../core/keys.ts";
import { app } from "./app-names.ts";
import { asksToCompose } from "./composing.ts";
import { name, path, target } from "./naming.ts";
import { anotherCommand, secondThought } from "./sentences.ts";
import { span } from "./span.ts";
import { anyWord, countOf, type Filling, numberOf, numberWord, plainOf, wordsOf } from "./words.ts";

function keys({ plain, given }: Filling): string | undefined {
  const spoken = plain
    .replace(
      /^(the )?(keyboard )?(shortcut|keys?) | (shortcut|combination|combo|all together|at once)$| on (the|my) keyboard$/g,
      "",
    )
    .replace(/(?<=\b(?:enter|escape|backspace|tab|space|arrow|esc)) button$/, "")
    .replace(/^(.+) (?:while holding(?: down)? (.+)|with (.+) held(?: down)?)$/, "$2$3 $1")
    .replace(
      /\bthe |(?<=.) keys?\b| together$| at the same time$|\b(?:letter|number|and (?:press|hit|tap|push)|and|with) /g,
      "",
    )
    .replace(/ plus (?=.)/g, " ")
    .replace(/ then (?:press|hit|tap) /, " ")
    .replace(/\bfunction /, "f ")
    .replace(/\bcursor /, "")
    .replace(/(?<=\b(?:control|ctrl|alt|shift|command) )\w+$/, (word) => letterByName.get(word) ?? word)
    .replace(/\b[a-z]{3,6}\b/g, (word) => String(numberOf(word) ?? word));
  const chord = parseChord(given) ?? parseChord(spoken);
  return chord && spellChord(chord);
}

function address({ given }: Filling): string | undefined {
  const joined = given
    .replace(/^w w w\b/i, "www")
    .replace(/\s*\b(?:dot)\b\s*|\.\s+(?=(?:com|org|net|gov|edu|io|co|uk)\b)/gi, ".")
    .replace(/\s+(?:forward )?slash\s+/gi, "/")
    .replace(/\s+(?:dash|hyphen)\s+/gi, "-");
  return /^(?:[a-z][a-z\d+.-]*:\S+|[^\s./]+(?:\.[^\s./]+)+(?:\/\S*)?|localhost\S*)$/i.test(joined) ? joined : undefined;
}

const alphabet =
  `alpha,alfa,ay bravo,bee,be charlie,see,sea delta,dee echo foxtrot,ef golf,gee hotel,aitch india,eye juliet,jay kilo,kay
  lima,el mike,em november,en oscar,oh papa,pea,pee quebec,queue,cue romeo,are sierra,ess tango,tea,tee uniform,you victor,vee whiskey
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
  if (spelt.includes(undefined))
    return /^[a-z\d]+$/.test(plain) && name({ given: plain, quoted: false }) ? plain : undefined;
  return spelt.join("");
}

function menuPath(filling: Filling): string[] | undefined {
  // "Select all, then copy" is two commands.
  const [first = ""] = filling.given.split(/,| (?:and )?then /);
  return span({ given: first, plain: plainOf(wordsOf(first)) }) ? undefined : path(filling);
}

const mention = /^(the (words?|text|phrase)|where it says) /i;

/** Short words to look for. "The kettle" is a thing in the room; "the word kettle" is not. */
const words = ({ given, quoted }: Filling) =>
  /^(the|my) /i.test(given) && !mention.test(given) ? undefined : name({ given: given.replace(mention, ""), quoted });

const text = ({ plain, given, quoted }: Filling) => (quoted || !asksToCompose(plain) ? given : undefined);

const shortText = (filling: Filling) =>
  filling.quoted || !secondThought.test(filling.plain)
    ? text(filling)?.replace(/^the (words?|phrase) (?=.)/i, "")
    : undefined;

/** What is to be searched for is not said, or not wanted yet, or the words are talk. */
const noQuery = new RegExp(
  [
    `^${anyWord("it that this them those these him her one")}( ${anyWord("for_me up again too instead")})?$`,
    `^${anyWord("whatever something what_(i|you|we|s?he|they)")} `,
    "^(there|it|that)'s |^my \\S+ (under|behind|in) | (continues|goes on|never ends|later)$",
  ].join("|"),
);

const query = ({ plain, given }: Filling) =>
  anotherCommand.test(plain) ||
  (secondThought.test(plain) && !/^(how|what|why|when|where|who) /.test(plain)) ||
  noQuery.test(plain)
    ? undefined
    : given;

/** Each kind of slot: how many words it takes at most, and what they mean. `undefined` means that they do not fit. */
export const slots = {
  app: [5, app],
  target: [10, target],
  to: [10, target],
  name: [7, name],
  path: [20, menuPath],
  keys: [8, keys],
  address: [30, address],
  span: [14, span],
  letters: [100, letters],
  number: [7, ({ plain }: Filling) => (plain.startsWith("a couple") ? countOf(plain) : numberOf(plain))],
  words: [6, words],
  /** Text that ends where the next command starts. */
  text: [60, shortText],
  /** The second of two texts. */
  more: [60, shortText],
  query: [20, query],
  /** All the rest of the request, exactly as given. */
  rest: [200, text],
} as const;

export type SlotName = keyof typeof slots;
export type SlotValues = { readonly [Name in SlotName]: NonNullable<ReturnType<(typeof slots)[Name][1]>> };

/** Only the first fit of a wording is read, so a number must not take the words around it. */
export const patternOf = (slot: SlotName): string =>
  `(?:${slot === "number" ? numberWord : "\\S+"} ){1,${slots[slot][0]}}?`;
