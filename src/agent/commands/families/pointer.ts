import type { Direction } from "../../../core/actions.ts";
import type { Press } from "../command.ts";
import type { Family, Phrasing } from "../phrasing.ts";

const click = "([do a] [left/single/mouse] click/tap/clicked/clique [once] [on/in/into/inside])";
const presses: readonly (readonly [name: string, verb: string, Press, ...otherWordings: string[]])[] = [
  ["double-click", "([do a] double click/tap [on])", { button: "left", count: 2 }, "click twice on {target}"],
  ["triple-click", "(triple click/tap [on])", { button: "left", count: 3 }],
  [
    "right-click",
    "([do a] right/write/secondary [mouse] click [on])",
    { button: "right", count: 1 },
    "[open/show|bring/pull up] [the] (context|right click) menu for/on/of {target}",
    "click [on] {target} with the right [mouse] button",
  ],
  [
    "click",
    click,
    { button: "left", count: 1 },
    "press/choose/pick [on] {target}",
    // "Hit the jackpot" is no click.
    "hit/push [on] (?!the) {target}",
    "hit/push [on] (?=the * [*] [*] [*] [*] button/link/tab/icon/option$) {target}",
    "select/activate (?=[*] [*] [*] * button/link/tab/option$) {target}",
    "follow/open/use (?=* * [*] [*] [*] link$|* link$) {target}",
  ],
];

export const pointing: Family = {
  name: "pointing",
  phrasings: [
    ...presses.map(
      ([name, verb, press, ...otherWordings]): Phrasing => ({
        does: `${name[0]?.toUpperCase()}${name.slice(1)}s a control by its name`,
        examples: [`${name} Save`],
        wordings: [`${verb} {target}`, `give {target} a ${verb}`, ...otherWordings],
        means: ({ target }) => ({ kind: "click", target, ...press }),
      }),
    ),
    {
      does: "Ticks a box, unless it is ticked",
      examples: ['check "Subscribe"', "tick Remember me"],
      // "Check the weather" is no command, so with "the", "check" needs "box".
      wordings: [
        "(tick [off]|put/place/add a tick/check/checkmark [mark] (in/on/by/beside|next to)) {target}",
        "(check/mark/enable|turn/switch on) [the] {target} box/checkbox",
        "select [the] {target} checkbox",
        "make sure [that] {target} is/are ticked/checked",
        "check (off|(?!the/my/your/our/whether)) {target}",
        "check the box/checkbox [for/called/labelled/labeled|next to] {target}",
      ],
      means: ({ target }) => ({ kind: "check", target, checked: true }),
    },
    {
      does: "Unticks a box",
      examples: ["uncheck Newsletter"],
      wordings: [
        "(uncheck/untick|un check/tick|take/remove the tick/check [mark] (out of|off/from)) {target}",
        "(clear/deselect/unselect/unmark/disable|turn/switch off) {target} box/checkbox",
        "make sure [that] {target} is/are (unticked/unchecked|not ticked/checked)",
      ],
      means: ({ target }) => ({ kind: "check", target, checked: false }),
    },
    {
      does: "Points at a control",
      examples: ["hover over Help"],
      wordings: [
        "(hover (?!the/my mouse/pointer/cursor) [over/on]|mouse over|point at/to|move/put/hold/rest/hover the/my mouse/pointer/cursor over/on/to/onto/above) {target}",
      ],
      means: ({ target }) => ({ kind: "hover", target }),
    },
    {
      does: "Drags one control onto another",
      examples: ["drag report to Archive"],
      wordings: [
        "[click and] drag [and drop] [from] {target} ([over/across/up/down] to/onto/into|on to|and drop it on/in/onto/into) {to}",
      ],
      means: ({ target, to }) => ({ kind: "drag", target, to }),
    },
  ],
};

export const menus: Family = {
  name: "menus and lists",
  phrasings: [
    {
      does: "Chooses from a drop-down or a menu",
      examples: ["select Canada in Country", "choose Export from the File menu"],
      wordings: [
        "choose/select/pick {name} [option] (in/from/under/for|as the) {target}",
        "choose/select/pick/click {name} [option] on/in/from/under (?=[*] [*] [*] menu$) {target}",
        "(from/in/under/for/on (?!my/your)|go to|open) {target} [and] choose/select/pick {name}",
        "from/in/under/on (?!my/your) {target} click/hit [on] {name}",
        "set/change {target} (list/dropdown|drop down) to {name}",
      ],
      means: ({ target, name }) => ({ kind: "choose", target, path: [name] }),
      greedy: true,
    },
    {
      does: "Follows a path through a menu",
      examples: ["choose File, Save As"],
      wordings: [
        "(choose/select/pick [menu]|go to (?!the/line/start/end/top/bottom)|click (?=file/edit/view/format/tools/insert)|menu) {path}",
        "(?=* menu) {path}",
      ],
      means: ({ path: [name, ...path] }) =>
        name && path.length > 0 ? { kind: "choose", target: { name: name.replace(/ menu$/i, "") }, path } : undefined,
      greedy: true,
    },
    {
      does: "Opens a menu",
      examples: ["open the File menu"],
      wordings: ["open/show {name} menu"],
      means: ({ name }) => ({ kind: "click", target: { name, role: "menu" }, button: "left", count: 1 }),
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

const page = "[it|the/this page/window/screen/list/document]";
const directions: readonly Direction[] = ["down", "up", "left", "right"];
const amounts = [
  {
    notches: 2,
    words:
      "([just] a little/tiny/wee [bit]|[just] a bit/tad/touch/smidge/smidgen/hair/fraction/notch|a few lines|slightly)",
    example: "a little",
  },
  {
    notches: 20,
    words:
      "([quite] a lot|a long way|a bunch|a good/fair bit/way|[quite] a [long] way|way|loads/lots|much further|a whole lot)",
    example: "a lot",
  },
];
const ends = { down: "bottom/end", up: "top/start/beginning", left: "far left", right: "far right" };

export const scrolling: Family = {
  name: "scrolling",
  phrasings: [
    ...directions.flatMap((direction): Phrasing[] => {
      const way = `[back/further/over/across/on] [to the] ${direction}`;
      const shown = (example: string) => (direction === "down" ? [example] : []);
      return [
        {
          does: "Scrolls; up, left and right work too",
          examples: shown("scroll down"),
          wordings: [
            `move the page ${way}`,
            ...(direction === "up" || direction === "down"
              ? [
                  `go/move ${way} the/this page`,
                  `[go] further ${direction}`,
                  `scroll ${direction === "up" ? "higher" : "lower"}`,
                ]
              : []),
            `scroll/scrolled/scrawl ${page} ${way} ${page} [[some] more|again|further]`,
            ...(direction === "down" ? ["scroll|keep scrolling [down]"] : []),
          ],
          means: () => ({ kind: "scroll", direction, notches: 6 }),
        },
        ...amounts.map(
          ({ notches, words, example }): Phrasing => ({
            does: `Scrolls ${example}`,
            examples: shown(`scroll down ${example}`),
            wordings: [`[scroll/go/move/nudge] ${page} ${way} ${words} [more]`, `scroll ${words} ${way}`],
            means: () => ({ kind: "scroll", direction, notches }),
          }),
        ),
        {
          does: "Scrolls as far as it goes",
          examples: direction === "up" ? ["scroll to the top"] : [],
          wordings: [
            `scroll [right|all the way] [back] [${direction}] to [the] [very] ${ends[direction]} [of ${page}]`,
            `[scroll/go] (all the way ${way}|${way} (all the way|as far as (it goes|it can go|you can|possible)))`,
            ...(direction === "up" || direction === "down"
              ? [
                  `[go/jump/skip|take me] [all the way] [back/${direction}] to [the] [very] ${direction === "up" ? "top" : "bottom"} [of [the/this] page]`,
                  `[go/jump/skip to] [the] ${ends[direction]} of [the/this] page`,
                ]
              : []),
          ],
          means: () => ({ kind: "scroll-end", direction }),
        },
      ];
    }),
    ...(["up", "down"] as const).map(
      (direction): Phrasing => ({
        does: "Scrolls until something is in view",
        examples: direction === "down" ? ["scroll down to the comments"] : [],
        wordings: [
          `(scroll|keep scrolling) [back] ${direction === "up" ? "up" : "[down]"} (to [where it says]|as far as|until/till you/i/we [can] see/find/reach/hit|until/till you/we get to) {target} [section]`,
          ...(direction === "down"
            ? [
                "go/jump/skip [down] to {target} section",
                "scroll/bring {target} into view",
                "scroll [down] until/till {target} (appears/shows [up]|is visible|is in view|comes into view)",
              ]
            : []),
        ],
        means: ({ target }) => ("name" in target ? { kind: "scroll-to", name: target.name, direction } : undefined),
      }),
    ),
  ],
};
