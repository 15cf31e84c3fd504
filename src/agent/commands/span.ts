import { type Span, textUnits } from "../../core/steps.ts";
import { ordinals } from "../placing.ts";
import { name, unquoted } from "./naming.ts";
import { compile } from "./notation.ts";
import { secondThought } from "./sentences.ts";
import { countOf, type Filling, numberOf } from "./words.ts";

const sides = {
  previous: "previous",
  last: "previous",
  preceding: "previous",
  prior: "previous",
  next: "next",
  following: "next",
} as const;

/** How the selection is spoken of. */
export const selected = `([the/my/this/that] [current] selection|[the/this/that] selected/highlighted text/bit/part/portion/word/words
  |(what's|what/whatever is|whatever's|(what|the text/part/bit/words) i've/i [have] [got/just]) selected/highlighted)`;
const isThat = compile(
  `that/this/it/them|${selected}|this/that text/bit/part|these/those words|what i [just] said/typed/wrote/dictated`,
);
const isAll = compile(
  `all/everything|it all|all of it/this/that|the lot|all [of] [the] text/words|the whole/entire/full thing/text/document/lot
  |(everything|all the text) (in here|in/on the/this document/field/box/page)`,
);

/** The stretch of text that words such as "the last two lines" stand for. */
export function span({ plain, given }: Pick<Filling, "plain" | "given">): Span | undefined {
  if (isThat.test(`${plain} `)) return "that";
  if (isAll.test(`${plain} `)) return "all";
  const reaching = lineIn(plain) ?? restIn(plain) ?? passageIn(given);
  if (reaching) return reaching;
  const shorter = plain
    .replace(
      /^(?:(?:all|the whole) of (?=the |this |line )|(?:the (?:entire|whole)|(?:everything|(?:all )?the text) [io]n) (?=line \w))/,
      "",
    )
    .replace(/^(the|this|that) (?:whole|entire|full|very) (?=last|previous|next)/, "$1 ")
    .replace(/(?<= line) (?:of|in) (?:the|this) (?:document|text|file)$/, "")
    .replace(/^(back|forward) (.+)$/, "$2 $1")
    .replace(/^(.+) back$/, "previous $1")
    .replace(/^(.+) (forward|ahead)$/, "next $1")
    .replace(/^the (\w+) i(?:'ve)? just (typed|said|wrote|written|dictated)$/, "previous $1")
    .replace(/(?<=^the last .+) i (just )?(typed|said|wrote|dictated)$/, "")
    .replace(
      /(?<=^the \w+) ((i'm|i am|the cursor is|the cursor's) (on|in)|(at|under) the cursor|with the cursor( [io]n it)?)$/,
      "",
    );
  if (shorter !== plain) return span({ plain: shorter, given: "" });
  const [, beside = "", where = ""] =
    /^(?:the )?(\w+(?: \w+s)?) (?:just )?(before|after|above|below|to the left|to the right)( (the cursor|my cursor|the caret|this one|this|that|it))?$/.exec(
      plain,
    ) ?? [];
  if (where) return span({ plain: `${/before|above|left/.test(where) ? "previous" : "next"} ${beside}`, given: "" });
  const words = /^the (?:words?|phrase) (.+)$/i.exec(given)?.[1];
  if (words)
    return /^\p{L}+$/u.test(words) || name({ given: words, quoted: false }) ? { words: unquoted(words) } : undefined;
  const [, side = "", count = "one", noun] =
    /^(?:the |this |that |(?:my|those) (?=last|previous))?(?:(previous|last|preceding|prior|next|following|current|whole|entire) )?(?:(.+) )?(\w+?)s?$/.exec(
      plain,
    ) ?? [];
  const unit = textUnits.find((each) => each === (noun === "letter" ? "character" : noun));
  const times = count === "a" ? 1 : countOf(count);
  if (!unit || !times || times > 100) return undefined;
  return { side: sides[side as keyof typeof sides] ?? (times > 1 ? "previous" : "this"), count: times, unit };
}

function lineIn(plain: string): Span | undefined {
  const [, number = "", ordinal = ""] = /^line (?:number )?(.+)$|^the (\w+) line$/.exec(plain) ?? [];
  const line =
    numberOf(number) ?? (/^\d+(st|nd|rd|th)$/.test(ordinal) ? parseInt(ordinal, 10) : ordinals.indexOf(ordinal) + 1);
  return line ? { line } : undefined;
}

const caret = "(here|this point|[the/my] cursor/caret|where i am)";
const allText = "(everything|[all] the text)";
const aUnit = "[the/this/that/my] [current] {noun}";
const restPatterns = [
  `([${allText}] [from ${caret}] [all the way|right] [back/backward/forward/up/down/through] (to/until/till|as far as) [the] [very] {edge}
  |${allText} {side} ${caret}|[all] [the] rest/remainder (?=of)|what's left (?=of)) [of/in/on ${aUnit}]`,
  `[${allText}] from [the] [very] {edge} of ${aUnit} [up/down] to ${caret}`,
  `[from ${caret}] [back/backward] (until/till|to where) ${aUnit} {edge}`,
].map((wording) => compile(wording));
const startWords = /^(start|beginning|top|before|above|starts|begins)$/;
const endWords = /^(end|bottom|after|below|ends|finishes)$/;

/** "To the end of the line", or "the rest of the line". */
function restIn(plain: string): Span | undefined {
  const found = restPatterns.map((pattern) => pattern.exec(`${plain} `)).find(Boolean);
  const { edge, side, noun = "document " } = found?.groups ?? {};
  const way = (edge ?? side ?? "end").trim();
  const upTo = startWords.test(way) ? "start" : endWords.test(way) && "end";
  const of = /^(document|doc|text|file) $/.test(noun) ? "document" : textUnits.find((unit) => unit === noun.trim());
  return found && upTo && of ? { upTo, of } : undefined;
}

const upTo =
  "(?:all the way |right )?(?:up |down |through |across |on )?(?:to(?: and including)?|until|till|as far as)";
const passages = [
  `(?:from (?!here |the cursor )|(?=\\S+ through ))(.+?),? (?:${upTo}|through) (.+)`,
  `(?:starting|beginning) (?:at|with|from) (.+?),? (?:(?:and )?(?:ending|finishing) (?:at|with|on)|${upTo}) (.+)`,
].map((source) => new RegExp(`^${source}$`, "i"));

/** What a passage is called before its ends are named. */
export const aPassage = "text/words/passage/part/bit/section/stretch/range/portion/phrase";
const passageName = new RegExp(`^(everything|(all )?the (${aPassage.replaceAll("/", "|")})( that (goes|runs))?) `, "i");

/** "From Dear to regards". */
function passageIn(given: string): Span | undefined {
  const said = given.replace(passageName, "");
  const ends = passages.flatMap((pattern) => pattern.exec(said)?.slice(1) ?? []);
  const [words, through] = ends
    .map((end) => end.replace(/^(the word|where it says) /i, ""))
    .filter((end) => /^(?!the )\S{1,60}( \S{1,60}){0,2}$/.test(end))
    .map(unquoted);
  return words && through && ends.length === 2 && !secondThought.test(given.toLowerCase())
    ? { words, through }
    : undefined;
}
