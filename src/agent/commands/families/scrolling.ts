import type { Direction } from "../../../core/actions.ts";
import type { Family, Phrasing } from "../phrasing.ts";

const page = "[it/this|[on] the/this page/window/screen/list/document]";
const directions: readonly Direction[] = ["down", "up", "left", "right"];
const amounts = [
  {
    notches: 2,
    words:
      "([just] a little/tiny/teeny/wee [bit]|a little way|a small amount|[just] a bit/tad/touch/smidge/smidgen/hair/fraction/notch|a (few|couple of) lines|[ever so|very/just] slightly)",
    example: "a little",
  },
  {
    notches: 20,
    words:
      "([quite] a lot|a long way|a bunch/ton|quite a bit|a good/fair bit/way|[quite] a [long] way|way|loads/lots|much further|a whole lot)",
    example: "a lot",
  },
];
const keepOn = "(keep [on]|carry/go on|continue)";
const steadily = "(continuously/automatically/slowly/steadily/nonstop|without stopping)";
const untilStopped = "until/till i (say [so/stop/when|to stop]|tell you [to stop]|stop you)";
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
                  `go/move ${way} the/this page/screen`,
                  `[go/move] further ${direction}`,
                  `scroll ${direction === "up" ? "higher" : "lower"}`,
                  `scroll ${direction} [by] (a/one/another page/screen|some)`,
                  `${keepOn} scrolling ${direction} ${page}`,
                ]
              : []),
            `scroll/scrolled/scrawl ${page} ${way} ${page} [[some] more|again|further]`,
            ...(direction === "down" ? [`scroll [[some] more|further]|${keepOn} scrolling`] : []),
          ],
          means: () => ({ kind: "scroll", direction, notches: 6 }),
        },
        {
          does: "Scrolls the pane that holds a control",
          examples: shown("scroll down over Inbox"),
          wordings: [`scroll ${direction} (over/at|where it says) {target}`],
          means: ({ target }) => ({ kind: "scroll", direction, notches: 6, target }),
        },
        ...amounts.map(
          ({ notches, words, example }): Phrasing => ({
            does: `Scrolls ${example}`,
            examples: shown(`scroll down ${example}`),
            wordings: [`[scroll/go/move/nudge] ${page} ${way} [by] ${words} [more/further]`, `scroll ${words} ${way}`],
            means: () => ({ kind: "scroll", direction, notches }),
          }),
        ),
        {
          does: "Scrolls steadily until the end, “stop” or your next request",
          examples: shown("start scrolling down"),
          wordings: [
            `(start/begin [slowly/auto] scrolling|[start/begin [a]|turn on] (autoscroll|auto/automatic/continuous/continuously/slowly scroll/scrolling) [going]) ${page} ${direction === "down" ? `[${way}]` : way} ${page} [${steadily}]`,
            `start/begin scrolling toward/towards the ${ends[direction]}`,
            `(scroll|${keepOn} scrolling) ${page} ${way} ${page} (${steadily}|${untilStopped}|and keep [on] going/scrolling)`,
            `keep (it|the page) scrolling/moving/going ${way} [${untilStopped}]`,
            `(start/begin moving|${keepOn} going) ${direction} the page [${untilStopped}]`,
            `scroll ${steadily} ${way} ${page} [${untilStopped}]`,
            `let (it|the page) scroll ${way} [by itself|on its own]`,
            `${untilStopped} (scroll|${keepOn} scrolling) ${way}`,
          ],
          means: () => ({ kind: "scroll-on", direction }),
          greedy: true,
        },
        {
          does: "Scrolls as far as it goes",
          examples: direction === "up" ? ["scroll to the top"] : [],
          wordings: [
            `scroll ${page} [right|all the way] [back] [${direction}] (to|until/till [you hit/reach]) [the] [very/page] ${ends[direction]} [of ${page}]`,
            `[scroll/go|take me] ((all the|the whole) way ${way}|${way} (all the way|as far as (it goes|it can go|you can|possible)))`,
            ...(direction === "up" || direction === "down"
              ? [
                  `[go/jump/skip/head/return/move|take/bring me] [all the way|straight/right] [back/${direction}] to [the] [very] ${direction === "up" ? "top" : "bottom"} [of [the/this] page]`,
                  `[go/jump/skip/get to|show me] [the] ${ends[direction]} of [the/this] page`,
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
          `(scroll [the page]|keep scrolling) [back/on|all the way] ${direction === "up" ? "up" : "[down]"} (to [find|where it says|the part/bit/section about/on]|as far as|until/till you/i/we [can] see/find/reach/hit|until/till you/we get to) {target} [section]`,
          ...(direction === "down"
            ? [
                "(go/jump/skip|take me) [down] to {target} section/heading",
                "go/jump/skip down to where it says {target}",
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
