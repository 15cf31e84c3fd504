import type { FieldText, TextRange } from "../../core/screen.ts";
import type { Span, TextUnit } from "../../core/steps.ts";
import { inWrittenForm } from "../commands/written-form.ts";
import { withoutTypography } from "../prose.ts";

/** No span is looked for further from the caret than this. */
const reach = 20_000;

const unitPatterns: Record<Exclude<TextUnit, "character">, RegExp> = {
  word: /[\p{L}\p{N}\p{M}]+(?:['’-][\p{L}\p{N}\p{M}]+)*/gu,
  sentence: /\S(?:[^.!?\n]|[.!?]+(?=[^\s.!?"”')]))*(?:[.!?]+["”')]*)?/gu,
  line: /[^\n]+/g,
  paragraph: /[^\n]+(?:\n[^\n]+)*/g,
};

function rangesOf(unit: TextUnit, text: string, caret: number): TextRange[] {
  const distance = unit === "character" ? 2000 : reach;
  const from = Math.max(0, caret - distance);
  const near = text.slice(from, caret + distance);
  const found =
    unit === "character"
      ? [...new Intl.Segmenter().segment(near)].map(({ segment, index }) => [index, segment] as const)
      : [...near.matchAll(unitPatterns[unit])].map(({ 0: match, index }) => [index, match] as const);
  return found.map(([index, match]) => ({ start: from + index, end: from + index + match.length }));
}

/** Speech does not tell commas, hyphens and apostrophes from spaces. Any other sign must be there. */
const gap = "[\\s,'’-]{1,3}";
const innerGaps = new RegExp(`(?<=\\p{L})${gap}(?=\\p{L})`, "gu");

const literally = (words: string) => words.trim().split(/\s+/).map(RegExp.escape).join("\\s+");
const asItSounds = (words: string) => words.trim().split(innerGaps).map(RegExp.escape).join(gap);

/** Each place with these whole words. */
function placesOf(words: string, text: string): TextRange[] {
  const inDigits = inWrittenForm(words, { alone: true });
  const isMark = /^\p{P}$/u.test(words);
  for (const pattern of [literally(words), asItSounds(words), asItSounds(inDigits)]) {
    const whole = isMark ? pattern : `(?<![\\p{L}\\p{N}])${pattern}(?![\\p{L}\\p{N}])`;
    const found = [...text.matchAll(new RegExp(whole, "giu"))];
    if (found.length > 0) return found.map(({ 0: match, index }) => ({ start: index, end: index + match.length }));
  }
  return [];
}

/** The place with these words that is nearest before the caret, else the first after it. */
function nearest(words: string, through: string | undefined, { text, selection }: FieldText): TextRange | undefined {
  const ends = through === undefined ? undefined : placesOf(through, text);
  const lastEnd = ends ? (ends.at(-1)?.start ?? 0) : Infinity;
  const places = placesOf(words, text).filter(({ end }) => end <= lastEnd);
  const place = places.findLast(({ start }) => start < selection.end) ?? places[0];
  return place && { start: place.start, end: (ends?.find(({ start }) => start >= place.end) ?? place).end };
}

function lineOf(text: string, number: number): TextRange | undefined {
  const lines = text.split("\n", number);
  const end = lines.join("\n").length;
  return lines.length === number ? { start: end - (lines.at(-1)?.length ?? 0), end } : undefined;
}

/** Where a span is in a field's text, if it is there. */
export function locateSpan(span: Span, field: FieldText, lastTyped: string | undefined): TextRange | undefined {
  const { text, selection } = field;
  if (span === "all") return { start: 0, end: text.length };
  if (span === "that") {
    if (selection.end > selection.start) return selection;
    const isJustTyped = lastTyped && withoutTypography(text).endsWith(withoutTypography(lastTyped), selection.start);
    return isJustTyped ? { start: selection.start - lastTyped.length, end: selection.start } : undefined;
  }
  if ("words" in span) return nearest(span.words, span.through, field);
  if ("line" in span) return lineOf(text, span.line);
  if ("upTo" in span) {
    const whole = locateSpan(
      span.of === "document" ? "all" : { side: "this", count: 1, unit: span.of },
      field,
      undefined,
    );
    const { start, end } = whole ?? selection;
    return span.upTo === "start" ? { start, end: selection.end } : { start: selection.start, end };
  }

  const { side, count, unit } = span;
  const ranges = rangesOf(unit, text, selection.start);
  // At the end of a line, "the last line" is that line; in the middle of one, it is the line before.
  const isPartly = unit === "word" || unit === "character";
  const chosen = {
    previous: () =>
      ranges.filter(({ start, end }) => (isPartly ? start < selection.start : end <= selection.start)).slice(-count),
    next: () => ranges.filter(({ start }) => start >= selection.end).slice(0, count),
    this: () => ranges.filter(({ start, end }) => start <= selection.start && selection.start <= end).slice(-1),
  }[side]();
  const [first, last] = [chosen[0], chosen.at(-1)];
  return first && last && { start: first.start, end: last.end };
}
