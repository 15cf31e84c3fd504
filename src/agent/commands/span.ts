import { type Span, textUnits } from "../../core/steps.ts";
import { ordinals } from "../placing.ts";
import { name, unquoted } from "./naming.ts";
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

/** The stretch of text that words such as "the last two lines" stand for. */
export function span({ plain, given }: Filling): Span | undefined {
  if (
    /^(that|this|it|(the )?(selection|selected text|highlighted text)|what i (just )?(said|typed|wrote|dictated)|(this|that) (text|bit|part)|the (selected|highlighted) (bit|part|words)|them|what('s| i've) (selected|highlighted))$/.test(
      plain,
    )
  )
    return "that";
  if (
    /^(all|everything|it all|all of (it|this|that)|the lot|all (of )?(the )?(text|words)|the (whole|entire|full) (thing|text|document|lot)|(everything|all the text) (in here|[io]n (the|this) (document|field|box|page)))$/.test(
      plain,
    )
  )
    return "all";
  const reaching = lineIn(plain) ?? restIn(plain) ?? passageIn(given);
  if (reaching) return reaching;
  const shorter = plain
    .replace(/^(back|forward) (.+)$/, "$2 $1")
    .replace(/^(.+) back$/, "previous $1")
    .replace(/^(.+) (forward|ahead)$/, "next $1")
    .replace(/^the (\w+) i just (typed|said|wrote|dictated)$/, "previous $1")
    .replace(/(?<=^the last .+) i (just )?(typed|said|wrote|dictated)$|(?<=^the \w+) i'm (on|in)$/, "");
  if (shorter !== plain) return span({ plain: shorter, given: "", quoted: false });
  const [, beside = "", where = ""] =
    /^(?:the )?(\w+(?: \w+s)?) (before|after|above|below|to the left|to the right)( (the cursor|the caret|this one|this|that|it))?$/.exec(
      plain,
    ) ?? [];
  if (where)
    return span({
      plain: `${/before|above|left/.test(where) ? "previous" : "next"} ${beside}`,
      given: "",
      quoted: false,
    });
  const words = /^the (?:words?|phrase) (.+)$/i.exec(given)?.[1];
  if (words)
    return /^\p{L}+$/u.test(words) || name({ given: words, quoted: false }) ? { words: unquoted(words) } : undefined;
  const [, side = "", count = "one", noun] =
    /^(?:the |this |that |(?:my|those|the whole) (?=last))?(?:(previous|last|preceding|prior|next|following|current|whole|entire) )?(?:(.+) )?(\w+?)s?$/.exec(
      plain,
    ) ?? [];
  const unit = textUnits.find((each) => each === (noun === "letter" ? "character" : noun));
  const times = count === "a" ? 1 : countOf(count);
  if (!unit || !times || times > 100) return undefined;
  return { side: sides[side as keyof typeof sides] ?? (times > 1 ? "previous" : "this"), count: times, unit };
}

function lineIn(plain: string): Span | undefined {
  const [, number = "", ordinal = ""] = /^line (?:number )?(.+)$|^the (\w+) line$/.exec(plain) ?? [];
  const line = numberOf(number) ?? ordinals.indexOf(ordinal) + 1;
  return line ? { line } : undefined;
}

const toEdge =
  "(?:everything )?(?:from here )?(?:all the way )?(?:back |up |down )?(?:to|until) (?:the )?(start|beginning|top|end|bottom)";
const restPattern = new RegExp(
  `^(?:${toEdge}|everything (before|after) the (?:cursor|caret)|the (?:rest|remainder)(?= of))(?: (?:of|[io]n) (?:the |this )?(\\w+))?$`,
);

/** "To the end of the line", or "the rest of the line". */
function restIn(plain: string): Span | undefined {
  const [whole, edge, side, noun = "document"] = restPattern.exec(plain) ?? [];
  const of = noun === "document" || noun === "text" ? "document" : textUnits.find((unit) => unit === noun);
  return whole && of
    ? { upTo: /start|beginning|top|before/.test(edge ?? side ?? "") ? "start" : "end", of }
    : undefined;
}

/** "From Dear to regards". */
function passageIn(given: string): Span | undefined {
  const ends =
    /^(?:everything |the text )?(?:from (?!here )|(?=\S+ through ))(.+?),? (?:up to|through to|to|through) (.+)$/i
      .exec(given)
      ?.slice(1);
  const [words, through] = ends?.filter((end) => /^\S{1,60}( \S{1,60}){0,2}$/.test(end)).map(unquoted) ?? [];
  return words && through && !secondThought.test(given.toLowerCase()) ? { words, through } : undefined;
}
