const currencies: Readonly<Record<string, readonly [one: string, many: string]>> = {
  $: ["dollar", "dollars"],
  "£": ["pound", "pounds"],
  "€": ["euro", "euros"],
};
const sizes: Readonly<Record<string, string>> = { K: "kilo", M: "mega", G: "giga", T: "tera" };
const titles: Readonly<Record<string, string>> = { Mr: "Mister", Mrs: "Missus", Ms: "Miz", Dr: "Doctor" };
const months = new Intl.DateTimeFormat("en", { month: "long", timeZone: "UTC" });
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const ordinalEndings: Readonly<Record<string, string>> = { one: "st", two: "nd", few: "rd" };

const inPairs = (first: string, second: string, round: string) =>
  `${Number(first)} ${second === "00" ? round : second.replace(/^0/, "oh ")}`.trim();

const yearOf = (year: string) => (/^200/.test(year) ? year : inPairs(year.slice(0, 2), year.slice(2), "hundred"));

function dateOf(date: string, year: string, month: string, day: string): string {
  if (Number.isNaN(Date.parse(date))) return date;
  const ending = ordinalEndings[ordinals.select(Number(day))] ?? "th";
  return `${months.format(Date.UTC(2000, Number(month) - 1))} ${Number(day)}${ending}, ${yearOf(year)}`;
}

function priceOf(_: string, sign: string, amount: string, cents = "", scale = ""): string {
  const unit = currencies[sign]?.[amount === "1" && !scale ? 0 : 1];
  if (scale || cents.length !== 3) return `${amount}${cents}${scale} ${unit}`;
  return `${amount} ${unit}${cents === ".00" ? "" : ` ${Number(cents.slice(1))}`}`;
}

/** What the phonemizer would read badly, and how a person would say it. In order. */
const readings: readonly (readonly [RegExp, (...parts: string[]) => string])[] = [
  // An address without its scheme, and without what only a machine needs.
  [/\bhttps?:\/\/(?:www\.)?([^\s?#]*[^\s?#/.,;:)])\/?(?:[?#]\S*[^\s.,;:)])?/g, (_, address = "") => address],
  [/\b(\d{4})-(\d\d)-(\d\d)\b/g, dateOf],
  [
    /\b([01]?\d|2[0-3]):([0-5]\d)(?!:?\d)(\s?[ap]m\b)?/gi,
    (_, h = "", m = "", half = "") =>
      inPairs(h, m, half ? "" : Number(h) > 12 ? "hundred" : "o'clock") + half.replace(/\s?([ap])m/i, " $1m"),
  ],
  [/([$£€])(\d+(?:,\d{3})*)(\.\d+)?( (?:thousand|million|billion))?/g, priceOf],
  [
    /\b(in|since|of|by|from|until) (1[5-9]\d\d|20\d\d)\b(?![.,]\d)/gi,
    (_, word, year = "") => `${word} ${yearOf(year)}`,
  ],
  [/(?<=\d) ?([KMGT])i?B\b/g, (_, size = "") => ` ${sizes[size]}bytes`],
  // Telephone numbers and codes, digit by digit.
  [
    /(?<![\d.,])(?:\d{3}-\d{3,4}(?:-\d{4})?|0\d{3,}|\d{8,})\b/g,
    (code) => code.replace(/\d/g, "$& ").replaceAll(" -", ", ").trim(),
  ],
  [/\b(Mrs?|Ms|Dr)\.(?= [A-Z])/g, (_, title = "") => titles[title] ?? title],
  [/\b(Ctrl|Cmd|Alt|Shift)\+/gi, (_, key = "") => `${/^cmd$/i.test(key) ? "Command" : key} `],
  [/\besc\b/gi, () => "Escape"],
  // Markdown, and the underscores in file names.
  [/[*`_]+|^#+ |^\s*[-•] /gm, () => " "],
];

/** A text as it should be read aloud. */
export const readable = (text: string): string =>
  readings.reduce((reading, [pattern, say]) => reading.replace(pattern, say), text);
