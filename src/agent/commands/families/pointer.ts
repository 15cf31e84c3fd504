import type { Press } from "../command.ts";
import type { Family, Phrasing } from "../phrasing.ts";
import { aPassage } from "../span.ts";

const click = "([do a] [left/single/mouse] click/tap/clicked/clique [once] [on/onto/in/into/inside])";
type Clicking = readonly [name: string, verb: string, Press, ...otherWordings: string[]];

function holding(name: string, holding: Press["holding"], said: string): Clicking {
  const key = `[the] ${said} [key]`;
  const held = `(with ${key} (held/pressed [down]|down)|[while] holding/pressing/keeping [down] ${key} [held/pressed] [down])`;
  return [
    `${name}-click`,
    `(([do a] ${said} [plus/and]|hold/keep/press [down] ${key} [held/pressed] [down] [and [then]|while you]|${held}) click [on] (?!never/always/does/doesn't/is/isn't))`,
    { button: "left", count: 1, holding },
    `click [on] {target} ${held}`,
  ];
}

const presses: readonly Clicking[] = [
  ["double-click", "([do a] double [left] click/tap [on])", { button: "left", count: 2 }, "click twice on {target}"],
  ["triple-click", "(triple click/tap [on])", { button: "left", count: 3 }],
  [
    "right-click",
    "([do a] right/write/secondary/context [mouse] click [on/in/inside])",
    { button: "right", count: 1 },
    "[open/show|bring/pull up] [the] (context|right click) menu for/on/of {target}",
    "click [on] {target} with the right [mouse] button",
  ],
  holding("control", "ctrl", "control/ctrl"),
  holding("shift", "shift", "shift"),
  holding("command", "super", "command/cmd"),
  [
    "click",
    click,
    { button: "left", count: 1 },
    "press/choose/pick [on] {target}",
    // "Hit the jackpot" is no click.
    "hit/push [on] (?!the) {target}",
    "hit/push [on] (?=the/that * [*] [*] [*] [*] button/link/tab/icon/option$) {target}",
    "hit/push/select (?=the button/link called/named/labelled/labeled/marked/that) {target}",
    "select/activate (?=[*] [*] [*] * button/link/tab/option$) {target}",
    "follow/open/use (?=* * [*] [*] [*] link$|* link$) {target}",
  ],
];

const box = "([check/tick] box|checkbox)";
const tick = "(tick/check [mark]|checkmark)";
const mouse = "the/my/your (mouse [pointer/cursor]|pointer/cursor)";
const onto = "([[right/on] over|across/up/down/back|all the way] to/onto/into|on/in to|on top of)";

/** "Turn on the heating" is no command, so these need a word that shows a control is meant. */
const switching = (verb: string, state: string) => [
  `(${verb}|turn/switch/toggle/flip ${state}) {target} option/toggle/setting`,
  `turn/switch/toggle/flip {target} option/toggle/checkbox ${state}`,
  `toggle ${state} {target}`,
  `toggle {target} ${state}`,
];

export const pointing: Family = {
  name: "pointing",
  phrasings: [
    ...presses.map(
      ([name, verb, press, ...otherWordings]): Phrasing => ({
        does: `${name[0]?.toUpperCase()}${name.slice(1)}s a control by its name`,
        examples: [`${name} Save`, ...(name === "click" ? ["click the second Edit", "click Edit next to Ada"] : [])],
        wordings: [`${verb} {target}`, `give {target} a ${verb}`, ...otherWordings],
        means: ({ target }) => ({ kind: "click", target, ...press }),
      }),
    ),
    {
      does: "Ticks a box, unless it is ticked",
      examples: ['check "Subscribe"', "tick Remember me"],
      // "Check the weather" is no command, so with "the", "check" needs "box".
      wordings: [
        `(tick [off]|put/place/add/stick a ${tick} (in/on/to/by/beside/against|next to)) {target}`,
        `(check/mark/enable|turn/switch/toggle on) [the] {target} ${box}`,
        "select [the] {target} (checkbox|check/tick box)",
        `mark/set {target} ${box} as/to ticked/checked`,
        ...switching("enable", "on"),
        "make sure [that] {target} is/are ticked/checked",
        "check (off|(?!the/my/your/our/whether)) {target}",
        `check/mark/select the ${box} (for/called/labelled/labeled/marked/beside/by|next to|that says) {target}`,
        "check the box/checkbox {target}",
      ],
      means: ({ target }) => ({ kind: "check", target, checked: true }),
    },
    {
      does: "Unticks a box",
      examples: ["uncheck Newsletter"],
      wordings: [
        `(uncheck/untick|un check/tick|(take/remove/clear|get rid of) the ${tick} (out of|off [of]|from/on/in/by/beside|next to)) {target}`,
        `(clear/deselect/unselect/unmark/disable|turn/switch/toggle off) {target} ${box}`,
        `clear/deselect/unselect the ${box} (for/beside|next to|that says) {target}`,
        ...switching("disable/deselect", "off"),
        `mark/set {target} ${box} as/to unticked/unchecked`,
        "make sure [that] {target} is/are (unticked/unchecked|not ticked/checked)",
      ],
      means: ({ target }) => ({ kind: "check", target, checked: false }),
    },
    {
      does: "Points at a control",
      examples: ["hover over Help"],
      wordings: [
        `(hover (?![with] ${mouse}) [over/on/above]|mouse over|point [${mouse}] at/to) {target}`,
        `(move/put/hold/rest/hover/place/position/park [with] ${mouse}|move mouse/pointer) (on top of|over/up/down/across to|over/on/to/onto/above) {target}`,
      ],
      means: ({ target }) => ({ kind: "hover", target }),
    },
    {
      does: "Drags one control onto another",
      examples: ["drag report to Archive"],
      wordings: [
        `[click and] drag [and drop] [from/over] (?!* [*] [*] [*] slider [all the way] [up/down/back/over] to) {target} (${onto}|and drop it on/in/onto/into) {to}`,
        "drag and drop {target} on/in {to}",
        `(grab/take|click [and hold] [on]) {target} and drag it ${onto} {to}`,
      ],
      means: ({ target, to }) => ({ kind: "drag", target, to }),
    },
  ],
};

const usualMenu = "file/edit/view/format/tools/insert";
const choose = "choose/select/pick";
/** Up to where a name ends in a word for a list. "The list" alone is one on paper. */
const aList = "(?!the menu/list) * [*] [*] [*] (menu/dropdown/list|drop down)";
const take = `[and] [then] (${choose}|click/tap [on]|hit (?!enter/return/escape/tab/space/up/down/left/right/the))`;
/** After "open the editor and select", these are text. */
const noText = "(?!all$|everything|[the] last/previous/next/whole|this/that)";
const reach = "(go/head [up/over] to/in/into/under|open [up]|click [on]|pull/drop down|bring/pull up|expand)";
const item = "[the option|the menu item] {name} [option|menu item]";

export const menus: Family = {
  name: "menus and lists",
  phrasings: [
    {
      does: "Chooses from a drop-down or a menu",
      examples: ["select Canada in Country", "choose Export from the File menu"],
      wordings: [
        `${choose} (?!the ${aPassage} from * [*] to/until/through) ${item} (from under|in/from/under/for|as the/my) (?!button/link/box/checkbox$) {target}`,
        `(${choose}|click/tap/hit/press [on]) ${item} (on/in/from/under|out of) (?=${aList}$) {target}`,
        `(${choose}|open/use/run/launch/get|go to) ${item} in/from/under/off (?=[the] ${usualMenu} menu$) {target}`,
        `from/in/under/for/on (?!my/your) {target} [and] ${choose} {name}`,
        `(go to|open) {target} [and] ${choose} ${noText} {name}`,
        "from/in/under (?=* [*] [*] menu open/go) {target} (open|go to) {name}",
        `${reach} (?!* [*] in/from/under/on)(?=${aList} ${take}) {target} ${take} {name}`,
        "from/in/under/on (?!my/your) {target} click/hit/tap [on] {name}",
        "set/change/switch {target} (list/dropdown/menu/selector/picker|drop down [list/menu]) to {name}",
      ],
      means: ({ target, name }) => ({ kind: "choose", target, path: [name] }),
      greedy: true,
    },
    {
      does: "Follows a path through a menu",
      examples: ["choose File, Save As"],
      wordings: [
        `(${choose} [menu]|go to (?!the/line/start/end/top/bottom)|menu) {path}`,
        "(?=* menu) {path}",
        `(open [up]|click [on]|go/navigate/head to) ([the] (?=* menu)|(?=${usualMenu} (?!manager/explorer/browser))) {path}`,
      ],
      means: ({ path: [name, ...path] }) =>
        name && path.length > 0 ? { kind: "choose", target: { name: name.replace(/ menu$/i, "") }, path } : undefined,
      greedy: true,
    },
    {
      does: "The same, with the menu named first",
      examples: [],
      wordings: [`(in/from/under/on|${reach}) {name} menu [and] [then] (${choose}|click [on]|go to) {path}`],
      means: ({ name, path }) =>
        path.length > 1 ? { kind: "choose", target: { name, role: "menu" }, path } : undefined,
      greedy: true,
    },
    {
      does: "Opens the menu of what has the focus",
      examples: ["open the context menu"],
      wordings: ["(open [up]|show [me]|bring/pull up) [the/a] (context|right click) menu [here]"],
      means: () => ({ kind: "shortcut", name: "context-menu", times: 1 }),
    },
    {
      does: "Presses Escape, to close a menu, a list or a search bar",
      examples: ["close the menu"],
      wordings: [
        `(close/dismiss/leave/exit|get out of) [the/this/that] ([context/${usualMenu}/help] menu/submenu|list/dropdown|drop down [list/menu]|search/find bar)`,
      ],
      means: () => ({ kind: "press", keys: "escape", times: 1 }),
    },
    {
      does: "Opens a menu",
      examples: ["open the File menu"],
      wordings: [
        "(open [up]|show [me]|pull/drop down|bring/pull up|expand|go to/into) (?!* [*] [*] [*] (dropdown|drop down) menu$) {name} menu",
      ],
      means: ({ name }) => ({ kind: "click", target: { name, role: "menu" }, button: "left", count: 1 }),
    },
    {
      does: "Opens a drop-down",
      examples: ["open the Country drop-down"],
      wordings: ["(open [up]|expand|pull down) {name} (dropdown|drop down) [list/box/menu]"],
      means: ({ name }) => ({ kind: "click", target: { name, role: "combobox" }, button: "left", count: 1 }),
    },
  ],
};

const show =
  "(show/give [me]|can i have/get/see|[let me] see|i need/want|display/overlay|turn/switch on|bring/put/pull up|open)";
const marks = "[all] [the/those/these/that/this] [mouse/number] numbers/labels/grid";

export const numbers: Family = {
  name: "numbers and grid",
  phrasings: [
    {
      does: "Puts a number on every control",
      examples: ["show numbers"],
      wordings: [
        `[${show}] [the/some] (numbers/labels|number labels) [here|[up] [on [the] screen/page/everything]]`,
        "put/turn/bring/switch [the/some] numbers/labels up/on [[on] [the] screen/page/everything]",
        "number/label (everything|[all] the controls/buttons/links) [on the screen/page]",
        "numbers/labels on",
      ],
      means: () => ({ kind: "numbers" }),
    },
    {
      does: "Shows a grid that zooms, for apps that expose no controls",
      examples: ["show grid"],
      wordings: [
        `[${show}|use] [the/a] [mouse] grid [on|here]`,
        "put/turn/bring/switch [the/a] grid up/on/over [[on] [the] screen]",
      ],
      means: () => ({ kind: "grid" }),
    },
    {
      does: "Clicks a number, or zooms into a cell of the grid",
      examples: ["twelve"],
      wordings: [
        "[pick/choose/select/take] [number/cell/square/option] {number}",
        "(press/hit/try|that's/it's|go with/for|i want) number {number}",
      ],
      means: ({ number }) => ({ kind: "number", number }),
    },
    ...presses.flatMap(([name, verb, press]): Phrasing[] => [
      {
        does: `${name[0]?.toUpperCase()}${name.slice(1)}s a number`,
        examples: name === "click" ? ["click twelve"] : [],
        wordings: [`${verb} [number] {number}`],
        means: ({ number }) => ({ kind: "number", number, press }),
      },
      {
        does: "Clicks the middle of the grid; double-click and right-click work too",
        examples: name === "click" ? ["click"] : [],
        wordings: [`${verb} [here/there/it]`],
        means: () => ({ kind: "click-here", press }),
      },
    ]),
    {
      does: "Hides the numbers or the grid",
      examples: ["hide numbers"],
      wordings: [
        `(hide/close/remove/clear/dismiss/cancel/lose|turn/switch off|get rid of|no more|take away|stop showing) ${marks}`,
        `[turn/switch/take] ${marks} off/away/down`,
        `make ${marks} (go away|disappear)`,
      ],
      means: () => ({ kind: "hide-marks" }),
    },
  ],
};
