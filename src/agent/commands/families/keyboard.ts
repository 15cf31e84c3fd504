import type { Aim } from "../../../core/actions.ts";
import type { ShortcutName } from "../../../core/steps.ts";
import { soundsLikeField } from "../naming.ts";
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
        "(press/pressed/hit/push/tap/strike [on (?=enter/escape/the)]|hold [down] (?![the] shift/control/ctrl/alt/command [key] [down]$)|(do/use/send|give me) [a/an] (?=[the] control/ctrl/alt/shift/command)|use (?=the [keyboard] shortcut)) {keys}",
        "(?=control/ctrl/alt/shift/command/super *) {keys}",
        "(?=(enter/escape/backspace/tab|page up/down|space bar|[arrow] * key/arrow|arrow *)$) {keys}",
      ],
      means: ({ keys }) => ({ kind: "press", keys, times: 1 }),
    },
    {
      does: "Moves the focus with the Tab key",
      examples: ["next field"],
      wordings: ["tab over/across/forward/along", "[tab/go/move/jump/skip [on] to the] next field/box"],
      means: () => ({ kind: "press", keys: "tab", times: 1 }),
    },
    {
      does: "The same, backwards",
      examples: ["previous field"],
      wordings: ["tab back/backward", "[tab/go/move/jump [back] to the] previous field/box"],
      means: () => ({ kind: "press", keys: "shift+tab", times: 1 }),
    },
    ...(["up", "down", "left", "right"] as const).map((keys): Phrasing => {
      const unit =
        keys === "up" || keys === "down" ? "line/lines/row/rows" : "character/characters/letter/letters/space/spaces";
      return {
        does: "Moves the caret with the arrow keys",
        examples: keys === "down" ? ["move down three lines"] : [],
        wordings: [
          `[go/move] [the/my] [cursor/caret] ${keys} [by] (a|{number}) ${unit}`,
          `go/move [the/my cursor/caret] (a|{number}) ${unit} [to the] ${keys}`,
          `[move] [the/my] cursor/caret (${keys}|{number} [to the] ${keys})`,
          `(arrow/cursor|move the/my cursor/caret) ${keys} {number}`,
          `go/move ${keys} [{number}]`,
          ...(keys === "up" || keys === "down"
            ? [`(go/move to [the]) ${keys === "up" ? "previous" : "next"} line/row`]
            : []),
        ],
        means: ({ number = 1 }) => (number >= 1 && number <= 100 ? { kind: "press", keys, times: number } : undefined),
      };
    }),
  ],
};

const field = "([text/input] field/box|textbox)";
const called = "(for/called/named/labelled/labeled/marked|that says)";
const write = "(enter/write/insert|put [in/down])";
/** How words start that refer to something, and so are not the text itself. */
export const thing =
  "the/a/an/my/your/his/her/our/their/it/this/that/them/some/something/anything/me/him/us/to/up/on/in/down";

const isField = (target: Aim) => "name" in target && soundsLikeField(target.name);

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
      does: "Fills two fields",
      examples: [],
      wordings: [
        "fill [in/out] {target} with {text} and {to} with {more}",
        `enter/put (?!${thing}) {text} in/into/for {target} and (?!${thing}) {more} in/into/for {to}`,
      ],
      means: ({ target, text, to, more }) =>
        isField(target) && isField(to)
          ? [
              { kind: "fill", target, text },
              { kind: "fill", target: to, text: more },
            ]
          : undefined,
    },
    {
      does: "Replaces the text of a field",
      examples: ["fill in First name with Ada"],
      wordings: [
        "(fill [in/out]|populate) {target} [in/out] with/as (?!with) {text}",
        `set/change/update {target} ${field} to [say/read] {text}`,
        `complete/replace {target} ${field} with {text}`,
        `make {target} ${field} say/read {text}`,
        `${write} (?!a tick/check) {text} in/into/for {target} ${field}`,
        // What is added, popped or stuck in a box is mostly a thing.
        `add/pop/stick/use/key/fill (?!${thing}) {text} in/into/to/for {target} field`,
        `${write} (?!a tick/check) {text} (in/into the field/box ${called}|where it says) {target}`,
        "enter/input {text} ([in] for|in/into/as/under) {target}",
        `in/for/under {target} ${field} (${write}|type [in]) {text}`,
        `in the field/box ${called} {target} (${write}|type [in]) {text}`,
      ],
      means: ({ target, text }) => ({ kind: "fill", target, text }),
    },
    {
      does: "The same, for what is plainly a field",
      examples: [],
      wordings: [
        // With an article, "in the city" is a place.
        `(put [in/down]|fill/write in|pop/stick) (?!${thing}) {text} ([in/down] for/as|in/into/under (?!the/my/his/her/our/their/your)) {target}`,
        `(for|in/under (?!the/my)|where it says) {target} (${write}|type [in]) (?!${thing}) {text}`,
        `set {target} to/as (?!${thing}|one side) {text}`,
      ],
      means: ({ target, text }) => (isField(target) ? { kind: "fill", target, text } : undefined),
    },
    {
      does: "Empties a field",
      examples: ["clear the Email field"],
      wordings: [
        "(clear/empty [out]|erase/wipe) (?!(the/this/that|the/this text/input) field/box$) {target} ([text/input] field|text box|textbox)",
      ],
      means: ({ target }) => ({ kind: "fill", target, text: "" }),
    },
    {
      does: "The same, for the one with the focus",
      examples: ["clear this field"],
      wordings: ["clear/empty [out] the/this/that ([text/input] field|text box|textbox)"],
      means: () => ({ kind: "edit", change: "delete", span: "all" }),
    },
    {
      does: "Puts the focus in a field, after its text",
      examples: ["go to the Message field"],
      wordings: [`(go/move/jump [back] to|focus [on]) (?!the next/previous)(?=* * [*] [*] [*] field$) {target}`],
      means: ({ target }) => ({ kind: "focus", target }),
    },
    {
      does: "Starts a new line, with Shift+Enter so that nothing is sent",
      examples: ["new line"],
      wordings: ["[insert/add/start a] (new line|newline|line break)"],
      means: () => ({ kind: "press", keys: "shift+enter", times: 1 }),
    },
    {
      does: "The same, twice",
      examples: ["new paragraph"],
      wordings: ["[insert/add/start a] new paragraph"],
      means: () => ({ kind: "press", keys: "shift+enter", times: 2 }),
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
