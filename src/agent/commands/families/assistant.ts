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
const aControl = "* * [*] [*] [*] (field/checkbox/dropdown/slider|drop down|text box)";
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
        `(${read}|let me hear) (?![*] [*] [*] letter/letters$) {span} ${aloud}`,
        "what does (?=this line/sentence/paragraph say) {span} say",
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
        `(${read} [the contents of]|[tell me] (what's|what is) in) (?=${aControl}$) {target}`,
        `what does (?=${aControl} say$) {target} say`,
      ],
      means: ({ target }) => ({ kind: "read-control", target }),
    },
    reads(
      "apps",
      "Names the apps that are open",
      "what apps are open",
      "[tell me] what/which apps/applications/windows/programs (are open/running|(do i have|have i got) open)",
      "(list|read out) [the/my] open apps/windows",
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

export const itself: Family = {
  name: "Sayso itself",
  phrasings: [
    word(
      "stop",
      "Stops the task and the speech",
      ["stop", "cancel"],
      "[no] (stop/cancel/abort/halt [stop] [stop] [it/that/everything/talking/reading/speaking|doing that|what you're doing|right there|the task]|never mind|be quiet|shut up|that's enough)",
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
      wordings: ["(repeat [that/it|the last command]|do that/it/this) [again/another] (twice|{number} [more] times)"],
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
