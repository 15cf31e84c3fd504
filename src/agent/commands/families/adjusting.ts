import type { Aim } from "../../../core/actions.ts";
import type { Control } from "../../../core/screen.ts";
import type { StepOf } from "../../../core/steps.ts";
import type { Family, Phrasing } from "../phrasing.ts";
import { openingInNewTab } from "./browser.ts";
import { thing } from "./keyboard.ts";

const slide = (target: Aim, how: StepOf<"slide">["how"], amount: number) =>
  ({ kind: "slide", target, how, amount }) as const;

const aBit = "a [little] bit/little/touch/tad/notch";

/** `slider` is how the wordings name one, and `shown` how the examples do. */
function sliding(slider: string, shown: string): Phrasing[] {
  const set = `set/move/turn/put/slide/drag/change ${slider} [up/down] to/at`;
  const byATenth = (sign: number, does: string, examples: string[], verbs: string, way: string): Phrasing => ({
    does,
    examples,
    wordings: [
      `(${verbs}|turn ${way}) ${slider} [${aBit}]`,
      `turn/move/slide/nudge/bring/push ${slider} ([to the] ${way} [${aBit}]|${aBit} ${way})`,
    ],
    means: ({ target }) => slide(target, "by-percent", sign * 10),
  });
  return [
    {
      does: "Sets a slider",
      examples: [`set ${shown} to 40`],
      wordings: [`${set} {number}`],
      means: ({ target, number }) => slide(target, "to-value", number),
    },
    {
      does: "Sets a slider to a share of its scale",
      examples: [`set ${shown} to 40 percent`],
      wordings: [`${set} {number} (%/percent|per cent)`],
      means: ({ target, number }) => slide(target, "to-percent", number),
    },
    ...Object.entries({ "minimum/min": 0, "half/halfway/middle": 50, "maximum/max/full": 100 }).map(
      ([place, percent]): Phrasing => ({
        does: "The same, to its ends or its middle",
        examples: [],
        wordings: [`${set} [the] ${place}`],
        means: ({ target }) => slide(target, "to-percent", percent),
      }),
    ),
    byATenth(
      1,
      "Moves a slider by a tenth; “down” works too",
      [`turn ${shown} up`],
      "increase/raise",
      "up/right/higher",
    ),
    byATenth(-1, "The same, down", [], "decrease/lower/reduce", "down/left/lower"),
  ];
}

const expanding = (named: string, shown: string): Phrasing[] =>
  ["expand", "collapse"].map((verb) => ({
    does: `${verb === "expand" ? "Opens" : "Closes"} a section or a branch of a tree`,
    examples: [`${verb} ${shown}`],
    wordings: [`${verb} ${named}`],
    means: ({ target }) => ({ kind: "expand", target, expanded: verb === "expand" }),
  }));

export const adjusting: Family = {
  name: "sliders and sections",
  phrasings: [
    ...sliding("(?!the slider) {target} slider", "the Volume slider"),
    ...expanding("(?!the/this/that section/folder$) {target} section/folder", "the Shipping section"),
  ],
};

type Conditional = Phrasing & Readonly<{ fits(control: Control): boolean }>;

const where = (fits: Conditional["fits"], ...phrasings: Phrasing[]) => phrasings.map((each) => ({ ...each, fits }));

/** These words are as often about the room, so they are commands only where a control of the kind has just that name. */
export const ofControlsInView: readonly Conditional[] = [
  ...where(({ role }) => role === "slider", ...sliding("{target}", "Volume")),
  ...where(({ expanded }) => expanded !== undefined, ...expanding("{target}", "Shipping")),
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
