import type { Span } from "../../../core/steps.ts";
import type { Phrasing } from "../phrasing.ts";
import { shortcut } from "./keyboard.ts";

const goTo =
  "[(go/move/jump/skip/head [back]|back/cursor/caret|take me|move/put/take/send/place the/my cursor/caret [back]) to/at] [the] [very]";
const document = "[the/this] document/doc/text/file/field";

const units = "word/sentence/paragraph";
const moveCaret = "go/move/jump/skip [the/my cursor/caret]";

const caretAt = (end: "start" | "end", span: Span) =>
  ({ kind: "edit", change: end === "end" ? "go-after" : "go-before", span }) as const;

export const caretMoves: readonly Phrasing[] = [
  ...(["before", "after"] as const).map(
    (side): Phrasing => ({
      does: `Puts the caret ${side} those words`,
      examples: [`go ${side} kettle`],
      wordings: [`(go/move/insert|move/put the cursor/caret) ${side} {words}`],
      means: ({ words }) => ({ kind: "edit", change: `go-${side}`, span: { words } }),
    }),
  ),
  ...(["start", "end"] as const).map(
    (end): Phrasing => ({
      does: "Goes to the start or the end of a word, a sentence or a paragraph",
      examples: end === "end" ? ["go to the end of the paragraph"] : [],
      wordings: [
        `${goTo} ${end === "end" ? "end/bottom" : "start/beginning/top"} of (?!${document}$|[the/this] line$) {span}`,
      ],
      means: ({ span }) => caretAt(end, span),
    }),
  ),
  {
    does: "Goes to the start of that text",
    examples: ["go to the next paragraph", "go to line five"],
    wordings: [
      `(${moveCaret} [back/on/up/down] to|put the/my cursor/caret on/at) (?=[the] (next/previous ${units}|${units} above/below/before/after)|line|the * line$) {span}`,
      `(?=next/previous ${units}$) {span}`,
    ],
    means: ({ span }) => caretAt("start", span),
  },
  ...(["previous", "next"] as const).flatMap((side) =>
    (["word", "sentence", "paragraph"] as const).map((unit): Phrasing => {
      const way = side === "next" ? "right/forward/ahead/on/down" : "left/back/backward/up";
      return {
        does: "Moves the caret by words, sentences or paragraphs",
        examples: side === "previous" && unit === "word" ? ["go back two words"] : [],
        wordings: [
          `${moveCaret} ${way} [by] (a|{number}) ${unit}/${unit}s`,
          `${moveCaret} (a|{number}) ${unit}/${unit}s [to the] ${way}`,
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
    `${goTo} (start/beginning/front of [the/this] line|line start)`,
  ),
  shortcut(
    "line-end",
    "Goes to the end of the line",
    "go to the end of the line",
    `${goTo} (end of [the/this] line|line end)`,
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
