import type { ShortcutName } from "../../../core/steps.ts";
import type { Family, Phrasing } from "../phrasing.ts";

export const shortcut = (name: ShortcutName, does: string, example: string, ...wordings: string[]): Phrasing => ({
  does,
  examples: [example],
  wordings,
  means: () => ({ kind: "shortcut", name, times: 1 }),
});

/** A shortcut with its count in the middle, as in "close two tabs". */
export const counted = (name: ShortcutName, wording: string): Phrasing => ({
  does: "The same, several times",
  examples: [],
  wordings: [wording],
  means: ({ number }) => (number >= 1 && number <= 100 ? { kind: "shortcut", name, times: number } : undefined),
});

export const keys: Family = {
  name: "keys",
  phrasings: [
    {
      does: "Presses a key, or several together",
      examples: ["press Enter", "press control shift T", "press down four times"],
      wordings: [
        "(press/pressed/hit/push/tap/strike [on (?=enter/escape/the)]|hold [down]|do/use [a] (?=control/ctrl/alt/shift/command)) {keys}",
        "(?=control/ctrl/alt/shift/command/super *) {keys}",
        "(?=(enter/escape/backspace/tab|page up/down|space bar|[arrow] * key/arrow|arrow *)$) {keys}",
      ],
      means: ({ keys }) => ({ kind: "press", keys, times: 1 }),
    },
    ...(["up", "down", "left", "right"] as const).map((keys): Phrasing => {
      const unit = keys === "up" || keys === "down" ? "line/lines/row/rows" : "character/characters/letter/letters";
      return {
        does: "Moves the caret with the arrow keys",
        examples: keys === "down" ? ["move down three lines"] : [],
        wordings: [
          `[go/move] [the/my] [cursor/caret] ${keys} (a|{number}) ${unit}`,
          `go/move [the/my cursor/caret] (a|{number}) ${unit} [to the] ${keys}`,
          `[move] [the/my] cursor/caret ${keys}`,
        ],
        means: ({ number = 1 }) => (number >= 1 && number <= 100 ? { kind: "press", keys, times: number } : undefined),
      };
    }),
  ],
};

export const typing: Family = {
  name: "typing",
  phrasings: [
    {
      does: "Types all the rest of the request",
      examples: ["type see you at nine"],
      wordings: ["type {rest}", "(write down/out|key in) {rest}"],
      means: ({ rest }) => ({ kind: "type", text: rest }),
      greedy: true,
    },
    {
      does: "Replaces the text of a field",
      examples: ["fill in First name with Ada"],
      wordings: [
        "(fill [in/out]|populate) {target} [in] with/as {text}",
        "set/change {target} field/box to {text}",
        "enter/put/write/insert/add (?!a tick/check) {text} in/into/for {target} field/box",
        "enter/input {text} in/into/for/as {target}",
        "in/for {target} field/box enter/put/write/type {text}",
      ],
      means: ({ target, text }) => ({ kind: "fill", target, text }),
    },
    {
      does: "Types letter by letter; “capital” and the radio alphabet work",
      examples: ["spell a, d, a"],
      wordings: ["spell [it] [out] {letters}"],
      means: ({ letters }) => ({ kind: "type", text: letters }),
    },
  ],
};

export const dictation: Family = {
  name: "dictation",
  phrasings: [
    {
      does: "Types what you say into the focused field, with no wake phrase",
      examples: ["start dictation"],
      wordings: [
        "[start/begin/take/enable/enter/activate/resume|turn/switch on|switch to|go into] [a/some] dictation [mode] [on]",
        "[let me] dictate [something|some text|a letter/note/message]",
        "turn/switch dictation on",
        "start (voice typing|typing what i say)",
      ],
      means: () => ({ kind: "dictate" }),
    },
    {
      does: "Ends dictation",
      examples: ["stop dictation"],
      wordings: [
        "(stop/end/finish/exit/quit/leave/cancel/disable/pause|turn/switch off|[i'm/i've|i am/have] done/finished [with]|that's enough|no more|[that's the] end of|stop taking) [the] dictation [mode]",
        "[turn/switch] dictation off",
      ],
      means: () => ({ kind: "control", word: "stop-dictation" }),
    },
  ],
};

const it = "[that/this/it/them|what's selected/highlighted|the selection|the [selected/highlighted] text]";
const goTo =
  "[(go/move/jump/skip [back]|cursor/caret|take me|move/put/take/send/place the/my cursor/caret [back]) to/at] [the] [very]";
const document = "[the/this] document/text/file/field";

const edit = (
  change: "select" | "delete" | "capitalise" | "uppercase" | "lowercase",
  does: string,
  examples: string[],
  ...wordings: string[]
): Phrasing => ({
  does,
  examples,
  wordings,
  means: ({ span }) => ({ kind: "edit", change, span }),
});

export const editing: Family = {
  name: "editing",
  phrasings: [
    edit(
      "select",
      "Selects text",
      ["select all", "select the previous word", "select the next two lines"],
      "select/highlight {span}",
    ),
    {
      does: "Selects those words in the focused field, or else clicks the control of that name",
      examples: ["select kettle"],
      wordings: ["select/highlight {words}"],
      means: ({ words }) => ({ kind: "edit", change: "select", span: { words } }),
    },
    edit(
      "delete",
      "Deletes the selection, what was just typed, or other text",
      ["delete that", "delete the last sentence"],
      "(delete/erase/remove/scratch/clear/strike/backspace|get rid of|rub/take/cross out) {span}",
      "rub/take/cross (?=that/this/the) {span} out",
    ),
    edit(
      "capitalise",
      "Gives each word a capital",
      ["capitalise that"],
      "(capitalise/cap|title case) {span}",
      "make {span} capitalised/capitalized",
      "give {span} a capital [letter]",
    ),
    edit(
      "uppercase",
      "Makes text upper case",
      ["uppercase that"],
      "(uppercase|upper case|all caps) {span}",
      "make/put/change/turn/convert/write {span} [in/into/to] [all] (uppercase/caps/capitals|upper case|capital letters|block capitals/letters)",
    ),
    edit(
      "lowercase",
      "Makes text lower case",
      ["lowercase that"],
      "(lowercase|lower case|no caps) {span}",
      "make/put/change/turn/convert/write {span} [in/into/to] [all] (lowercase|lower case|small letters)",
    ),
    {
      does: "Replaces the nearest place that has those words",
      examples: ["replace cat with dog"],
      wordings: [
        "replace {words} with/by {text}",
        "swap [out] {words} [out] for/with {text}",
        "change/correct (?!over/back) {words} to/into {text}",
      ],
      means: ({ words, text }) => ({ kind: "replace", old: words, text }),
    },
    ...(["before", "after"] as const).map(
      (side): Phrasing => ({
        does: `Puts the caret ${side} those words`,
        examples: [`go ${side} kettle`],
        wordings: [`(go/move/insert|move/put the cursor/caret) ${side} {words}`],
        means: ({ words }) => ({ kind: "edit", change: `go-${side}`, span: { words } }),
      }),
    ),
    shortcut(
      "line-start",
      "Goes to the start of the line",
      "go to the start of the line",
      `${goTo} (start/beginning of [the/this] line|line start)`,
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
      "go/move/jump to the [very] start/beginning",
    ),
    shortcut(
      "document-end",
      "Goes to the end of the document",
      "go to the end of the document",
      `${goTo} end/bottom of ${document}`,
      "go/move/jump to the [very] end",
    ),
    shortcut("copy", "Copies", "copy", `copy ${it} [to the/my clipboard]`),
    shortcut("cut", "Cuts", "cut", `cut ${it} [to the/my clipboard]`),
    shortcut(
      "paste",
      "Pastes",
      "paste",
      `paste ${it} [in] [here|[from] [the/my] clipboard]`,
      "paste [in] (what i [just] copied/cut|what's on the/my clipboard)",
    ),
    shortcut(
      "undo",
      "Undoes",
      "undo",
      "undo [that/this/it|the/my/that last [change/edit/thing/action/step]|last]",
      "revert that/this",
      "take that back|undo what i/you [just] did/typed",
    ),
    shortcut("redo", "Redoes", "redo", "redo [that/this/it|the/my/that last [change/edit/thing/action/step]]"),
    counted("undo", "undo [the/my] [last] {number} changes/edits/things/steps/actions"),
    counted("redo", "redo [the/my] [last] {number} changes/edits/things/steps/actions"),
    shortcut(
      "save",
      "Saves",
      "save",
      "save [that/this/it|[the/this/my] file/document/work/changes/progress|what i've done/written]",
    ),
    shortcut("save-as", "Opens the Save As dialog", "save as", "save [this/it] as"),
  ],
};
