import type { Aim } from "../../../core/actions.ts";
import type { Control } from "../../../core/screen.ts";
import type { StepOf } from "../../../core/steps.ts";
import type { Family, Phrasing } from "../phrasing.ts";
import { openingInNewTab } from "./browser.ts";
import { thing } from "./keyboard.ts";

const slide = (target: Aim, how: StepOf<"slide">["how"], amount: number) =>
  ({ kind: "slide", target, how, amount }) as const;

const aBit =
  "([just/by] a [little/tiny/wee/small] bit/little/touch/tad/notch/smidge/fraction/step|slightly|one notch/step)";
const shift = "turn/move/slide/nudge/bring/push/drag/pull/bump/take/put/knock/ease/shift/inch/edge";

/** `slider` is how the wordings name one, and `shown` how the examples do. */
function sliding(slider: string, shown?: string): Phrasing[] {
  const showing = (example: string) => (shown ? [example] : []);
  /** The word "slider" makes a verb needless. */
  const after = (verbs: string, rest: string) => [
    `${verbs} ${slider} ${rest}`,
    ...(slider.endsWith("slider") ? [`${slider} ${rest}`] : []),
  ];
  const verb = `(set/change/adjust/make/keep/increase/decrease/raise/lower/reduce/drop/${shift}|i want/need|i'd like|can i have)`;
  const setTo = (value: string) => after(verb, `[set] [all the way] [up/down/back/over] to/at ${value}`);
  const byATenth = (sign: number, does: string, examples: string[], verbs: string, way: string): Phrasing => ({
    does,
    examples,
    wordings: [
      `(${verbs}|turn/move/nudge/bump/push/slide ${way}) ${slider} [${aBit}]`,
      ...after(`${shift}/make`, `([to the] ${way} [${aBit}]|${aBit} [to the] ${way})`),
    ],
    means: ({ target }) => slide(target, "by-percent", sign * 10),
  });
  return [
    {
      does: "Sets a slider",
      examples: showing(`set ${shown} to 40`),
      wordings: setTo("[[a] value [of]] {number}"),
      means: ({ target, number }) => slide(target, "to-value", number),
    },
    {
      does: "Sets a slider to a share of its scale",
      examples: showing(`set ${shown} to 40 percent`),
      wordings: setTo("{number} (%/percent|per cent)"),
      means: ({ target, number }) => slide(target, "to-percent", number),
    },
    ...Object.entries({ "minimum/min": 0, "half/halfway/middle": 50, "maximum/max/full": 100 }).map(
      ([place, percent]): Phrasing => ({
        does: "The same, to its ends or its middle",
        examples: [],
        wordings: [...setTo(`[the] ${place} [way/point]`), `${verb} ${slider} [in the] ${place} [way]`],
        means: ({ target }) => slide(target, "to-percent", percent),
      }),
    ),
    byATenth(
      1,
      "Moves a slider by a tenth; “down” works too",
      showing(`turn ${shown} up`),
      "increase/raise/increment/boost",
      "up/right/higher",
    ),
    byATenth(-1, "The same, down", [], "decrease/lower/reduce/decrement/drop", "down/left/lower/back"),
  ];
}

const part = "section/folder/branch/group/heading/node/panel/category/accordion";

/** `verbs` leave no doubt. The others would as well open a folder, or close a window. */
const foldings = [
  {
    expanded: true,
    verbs: "(expand/unfold/uncollapse|open/expand out)",
    state: "expanded/unfolded",
    others: "open [up]",
  },
  {
    expanded: false,
    verbs: "(collapse [down]|fold [away/up]|close/roll up)",
    state: "collapsed/folded",
    others: "close/hide",
  },
] as const;

function expanding(shown: string, wordingsFor: (folding: (typeof foldings)[number]) => string[]): Phrasing[] {
  return foldings.map((folding) => ({
    does: `${folding.expanded ? "Opens" : "Closes"} a section or a branch of a tree`,
    examples: [`${folding.expanded ? "expand" : "collapse"} ${shown}`],
    wordings: wordingsFor(folding),
    means: ({ target }) => ({ kind: "expand", target, expanded: folding.expanded }),
  }));
}

const aPart = `(?!the/this/that ${part}) [that] {target} ${part}`;

export const adjusting: Family = {
  name: "sliders and sections",
  phrasings: [
    ...sliding("(?!the slider) {target} slider", "the Volume slider"),
    ...sliding("the slider called/named/labelled/labeled/for {target}"),
    ...expanding("the Shipping section", ({ expanded, verbs, state, others }) => [
      `${verbs} ${aPart} [out/up/away/again]`,
      `${verbs} [the] ${part} (called/named/labelled/labeled/titled/headed|that says) {target}`,
      `${others} (?!the/this/that section|the contents) {target} section/branch/accordion`,
      `(i want/need|i'd like|can i have) ${aPart} ${state}`,
      `${aPart} ${verbs} it`,
      `${expanded ? "(show [me]|reveal/see)" : "hide"} ([what's|what is|everything] under/inside|the contents/subfolders of) ${aPart}`,
      expanded ? `open ${aPart} out` : `close/fold/roll ${aPart} [back] up`,
    ]),
  ],
};

type Conditional = Phrasing & Readonly<{ fits(control: Control): boolean }>;

const where = (fits: Conditional["fits"], ...phrasings: Phrasing[]) => phrasings.map((each) => ({ ...each, fits }));

/** These words are as often about the room, so they are commands only where a control of the kind has just that name. */
export const ofControlsInView: readonly Conditional[] = [
  ...where(({ role }) => role === "slider", ...sliding("{target}", "Volume")),
  ...where(({ expanded }) => expanded !== undefined, ...expanding("Shipping", ({ verbs }) => [`${verbs} {target}`])),
  ...where(
    ({ role, checked }) => checked !== undefined && ["checkbox", "switch", "button", "menuitem"].includes(role),
    ...[
      ["on", "enable"],
      ["off", "disable"],
    ].map(
      ([state, verb]): Phrasing => ({
        does: `Switches it ${state}, unless it is`,
        examples: [`turn ${state} Dark mode`],
        wordings: [`(turn/switch ${state}|${verb}) {target}`, `turn/switch/set {target} [to] ${state}`],
        means: ({ target }) => ({ kind: "check", target, checked: state === "on" }),
      }),
    ),
    {
      does: "Switches it over",
      examples: ["toggle Dark mode"],
      wordings: ["toggle/flip {target}"],
      means: ({ target }) => ({ kind: "click", target, button: "left", count: 1 }),
    },
  ),
  ...where(({ role, editable }) => editable || role === "combobox", {
    does: "Chooses from a drop-down, or fills in a field",
    examples: ["set Country to Canada"],
    wordings: [`set/change/switch {target} to (?!${thing}) {text}`],
    means: ({ target, text }) => ({ kind: "fill", target, text }),
  }),
  ...where(({ role }) => role === "link", openingInNewTab("{target}", "Pricing")),
];
