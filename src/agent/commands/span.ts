import { type Span, textUnits } from "../../core/steps.ts";
import { name, unquoted } from "./naming.ts";
import { countOf, type Filling } from "./words.ts";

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
    /^(that|this|it|(the )?(selection|selected text|highlighted text)|what i (just )?(said|typed|wrote|dictated)|(this|that) (text|bit|part)|the (selected|highlighted) (bit|part|words)|them|what's (selected|highlighted))$/.test(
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
  const shorter = plain
    .replace(/^(back|forward) (.+)$/, "$2 $1")
    .replace(/^(.+) back$/, "previous $1")
    .replace(/^(.+) (forward|ahead)$/, "next $1")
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
  if (words) return name({ given: words, quoted: false }) ? { words: unquoted(words) } : undefined;
  const [, side = "", count = "one", noun] =
    /^(?:the |this |that |(?:my|those|the whole) (?=last))?(?:(previous|last|preceding|prior|next|following|current|whole|entire) )?(?:(.+) )?(\w+?)s?$/.exec(
      plain,
    ) ?? [];
  const unit = textUnits.find((each) => each === (noun === "letter" ? "character" : noun));
  const times = count === "a" ? 1 : countOf(count);
  if (!unit || !times || times > 100) return undefined;
  return { side: sides[side as keyof typeof sides] ?? (times > 1 ? "previous" : "this"), count: times, unit };
}
