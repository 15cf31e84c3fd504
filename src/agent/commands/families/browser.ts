import type { Family } from "../phrasing.ts";
import { counted, shortcut } from "./keyboard.ts";

const page = "[the/this] [current] [web] page/document";
const toTab = "[go/switch/move/jump/change [back/over] to] [the]";

export const browser: Family = {
  name: "browser",
  phrasings: [
    {
      does: "Opens an address, in the browser in front or else the installed one",
      examples: ["go to example.org"],
      wordings: [
        "(go/navigate/browse/head [over] to|take me to|visit/load|open [up]|bring/pull up) [the [website/site/address]] {address} [website/site] [in the/my browser]",
      ],
      // "Open notes.txt" is about a file.
      means: ({ address }) =>
        /^[^/]+\.(txt|md|pdf|docx?|xlsx?|odt|csv|png|jpe?g)$/i.test(address)
          ? undefined
          : { kind: "go", text: address },
    },
    {
      does: "Finds words in the page or document",
      examples: ["find kettle"],
      wordings: [
        `(find|look/search for) {words} on/in ${page}`,
        `(search|find in/on) ${page} [for] {words}`,
        `on/in ${page} (find|look/search for) {words}`,
        "control/ctrl f [for] {words}",
        "find/locate (?!* * * *) {words}",
        "(find/locate|look for) (?=the word/words/text/phrase|where it says) {words}",
      ],
      means: ({ words }) => ({ kind: "find", text: words }),
    },
    {
      does: "Searches the web",
      examples: ["search for tide times"],
      wordings: [
        "([do/run a] [web/google] search [online|the web/internet|google] for|look/search up|google|web search) {query} [online|on the web/internet]",
        "search (?=* [*] [*] near me$) {query}",
        "(find|look for) (?!me/a/an/some/the/out/love) {query} (online|on the web/internet)",
      ],
      means: ({ query }) => ({ kind: "search", text: query }),
    },
    shortcut(
      "new-tab",
      "Opens a tab",
      "new tab",
      "[open [up]|start/create/make/add|give/get me|can i have/get|i need/want] ([a] new/fresh/blank|another) [browser] tab",
      "open a tab",
    ),
    shortcut(
      "next-tab",
      "Goes to the next tab",
      "next tab",
      `${toTab} (next/following tab|tab to/on the right)`,
      "go/move (forward one/a tab|one/a tab [to the] right)",
      "switch tab/tabs",
    ),
    shortcut(
      "previous-tab",
      "Goes to the previous tab",
      "previous tab",
      `${toTab} (previous tab|tab to/on the left|tab before [this])`,
      "[go] back one/a tab",
      "go/move one/a tab [to the] left",
    ),
    shortcut(
      "close-tab",
      "Closes the tab",
      "close tab",
      "(close/shut/kill|get rid of) [the/this/that/my] [current] [browser] tab",
    ),
    counted("close-tab", "close/shut {number} tabs"),
    counted("new-tab", "open {number} [new/more] tabs"),
    counted("next-tab", "[go/move] (forward {number} tabs)"),
    counted("previous-tab", "[go/move] back {number} tabs"),
    counted("back", "[go] back {number} pages"),
    counted("forward", "[go] forward {number} pages"),
    shortcut(
      "reopen-tab",
      "Reopens the tab that was closed last",
      "reopen tab",
      "(reopen/restore|re open|bring/get back) [the/that/my] [last] [closed] tab [i [just] closed]",
      "undo close/closed tab",
      "open the last closed tab",
      "bring/get that/the tab back",
    ),
    shortcut(
      "back",
      "Goes back",
      "go back",
      "[go/navigate/step|take me] back/backward [a/one page]",
      "[(go|take me) [back] to the] (previous/last page|page before)",
    ),
    shortcut("forward", "Goes forward", "go forward", "[go/navigate/step] forward [a/one page]"),
    shortcut(
      "reload",
      "Reloads the page",
      "reload",
      `reload/refresh [${page}|it/this|the/this tab/site/website/browser/screen]`,
      `give ${page} a refresh/reload|load ${page} again`,
    ),
    shortcut(
      "zoom-in",
      "Zooms in",
      "zoom in",
      `zoom [back] [in] [on ${page}] [a bit/little] [more/further/closer]`,
      "make (it/this/everything|[the] page/text) [a bit/little] bigger/larger",
      "increase [the] (zoom|text size)|magnify/enlarge [the/this] page/text",
    ),
    shortcut(
      "zoom-out",
      "Zooms out",
      "zoom out",
      `zoom [back] out [on/of ${page}] [a bit/little] [more/further]`,
      "make (it/this/everything|[the] page/text) [a bit/little] smaller",
      "decrease/reduce [the] (zoom|text size)|shrink the/this page",
    ),
    shortcut(
      "zoom-reset",
      "Resets the zoom",
      "reset zoom",
      "reset [the] zoom [level]",
      "zoom reset",
      "[zoom/go] [back] [to] [the] (actual/normal/default size/zoom)",
      "[set/put the] zoom [back] to (normal|(100|a/one hundred) %/percent)",
    ),
  ],
};
