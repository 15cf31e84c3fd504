import { ordinals } from "../../placing.ts";
import type { Family, Phrasing } from "../phrasing.ts";
import { counted, shortcut } from "./keyboard.ts";

const page = "[the/this] [current] [web] page/document";
/** Of tabs and of windows. */
export const changeTo =
  "([go/switch/move/jump/change/flip/flick/hop/skip/head/cycle/rotate/swap/return/pop/toggle/shift/advance/step|take/bring/get me] [back/over/on/across/along] to|show [me]|bring/pull up|give/get me)";
const toTab = `[${changeTo}|open] [the]`;
const goTo =
  "(go/navigate/browse/head/jump [[on] over|back] to|go on/onto|take/get/bring me [over/back] to|visit/launch|show me|open/load [up]|bring/pull up) [the [website/site/address/url|[web] page]] {address} [website/site]";
const search =
  "([do/run a/an] [quick] [web/google/internet/online] search [online|[on] the web/internet/net|[on] google] for|do/run a [quick] [web/google] search on|[have a] look (online|on the web/internet) for|look/search up|google [for]|web search) {query}";
const shown = "(it/this/everything|[the/this] page/text/writing)";
const somewhat = "[a bit/little/touch/tad|a little bit|some/slightly]";
const showTab = `(${changeTo}|[have a] look at|see/view/activate/focus|i want/need|i'd like|can i have/get/see)`;
const notByName = "(?![the/my] last/other/new/right/left/next/previous/following/prior/this/that/a/an/another/one tab)";
const found = "(match/occurrence/instance/hit|search result/match/hit)";
const inNewTab = "in a new/fresh/separate tab";
const newTab = { kind: "shortcut", name: "new-tab", times: 1 } as const;

const clickOnTab = (name: string) =>
  ({ kind: "click", target: { name, role: "tab" }, button: "left", count: 1 }) as const;

export const openingInNewTab = (link: string, shown: string): Phrasing => ({
  does: "Opens a link in a new tab, through its menu",
  examples: [`open ${shown} in a new tab`],
  wordings: [`open ${link} ${inNewTab}`],
  means: ({ target }) => [
    { kind: "click", target: { ...target, role: "link" }, button: "right", count: 1 },
    { kind: "click", target: { name: "Open link in new tab", role: "menuitem" }, button: "left", count: 1 },
  ],
});

/** "Open notes.txt" is about a file. */
const isFile = (address: string) => /^[^/]+\.(txt|md|pdf|docx?|xlsx?|odt|csv|png|jpe?g)$/i.test(address);

export const browser: Family = {
  name: "browser",
  phrasings: [
    {
      does: "Opens an address, in the browser in front or else the installed one",
      examples: ["go to example.org"],
      wordings: [`${goTo} [in the/my browser]`],
      means: ({ address }) => (isFile(address) ? undefined : { kind: "go", text: address }),
    },
    {
      does: "The same, in a new tab",
      examples: ["open example.org in a new tab"],
      wordings: [`${goTo} ${inNewTab}`, `${inNewTab} ${goTo}`, "open a new tab to/with/at {address}"],
      means: ({ address }) => (isFile(address) ? undefined : [newTab, { kind: "go", text: address }]),
    },
    {
      does: "Finds words in the page or document",
      examples: ["find kettle"],
      wordings: [
        `(find/locate|look/search for) {words} on/in/within ${page}`,
        `(search [in/on/within/through]|find in/on) ${page} [for] {words}`,
        `on/in ${page} (find|look/search for) {words}`,
        "control/ctrl f [for] {words}",
        "find/locate (?!* * * *|* [*] online$) {words}",
        "(find/locate|look for) (?=the word/words/text/phrase|where it says) {words}",
      ],
      means: ({ words }) => ({ kind: "find", text: words }),
    },
    shortcut(
      "find-next",
      "Goes to the next place with those words",
      "find next",
      `find (again|[the] next [one])|search again|[${changeTo}|find|look for] [the] next ${found} [of it/that]`,
    ),
    shortcut(
      "find-previous",
      "The same, backwards",
      "find previous",
      `find [the] previous [one]|find/search backward [for it/that] [again]|[${changeTo}|find] [the] (previous/prior ${found}|${found} before [this [one]])|[go] back a/one match`,
    ),
    shortcut(
      "address-bar",
      "Puts the focus in the address bar",
      "go to the address bar",
      `[${changeTo}|focus [on]|select/activate/highlight|click [on/in/into]|(put/move the/my cursor|go/jump/get) in/into/to|(go/move/jump|take me) up to] [the] [browser/browser's] (address/url/location|web address) bar`,
    ),
    {
      does: "Searches the web in a new tab",
      examples: [],
      wordings: [`${search} ${inNewTab}`, `${inNewTab} ${search}`],
      means: ({ query }) => [newTab, { kind: "search", text: query }],
    },
    {
      does: "Searches the web",
      examples: ["search for tide times"],
      wordings: [
        `${search} [online|on the web/internet|on google]`,
        "look {query} up (online|on the web/internet|on google)",
        "search (?!for) {query} (online|on the web/internet|on google)",
        "search (?=* [*] [*] near me$) {query}",
        "(find|look for) (?!me/a/an/some/the/out/love) {query} (online|on the web/internet)",
      ],
      means: ({ query }) => ({ kind: "search", text: query }),
    },
    shortcut(
      "new-tab",
      "Opens a tab",
      "new tab",
      "[[pop] open [up]|bring/pull/fire up|start/create/make/add/launch|give/get/open me|[can i] have/get|i need/want|i'd like] ([a/an] [brand] new/fresh/blank/empty|another|one more) [browser] tab [in the/my browser]",
      "open/add a tab",
    ),
    shortcut(
      "next-tab",
      "Goes to the next tab",
      "next tab",
      `${toTab} (next/following [browser] tab|tab to/on the right|tab after this)`,
      "[go/move] (forward/right one/a tab|one/a tab ([to the] right|forward))",
      "switch/change tab/tabs",
    ),
    shortcut(
      "previous-tab",
      "Goes to the previous tab",
      "previous tab",
      `${toTab} (previous/prior [browser] tab|tab to/on the left|tab before [this])`,
      "[go/move] (back/left one/a tab|one/a tab ([to the] left|back))",
    ),
    {
      does: "Goes to a tab by its place",
      examples: ["go to tab three"],
      wordings: [`[${showTab}|open/select] tab [number] {number}`],
      means: ({ number }) => (ordinals[number - 1] ? clickOnTab(`${ordinals[number - 1]} tab`) : undefined),
    },
    ...ordinals.map(
      (ordinal): Phrasing => ({
        does: "The same",
        examples: [],
        wordings: [
          `[${showTab}|open/select/pick/choose|click [on]] [the/my] ${ordinal}${ordinal === "first" ? "/leftmost" : ""} [browser] tab [along|from the left]`,
        ],
        means: () => clickOnTab(`${ordinal} tab`),
      }),
    ),
    {
      does: "Goes to a tab by its name",
      examples: ["switch to the Inbox tab"],
      wordings: [
        `(${changeTo}|${showTab} (?=the/my)) ${notByName} {name} tab`,
        `(${showTab}|open) [the] tab (called/named/titled/labelled/labeled/for|that says|with the name/title) {name}`,
        `bring (?=the/my) ${notByName} {name} tab (forward|to the front)`,
        `switch/go to tab (?!number) {name}`,
      ],
      means: ({ name }) => clickOnTab(name),
    },
    openingInNewTab("(?=* * [*] [*] [*] link in) {target}", "the Pricing link"),
    shortcut(
      "close-tab",
      "Closes the tab",
      "close tab",
      "(close/shut/kill/exit/quit|close/exit/x out [of]|close/shut down|get rid of) [the/this/that/my] [current/active/open] [browser] tab [down|i'm on/in]",
      "remove/ditch/lose this tab",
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
      "open the (last closed tab|tab i [just] closed)",
      "bring/get/open that/the/my tab back",
    ),
    shortcut(
      "back",
      "Goes back",
      "go back",
      "[go/navigate/step|take me] back/backward [a/one page]|move/head/jump back a/one page|go a/one page back|go back in the browser",
      "[(go/return/head|take me) [back] to the|back to the] (previous/last page|page before [this]|page i was [just] on)",
    ),
    shortcut(
      "forward",
      "Goes forward",
      "go forward",
      "[go/navigate/step|take me] forward [a/one page]|move/jump forward a/one page|go a/one page forward",
    ),
    shortcut(
      "parent-folder",
      "Goes to the folder that holds this one",
      "go up a folder",
      "[go/move/navigate/step/jump/head|take me] [back] (up [by] a/one folder/level/directory|a/one folder/level/directory up)",
      `[${changeTo}|[go/move/navigate/head|take me] [back] up to|open] [the] (parent/enclosing/containing folder/directory|folder/directory above [this [one]])`,
    ),
    shortcut(
      "reload",
      "Reloads the page",
      "reload",
      `(reload/refresh|re load) [${page}|it/this/that|the/this/my tab/site/website/browser/screen/window]`,
      `give (it|${page}) a refresh/reload|load ${page} again|do a refresh/reload`,
    ),
    shortcut(
      "zoom-in",
      "Zooms in",
      "zoom in",
      `zoom [back] [in] [on (${page}|this)] ${somewhat} [more/further/closer]|zoom (it|${page}) in`,
      `make ${shown} ${somewhat} bigger/larger`,
      "(increase|bump/turn up) [the] (zoom [level]|text size)|bump/turn the zoom up|magnify/enlarge [the/this] page/text",
    ),
    shortcut(
      "zoom-out",
      "Zooms out",
      "zoom out",
      `zoom [back] out [on/of ${page}] ${somewhat} [more/further]|zoom (it|${page}) out`,
      `make ${shown} ${somewhat} smaller`,
      "(decrease/reduce|turn down) [the] (zoom [level]|text size)|turn the zoom down|shrink the/this page",
    ),
    shortcut(
      "zoom-reset",
      "Resets the zoom",
      "reset zoom",
      "reset/restore [the] [page] zoom [level] [to normal/default]",
      "zoom reset",
      "[zoom/go] [back] [to] [the] (actual/normal/default size/zoom)",
      "[set/put/reset [the]] zoom [back] to (normal|(100|a/one hundred) %/percent)",
    ),
  ],
};
