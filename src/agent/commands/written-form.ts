import { anyWord, numberOf } from "./words.ts";

// The recogniser spells out what people write with digits and signs.

const unit = anyWord("one two three four five six seven eight nine");
const teen = anyWord("ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen");
const ten = anyWord("twenty thirty forty fifty sixty seventy eighty ninety");
const below100 = `(?:${ten}(?:[ -]${unit})?|${teen}|${unit})\\b`;
const below1000 = `(?:${below100} hundred(?: (?:and )?${below100})?|${below100})`;
const number = `(?:${below100} thousand(?:,? (?:and )?${below1000})?|${below1000}|zero)\\b`;
const numbers = new RegExp(`(?<![\\w-])${number}(?:[ -]${number})*(?![\\w-])`, "gi");

const name = "[\\w-]{1,63}(?: dot [\\w-]{1,63}|\\.[\\w-]{1,63}){0,3}";
const ending = `(?: dot |\\.)${anyWord("com org net edu gov io co uk")}\\b(?: dot uk\\b)?`;
const site = new RegExp(`\\b${name}${ending}`, "gi");
const mailbox = new RegExp(`^${name} at ${name}${ending}$`, "i");

const joinedUp = (address: string) => address.replace(/ dot /gi, ".").replace(/ at /i, "@").toLowerCase();

/** "Nineteen ninety-five" is a year, and "five five five one" a code. "Nine thirty" may be a time, and is left. */
function digitsOf(words: string, alone: boolean): string {
  const parts = [...words.matchAll(new RegExp(number, "gi"))].map(([part]) =>
    numberOf(part.toLowerCase().replaceAll("-", " ").replace(",", "")),
  );
  const [first = 0, second] = parts;
  const isSingle = parts.length === 1 && (alone || /[ -]/.test(words));
  const isYear = parts.length === 2 && (first === 19 || first === 20) && String(second).length === 2;
  const isCode = parts.length >= (alone ? 2 : 3) && parts.every((part) => String(part).length === 1);
  return isSingle || isYear || isCode ? parts.join("") : words;
}

/**
 * Spoken text with its addresses joined up, and its numbers of several words in digits. Text that stands `alone`, as a
 * field's does, may also be a mail address or a small number.
 */
export function inWrittenForm(text: string, { alone }: Readonly<{ alone: boolean }>): string {
  if (alone && mailbox.test(text)) return joinedUp(text);
  return text
    .replace(site, (address) => (/ dot /i.test(address) && !/^(an?|the) /i.test(address) ? joinedUp(address) : address))
    .replace(numbers, (words) => digitsOf(words, alone && words === text));
}
