import type { Span } from "../../../core/steps.ts";
import type { Phrasing } from "../phrasing.ts";
import { shortcut } from "./keyboard.ts";

const caret = "[the/my] (cursor/caret|insertion point)";
const move = `(go/move/jump/skip/hop/head/step/advance/navigate/nip/get|take/bring/get/put me|[move/put/take/send/place/bring/position/set/shift/advance/jump/nudge/pop/get|i want/need] ${caret})`;
const onwards = "[straight/right] [back/on/up/down/over/ahead/forward/along/across]";
const goTo = `[(${move} ${onwards}|back/on/over) to/at] [the] [very]`;
const document = "[the/this] document/doc/text/file/field";
const units = "word/sentence/paragraph";

const caretAt = (end: "start" | "end", span: Span) =>
  ({ kind: "edit", change: end === "end" ? "go-after" : "go-before", span }) as const;

export const caretMoves: readonly Phrasing[] = [
  ...(["before", "after"] as const).map(
    (side): Phrasing => ({
      does: `Puts the caret ${side} those words`,
      examples: [`go ${side} kettle`],
      wordings: [`(go/move/insert|move/put/place the/my cursor/caret) [just/right] ${side} {words}`],
      means: ({ words }) => ({ kind: "edit", change: `go-${side}`, span: { words } }),
    }),
  ),
  ...(["start", "end"] as const).map((end): Phrasing => {
    const [edge, side, verb] =
      end === "end"
        ? ["(end/bottom|tail end)", "after/behind/past", "ends/finishes"]
        : ["start/starting/beginning/top/front", "(before|in front of)", "starts/begins"];
    return {
      does: "Goes to the start or the end of a word, a sentence or a paragraph",
      examples: end === "end" ? ["go to the end of the paragraph"] : [],
      wordings: [
        `${goTo} ${edge} of (?!${document}$|[the/this] [current] line$) {span}`,
        `${move} [just/right] ${side} (?=(this|the current/next/previous/last [*]) ${units}/words$) {span}`,
        ...(end === "end"
          ? ["jump/skip/move/hop over/past (?=the next) {span}"]
          : ["go/move/jump/skip back over (?=the last/previous) {span}"]),
        `${move} ${onwards} [to] where {span} ${verb}`,
        `${goTo} (?=${units} ${edge}$) {span} ${edge}`,
      ],
      means: ({ span }) => caretAt(end, span),
    };
  }),
  {
    does: "Goes to the start of that text",
    examples: ["go to the next paragraph", "go to line five"],
    wordings: [
      `(${move} ${onwards} to/onto|back/on/up/down to|put/place ${caret} on/at/in) (?=[the] (next/following/previous/preceding/prior ${units}|${units} above/below/before/after)|line|the * line$) {span}`,
      `(?=next/previous ${units}$|line [number] * [*]$) {span}`,
    ],
    means: ({ span }) => caretAt("start", span),
  },
  ...(["previous", "next"] as const).flatMap((side) =>
    (["word", "sentence", "paragraph"] as const).map((unit): Phrasing => {
      const way = side === "next" ? "(right/forward/ahead/on/down/along)" : "(left/back/backward/up|back up)";
      const steps = `(a|{number}) ${unit}/${unit}s`;
      return {
        does: "Moves the caret by words, sentences or paragraphs",
        examples: side === "previous" && unit === "word" ? ["go back two words"] : [],
        wordings: [
          `[${move}] [to the] ${way} [by/about] ${steps}`,
          `[${move}] ${steps} ([to the] ${way}|${side === "next" ? "later|further [on]" : "earlier"})`,
          ...(side === "next" ? [`(advance [${caret}] [by]|skip [over]) ${steps}`] : []),
        ],
        means: ({ number: count = 1 }) =>
          count >= 1 && count <= 100
            ? caretAt(side === "next" && unit === "word" ? "end" : "start", { side, count, unit })
            : undefined,
      };
    }),
  ),
  shortcut(
    "line-start",
    "Goes to the start of the line",
    "go to the start of the line",
    `${goTo} (start/beginning/front of [the/this] [current] line|line start)`,
  ),
  shortcut(
    "line-end",
    "Goes to the end of the line",
    "go to the end of the line",
    `${goTo} (end of [the/this] [current] line|line end)`,
  ),
  shortcut(
    "document-start",
    "Goes to the start of the document",
    "go to the start of the document",
    `${goTo} start/beginning/top of ${document}`,
    "(go/move/jump|move/put the/my cursor/caret) to/at the [very] start/beginning",
  ),
  shortcut(
    "document-end",
    "Goes to the end of the document",
    "go to the end of the document",
    `${goTo} end/bottom of ${document}`,
    "(go/move/jump|move/put the/my cursor/caret) to/at the [very] end",
  ),
];
