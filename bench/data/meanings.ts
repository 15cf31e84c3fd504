import { fromSpeech } from "../../src/agent/commands/from-speech.ts";
import { readRequest } from "../../src/agent/commands/parse.ts";

const times = (count) => (count > 1 ? ` x${count}` : "");
const amounts = { 2: " little", 20: " lot" };
const held = { ctrl: "control-", shift: "shift-", super: "command-" };

function spanOf(span) {
  if (typeof span === "string") return span;
  if (span.words) return span.through ? `${span.words} > ${span.through}` : span.words;
  if (span.line) return `line ${span.line}`;
  if (span.upTo) return `up to ${span.of} ${span.upTo}`;
  return span.side === "this" ? span.unit : `${span.side} ${span.count > 1 ? `${span.count} ` : ""}${span.unit}`;
}

const notations = {
  window: ({ how }) => `window ${how}`,
  arrange: ({ app, how }) => `${how} ${app}`,
  "other-window": ({ behind }) => `switch ${behind}`,
  expand: ({ expanded, target }) => `${expanded ? "expand" : "collapse"} ${target.name}`,
  slide: ({ target, how, amount }) => `slide ${target.name} ${how} ${amount}`,
  dismiss: () => "window close",
  click: ({ button, count, holding, target }) =>
    `${held[holding] ?? ""}${button === "right" ? "right-" : count === 2 ? "double-" : ""}click ${target.name}`,
  focus: ({ target }) => `click ${target.name}`,
  check: ({ checked, target }) => `${checked ? "" : "un"}check ${target.name}`,
  drag: ({ target, to }) => `drag ${target.name} > ${to.name}`,
  choose: ({ target, path }) => `choose ${[target.name, ...path].join(" > ")}`,
  "hide-marks": () => "hide-labels",
  press: (step) => `press ${step.keys}${times(step.times)}`,
  shortcut: (step) => `shortcut ${step.name}${times(step.times)}`,
  scroll: ({ direction, notches }) => `scroll ${direction}${amounts[notches] ?? ""}`,
  "scroll-end": ({ direction }) => `scroll ${direction} end`,
  "scroll-on": ({ direction }) => `scroll-on ${direction}`,
  fill: ({ target, text }) => `fill ${target.name} = ${text}`,
  edit: ({ change, span }) => `${change} ${spanOf(span)}`,
  format: ({ style, span }) => `${style} ${spanOf(span)}`,
  insert: ({ text, side, words }) => `insert ${text} > ${side} ${words}`,
  "read-span": ({ span }) => `read ${spanOf(span)}`,
  replace: ({ old, text }) => `replace ${old} > ${text}`,
  control: (step) => `${step.word}${times(step.times)}`,
};

const plainly = ({ kind, app, target, name, text, what, number }) =>
  `${kind} ${app ?? target?.name ?? name ?? text ?? what ?? number ?? ""}`.trim();

/** What Sayso makes of a request, in the notation of the phrasing sets; `undefined` if it takes it for no command. */
export function meaningOf(request: string) {
  const { route, steps } = readRequest(fromSpeech(request));
  if (route !== "direct" && route !== "control") return undefined;
  return steps
    .map((step) => (notations[step.kind] ?? plainly)(step))
    .join(" ; ")
    .toLowerCase();
}

/** A set's label in the same notation. A list and a menu are one kind of step. */
export const expectedMeaning = (label: string) =>
  label.replace(/choose ([^;>]+) in ([^;>]+?)(?= ;|$)/, "choose $2 > $1");
