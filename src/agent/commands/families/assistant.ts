import type { StepOf } from "../../../core/steps.ts";
import type { ControlWord } from "../command.ts";
import type { Family, Phrasing } from "../phrasing.ts";

const reads = (what: StepOf<"read">["what"], does: string, example: string, ...wordings: string[]): Phrasing => ({
  does,
  examples: [example],
  wordings,
  means: () => ({ kind: "read", what }),
});

const read = "(read/speak [out/me/back/aloud]|start reading)";
const aControl = "* * [*] [*] [*] (field/box/checkbox/dropdown/slider|drop down)";
const tellMe = "(tell/remind me|say/read [me/out]|[let me] hear)";
const whatIs = `[${tellMe}] (what's|what is|what has been) [currently/there]`;
const programs = "apps/applications/windows/programs/software";
const isOpen = "open/opened/running [on this/my computer] [right/just now|at the moment|currently]";
const nearCaret = "(this|the/that current/last/previous/next) word/line/sentence/paragraph";
const aloud = "[out/back] [loud/aloud] [to me]";

export const reading: Family = {
  name: "reading aloud",
  phrasings: [
    reads(
      "text",
      "Reads the focused document, or the words in view",
      "read this",
      `${read} ([all [of]] this/that/it/everything|[the/this] page/document/text/screen/article|what's on the/this screen/page) ${aloud}`,
      "read (aloud|out loud|to me)",
      "what does (this/it|the/this page) say",
    ),
    reads(
      "selection",
      "Reads the selected text",
      "read the selection",
      `${read} ([the/my] selection|[the] selected/highlighted text/bit/part|(what's|what is|(what|the text/part/bit) i've/i [have]) selected/highlighted) ${aloud}`,
      "what have i [got] selected/highlighted",
      "(what's|what is) selected/highlighted",
    ),
    {
      does: "Reads a part of the focused field",
      examples: ["read the last sentence", "read this line"],
      wordings: [
        `(${read} [me]|let me hear|can i hear|hear|say/repeat [back] (?=the/that/this/last/previous/next/current)|tell me (?=the last/previous/next)) (?![*] [*] [*] letter/letters$) {span} ${aloud}`,
        `what does/did (?=${nearCaret} say$) {span} say`,
        `${tellMe} what (?=${nearCaret} says/said/was/is$) {span} says/said/was/is`,
        `(what's|what is/was) (?=the/that/my last/previous/next word/line/sentence/paragraph) {span}`,
        `${whatIs} on/in (?=this line/paragraph$|line) {span}`,
      ],
      means: ({ span }) => (typeof span === "object" && !("words" in span) ? { kind: "read-span", span } : undefined),
    },
    {
      does: "Reads what was typed last",
      examples: ["what did I just type"],
      wordings: ["what did i [just] type/dictate"],
      means: () => ({ kind: "read-span", span: "that" }),
    },
    {
      does: "Says what a field, a box, a drop-down or a slider holds",
      examples: ["read the Email field"],
      wordings: [
        `${read} [me] (?=${aControl} ${aloud}$)(?!the/this/that box|what's/what|[me] the contents/value/text of/in) {target} ${aloud}`,
        `((${read} [me]|tell/give me|what's|what is/are) the (contents/value of|text/value in)|${whatIs} [written/typed/entered] in) (?=${aControl}$) {target}`,
        `(what have i [got]|what did i|what does it say|${tellMe} what (i/i've|it says)) [put/type/typed/enter/entered/write/wrote/written] in/into (?=${aControl}$) {target}`,
        `what does (?=${aControl} say/contain/hold$) {target} say/contain/hold`,
        `${tellMe} what (?=${aControl} says/contains$) {target} says/contains`,
        `(?=${aControl} what) {target} (what does it say|what's in it)`,
      ],
      means: ({ target }) => ({ kind: "read-control", target }),
    },
    reads(
      "apps",
      "Names the apps that are open",
      "what apps are open",
      `[${tellMe}] what/which ${programs} (are/is|do i have|have i [got]|i have|i've got) [currently] ${isOpen}`,
      `(list|read [me/out]|name|tell me|what are|give/read me a list/rundown of) [all] [of] [the/my] ([currently] open/running ${programs}|${programs} (that are|i have|i've got) ${isOpen})`,
      `(what (do i have|have i [got])|tell me what (i have|i've got)|[tell me] what's) [currently] ${isOpen}`,
    ),
    reads(
      "window",
      "Names the app and its window",
      "what window is this",
      "what/which window/app/program (is this/that|am i in/on/using|is [this] open/active/focused|is in front|has [the] focus)",
      "(what's|what is) (this|the current/active) window/app [called]",
      "where am i",
      "(read/say|tell me|what's|what is) the (window title/name|title/name of the/this window)",
      "tell me what/which window/app this is",
    ),
    reads(
      "controls",
      "Lists what can be clicked",
      "what can I click",
      "[tell me] what [things/buttons/else] (can i|i can) click/press [on] [on/in the/this page/screen/window]",
      "(list/read [out/me]|tell me) [all] [the] (buttons/controls/links|clickable things/items|everything/things/what i can click [on])",
      "what buttons/controls/links are (there/here|on the/this screen/page)",
      "(what's|what is) (clickable|there to click [on])",
    ),
  ],
};

export const routines: Family = {
  name: "routines",
  phrasings: [
    {
      does: "Saves the last task's steps. Say the name to replay them",
      examples: ["remember that as morning notes"],
      wordings: [
        "remember ([all] that/this/it [one]|those/these steps|what i/you/we just did) (as|under [the name]) [a/the routine [called/named]] {name}",
        "save/store/keep (that/this/it|those/these steps) as a routine [called/named] {name}",
        "save/store/remember (those/these steps|that/this routine) as {name}",
        "make that/this a routine called/named {name}",
        "call that/this routine {name}",
      ],
      means: ({ name }) => ({ kind: "remember", name }),
    },
    {
      does: "Forgets a routine",
      examples: ["forget morning notes"],
      wordings: [
        "forget/delete/remove [the/my] routine [called/named] {name}",
        "(forget/delete/remove/erase/drop|get rid of) {name} routine",
        "forget [about] (?!about/the/i/we/you|my last) {name}",
      ],
      means: ({ name }) => ({ kind: "forget", name }),
    },
    {
      does: "Lists the routines",
      examples: ["list my routines"],
      wordings: [
        "(list|show/tell/read [me/out]|what are) [all] [my/the] [saved] routines",
        "what/which routines (do i have|are there|have i got/saved|do you know)",
      ],
      means: () => ({ kind: "list-routines" }),
    },
  ],
};

const word = (word: ControlWord, does: string, examples: string[], ...wordings: string[]): Phrasing => ({
  does,
  examples,
  wordings,
  means: () => ({ kind: "control", word }),
});

const lastRequest =
  "(that/it/this|the same [thing]|[the/that/my] [last/previous/same] command/action/step|the/that last one/thing|that one|what you/i just did)";

export const itself: Family = {
  name: "Sayso itself",
  phrasings: [
    word(
      "stop",
      "Stops the task and the speech",
      ["stop", "cancel"],
      "[no] (stop/cancel/abort/halt [stop] [stop] [it/that/everything/talking/reading/speaking/scrolling|doing that|what you're doing|right there|the task]|never mind|be quiet|shut up|that's enough)",
    ),
    word(
      "pause",
      "Pauses the task",
      ["pause"],
      "(pause [it/that]|hang/hold on|wait) [[for] a/one second/sec/moment/minute]",
      "(one|[just|give me] a) moment/second/sec",
    ),
    word("no", "Denies the card", ["no"], "no/nope/deny [no] [thanks|don't [do that/it]]"),
    word(
      "yes",
      "Reminds you that only a click says yes",
      [],
      "yes/yeah/yep/sure/ok/allow/approve/confirm/continue [it/that|allow/approve|go ahead|do it]",
      "go ahead|do it",
    ),
    word(
      "again",
      "Repeats the last request",
      ["again"],
      "[do that/it/this|same [thing]] (again|once more|one more time)",
      "repeat [(the last|that) command/action]",
      "do the same [thing] again",
    ),
    {
      does: "The same, up to 20 times",
      examples: ["repeat that three times"],
      wordings: [
        `(repeat [${lastRequest}]|do/run ${lastRequest}|[the] same [thing/command]|[go|[have] that] again|keep doing that|i need/want that repeated/done) [again/another] (twice|{number} [more] times) [more/over/again|in a row]`,
        "another {number} ([more] times|of those)|twice more",
        "[give me] {number} (more times|times more|more of (those|the same))",
        "again times {number}",
      ],
      means: ({ number: times = 2 }) =>
        times >= 1 && times <= 20 ? { kind: "control", word: "again", times } : undefined,
    },
    word(
      "say-again",
      "Repeats what Sayso said",
      ["say that again"],
      "say [that/it] (again|one more time)",
      "repeat (that|what you [just] said|yourself)",
      "what (did you [just] say|was that)",
      "pardon|come again|i didn't catch/hear that|i missed that",
    ),
    {
      does: "Lists the commands",
      examples: ["what can I say"],
      wordings: [
        "[i need [some]] help [me]",
        "what ([sort/kind of things] can i say/ask [to you]|can you do|commands are there|commands (can i use|do you know)|can i tell you to do|are the/my commands/options)",
        "(show/list/tell [me]) ([the/all] [voice] commands|what i can say)",
      ],
      means: () => ({ kind: "help" }),
    },
    word(
      "keep-listening",
      "Takes commands without the wake phrase",
      ["keep listening"],
      "(keep [on]|carry on|continue/start/stay) listening [to me]",
      "stay awake|always listen|listen (continuously|all the time)",
    ),
    word("sleep", "Waits for the wake phrase again", ["go to sleep"], "[go [back] to] sleep", "stop listening [to me]"),
    word(
      "new-conversation",
      "Ends the conversation, and all that you allowed in it",
      ["new conversation"],
      "[start/begin/have|i'd like|i want] [a] new/fresh conversation/chat",
      "start [the conversation] over/afresh",
      "reset/clear/end [the/this/our] conversation/chat",
    ),
  ],
};
