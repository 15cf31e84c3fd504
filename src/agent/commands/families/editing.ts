import { spokenMarks } from "../../prose.ts";
import type { Family, Phrasing } from "../phrasing.ts";
import { selected } from "../span.ts";
import { caretMoves } from "./caret.ts";
import { counted, shortcut, thing } from "./keyboard.ts";

const it =
  "[that/this/it/them|what's selected/highlighted|the selection|the/this/that [selected/highlighted] text|the selected/highlighted bit/part|this/that bit/part]";
const lastChange =
  "that/this/it|[the/my/that] last [change/edit/thing/action/step/bit/one] [i did/typed]|the/that/this/my change/edit/typing/paste|a/one step";

const mark = "(comma/colon/semicolon/hyphen/dash/apostrophe/period|full stop|question/exclamation mark)";
const markCalled = (said: string) => spokenMarks.get(said.toLowerCase().replace(/^an? /, ""))?.text;

/** Too small to be a name, and the words that most often need correcting. */
const smallWord =
  "and/or/but/the/an/to/too/of/off/in/into/on/at/for/as/up/there/their/your/his/her/our/who/which/where/when";

const showing = "(show [me]|open [up]|bring/pull up)";
const printable = "(this/it/that|[the/this/my] [current] page/document/file/letter)";
const unselect = "(unselect/deselect/unhighlight/unmark|un/de select/highlight)";
const dropHighlight = "(remove/clear/lose/cancel/drop|take off/away|get rid of) the highlight/highlighting";
const keepText = "(but/and keep/leave the text/words|without deleting it/anything)";

const styles = [
  ["bold", "bold/boldface/embolden", "bold/boldface/bolded"],
  ["italic", "italicise/italic/italics", "italic/italics/italicised/italicized"],
  ["underline", "underline/underscore", "underline/underlined/underlining"],
] as const;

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

const add = "(insert/place/enter/write|add/put/stick/pop/slip/throw/squeeze [in])";

const just = "[just/right/directly/straight/immediately]";
const places = [
  ["after", `${just} after/following`],
  ["before", `${just} (before|in front of|ahead of)`],
] as const;

function inserting([side, place]: (typeof places)[number]): Phrasing {
  return {
    does: "Adds words or a punctuation mark; “before” works too",
    examples: side === "after" ? ["insert blue after my", "insert a comma after Ada"] : [],
    wordings: [
      `(${add}|i need/want|i'd like) a/an (?=(${mark}|slash|new line/paragraph|open/close bracket/quote) [in] ${place}) {text} ([in] ${place}) {words}`,
      `insert (?!a/an/the/your/my * ${side}) {text} ${place} {words}`,
      `${add} (?=the word/words) {text} [in] ${place} {words}`,
      `${add} (?!${thing}) {text} ${place} (?=the word) {words}`,
      `${place} (?=the word) {words} (${add}|type) (?!${thing}) {text}`,
      `${place} {words} ${add} a/an (?=${mark}$) {text}`,
      `${place} {words} (insert (?!${thing})|${add} (?=the word/words)) {text}`,
    ],
    means: ({ text, words }) => ({ kind: "insert", text, side, words }),
  };
}

export const editing: Family = {
  name: "editing",
  phrasings: [
    edit(
      "select",
      "Selects text",
      [
        "select all",
        "select the previous word",
        "select the next two lines",
        "select line five",
        "select to the end of the line",
        "select from Dear to regards",
      ],
      "select/highlight {span}",
      "(extend/stretch the selection|make a selection) (?=from/to/back/up/down) {span}",
      "grab/mark (?!that/this/it/them/everything/all$|the lot) {span}",
      "(i want/need|i'd like|can i have) {span} selected/highlighted",
      "{span} select/highlight it/that [all]",
    ),
    {
      does: "The same, with the start named first",
      examples: [],
      wordings: [
        "start/starting/begin/beginning at/from/with {words} [and] select/highlight [everything] [all the way] [up/down/through] (to/until/till/through|as far as) {name}",
      ],
      means: ({ words, name }) => ({ kind: "edit", change: "select", span: { words, through: name } }),
      greedy: true,
    },
    {
      does: "Drops the selection, and keeps its text",
      examples: ["unselect that"],
      wordings: [
        `${unselect} [that/this/it/them/all/everything|all of it/that|[all] the/this/that text|this/that bit/part|the/these/those words|${selected}] [${keepText}]`,
        `(clear/cancel/drop/release/collapse/end/exit/dismiss|get out of|let go of) [the/my/this/that] [current/text] selection [${keepText}]`,
        `${dropHighlight} [from/on that/this/it|from/on the/that/this text] [${keepText}]`,
        "take the highlight/highlighting/selection off [that/this/it|the/that/this text]",
        `stop selecting/highlighting [that/this/it]|release/unmark ${selected}`,
        "(i want/need|i'd like) that/this/it unselected/deselected",
        `keep/leave the text/words [there/alone|as it is] [but/and] [just] (${unselect} it/them|${dropHighlight})`,
      ],
      means: () => ({ kind: "edit", change: "go-after", span: "that" }),
      greedy: true,
    },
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
      "(delete/erase/remove/scratch/clear/strike/backspace|get rid of|rub/take/cross/scratch/strike/clear out) {span}",
      "rub/take/cross/scratch/strike (?=that/this/the/line) {span} out",
      "{span} (delete/erase/remove|get rid of) it",
      "(i want/need|i'd like) {span} deleted/removed/erased",
      // "Drop it" and "wipe that" are about other things.
      "(drop/lose/kill/wipe/scrap/ditch/bin|wipe/cut out|take/knock/chop off|take away/back) (?=the/that last/previous|line|the rest/remainder of the/this line/sentence/paragraph|[everything] from/to/back|(everything|all the text) before/after) {span}",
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
      "(lowercase/uncapitalise|lower case|no caps) {span}",
      "make/put/change/turn/convert/write {span} [in/into/to] [all] (lowercase|lower case|small letters)",
    ),
    {
      does: "Replaces the nearest place that has those words",
      examples: ["replace cat with dog"],
      wordings: [
        "replace {words} with/by {text}",
        "swap [out] {words} [out] for/with {text}",
        "change/correct (?!over/back) {words} to/into {text}",
        "find {words} and replace it with {text}",
      ],
      means: ({ words, text }) => ({ kind: "replace", old: words, text }),
    },
    {
      does: "The same, for a small word",
      examples: [],
      wordings: [`replace (?=${smallWord} with * [*]$) {more} with {text}`],
      means: ({ more, text }) => ({ kind: "replace", old: more, text }),
    },
    {
      does: "Replaces or deletes the nearest punctuation mark of that name",
      examples: ["replace the comma with a full stop", "delete the question mark"],
      wordings: [
        `replace/change [the/that] [last] (?=${mark} with/to [a/an] ${mark}$) {more} with/to {text}`,
        `delete/remove/erase the/that [last] (?=${mark}$) {more}`,
      ],
      means({ more, text = "" }) {
        const [old, next] = [markCalled(more), markCalled(text)];
        if (!old) return undefined;
        return next ? { kind: "replace", old, text: next } : { kind: "edit", change: "delete", span: { words: old } };
      },
    },
    ...styles.map(
      ([style, verbs, adjective]): Phrasing => ({
        does: `Switches ${style} on or off, where a button for it is in view`,
        examples: [`${verbs.split("/")[0]} that`],
        wordings: [
          `${verbs} [on/for] {span}`,
          `(make/put/change/set/turn/switch/format/have/get/do/pop/stick|i want/need|i'd like|can i have/get) {span} [in/into/to/as|to be] ${adjective} [type/text/letters/font/print]`,
          `(apply/add/use/put|turn on) [a/an] ${adjective} [formatting] to/on/for {span}`,
          `{span} (${verbs} it|[put/make it|should be|needs to be] [in] ${adjective})`,
          ...(style === "underline" ? ["put/draw/add/stick a line under/underneath/beneath {span}"] : []),
        ],
        means: ({ span }) => ({ kind: "format", style, span }),
      }),
    ),
    ...places.map(inserting),
    ...caretMoves,
    shortcut(
      "copy",
      "Copies",
      "copy",
      `copy ${it} [to/onto [the/my] clipboard]`,
      "put that/this/it on/onto/in the/my clipboard",
    ),
    shortcut("cut", "Cuts", "cut", `cut ${it} [to/onto [the/my] clipboard]`),
    ...(["copy", "cut"] as const).map(
      (name): Phrasing => ({
        does: `Selects text and ${name === "copy" ? "copies" : "cuts"} it`,
        examples: name === "copy" ? ["copy everything", "copy the last sentence"] : [],
        // "Cut the line" and "copy the last letter" are about other things.
        wordings: [`${name} (?!the line|[*] [*] [*] letter/letters$|a/one/words/lines) {span} [to the/my clipboard]`],
        means: ({ span }) =>
          span === "that"
            ? undefined
            : [
                { kind: "edit", change: "select", span },
                { kind: "shortcut", name, times: 1 },
              ],
      }),
    ),
    shortcut(
      "paste",
      "Pastes",
      "paste",
      `paste ${it} [in] [here|[from] [the/my] clipboard]`,
      "paste [in] (what i [just] copied/cut|what's on/in the/my clipboard|the copied text)",
    ),
    shortcut(
      "undo",
      "Undoes",
      "undo",
      `undo [${lastChange}]`,
      "revert (that/this|the/my/that [last] change/edit)",
      "take that back|undo what i/you [just] did/typed",
    ),
    shortcut("redo", "Redoes", "redo", `redo [${lastChange}|what i [just] undid]`),
    counted("undo", "undo [the/my] [last] {number} changes/edits/things/steps/actions"),
    counted("redo", "redo [the/my] [last] {number} changes/edits/things/steps/actions"),
    shortcut(
      "save",
      "Saves",
      "save",
      "save [that/this/it|[the/this/my] file/document/doc/spreadsheet/work/changes/edits/progress|what i've done/written]",
      "do a [quick] save|give it/this a save",
    ),
    shortcut("save-as", "Opens the Save As dialog", "save as", "save [this/it] as"),
    shortcut(
      "new",
      "Starts a new document or window",
      "new document",
      "[(open [up]|start/create/make/begin|can i have/get|give/get me|i need/want|i'd like|bring up) [a/another]] ([brand] new|[new] blank/fresh/empty) document/doc/file/window",
      "start/create another document|open/start/create another window",
    ),
    shortcut(
      "open",
      "Opens the dialog for choosing a file",
      "open a file",
      "open [up] (a/another|an existing) file/document|(pick/choose/select/find a file/document to open|browse for a file/document [to open])",
      `(${showing} [the] (open [file]|file open) (dialog [box]|window/box)|${showing} the file picker/chooser|open [file] dialog|let me (open|pick/choose) a file [to open])`,
    ),
    shortcut(
      "print",
      "Opens the Print dialog",
      "print this",
      `print [out/off] [${printable}] [out/off]|(take/make|give me|i'd like|i want/need) a (printout|print out) [of ${printable}]|send ${printable} to (the printer|print)`,
      `[${showing} [the]] print (dialog [box]|window/box/options)`,
    ),
  ],
};

/** "Delete kettle" is as likely to be about a file, so these are commands only where the focused field has the words. */
export const ofWordsInField: readonly Phrasing[] = [
  ...(["delete", "capitalise", "uppercase", "lowercase"] as const).map(
    (change): Phrasing => ({
      does: "Changes the nearest place with those words in the focused field",
      examples: change === "delete" ? ["delete kettle", "capitalise london"] : [],
      wordings: [`${change === "delete" ? "delete/scratch/erase" : change} (?!${thing}/all)(?=* [*] [*] [*]$) {text}`],
      means: ({ text }) => ({ kind: "edit", change, span: { words: text } }),
    }),
  ),
  ...places.map(
    ([side, place]): Phrasing => ({
      does: "Adds words there; “before” works too",
      examples: side === "after" ? ["add blue after my"] : [],
      wordings: [`${add} (?!${thing}) {text} [in] ${place} {words}`, `${place} {words} ${add} (?!${thing}) {text}`],
      means: ({ text, words }) => ({ kind: "insert", text, side, words }),
    }),
  ),
];
