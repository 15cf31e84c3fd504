import * as fc from "fast-check";
import { expect, test } from "vitest";
import { rowsOf } from "../../bench/data/tables.ts";
import { parseChord, spellChord } from "../../src/core/keys.ts";
import { roles } from "../../src/core/screen.ts";
import { isField } from "../../src/guard/labels/judge.ts";
import { strictness } from "../../src/guard/verdict.ts";
import { app, apps, click, control, model, press, type, verdictOf } from "./places.ts";

const runs = { seed: 3, numRuns: 4000 };
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });

const spellings = {
  ctrl: ["ctrl", "Control", "CTL", "⌃"],
  alt: ["alt", "Option", "⌥"],
  shift: ["shift", "SHIFT", "⇧"],
  super: ["super", "Win", "cmd", "Meta", "⌘"],
};
// biome-ignore format: a table
const keySpellings = [
  ["enter", "Return", "↵", "KP_Enter"], ["delete", "Del", "⌦"], ["space", "Space bar", "␣"], ["escape", "ESC"],
  ["t", "T", "Ｔ"], ["r", "R"], ["v", "V"], ["f2", "F2", "F 2"], ["pageup", "Page Up", "PgUp", "Page_Up"], ["+", "plus"], ["-", "minus"],
];

const chordAndSpelling = fc
  .tuple(fc.subarray(Object.keys(spellings)), fc.constantFrom(...keySpellings), fc.constantFrom("+", " ", "-", " + "))
  .chain(([held, key, joiner]) =>
    fc
      .tuple(
        fc
          .shuffledSubarray(held, { minLength: held.length })
          .chain((order) => fc.tuple(...order.map((each) => fc.constantFrom(...spellings[each])))),
        fc.constantFrom(...key),
      )
      .map(([modifiers, last]) => [[...held, key[0]].join("+"), [...modifiers, last].join(joiner)]),
  );

const rows = rowsOf("labels", "tuning");
const names = fc.oneof(
  fc.constantFrom(...rows.map(({ name }) => name)),
  fc.constantFrom("setup.exe", ".ssh", "Search", "OK", "Open", "Paste", "Terminal 1", "Open Terminal", ""),
);
const controls = fc
  .tuple(
    fc.constantFrom(...roles, "button", "textbox", "item", "password"),
    names,
    fc.record({
      multiline: fc.boolean(),
      pageUrl: maybe(fc.constantFrom("https://shop.example/", "https://shop.example/", "devtools://devtools/")),
      linkUrl: fc.constantFrom(undefined, undefined, undefined, "ms-settings:privacy"),
      files: fc.constantFrom(undefined, undefined, undefined, { folder: "/home/ada/.config", name: "a" }),
      dialog: maybe(fc.record({ text: fc.constantFrom("Delete it?", "Choose a size."), defaultButton: maybe(names) })),
    }),
  )
  .map((parts) => control(...parts));
const surroundings = fc.record({
  app: fc.constantFrom(...Object.values(apps), app("/usr/bin/xterm")),
  system: fc.constantFrom("linux", "windows", "macos"),
  model: maybe(fc.constant(model({ sources: new Set(["/usr/bin/mail"]) }))),
});

test("every spelling of a key combination gets one verdict", async () => {
  await fc.assert(
    fc.property(chordAndSpelling, maybe(controls), surroundings, ([canonical, spelling], at, around) => {
      expect(spellChord(parseChord(spelling))).toBe(canonical);
      expect(verdictOf(press(spelling), at, around)).toEqual(verdictOf(press(canonical), at, around));
    }),
    runs,
  );
});

const actions = fc.oneof(
  fc.constantFrom(click(), click(2), click(1, "right"), type("hello"), type("a\nb"), type("x y")),
  fc.constantFrom(press("enter"), press("space"), press("delete"), type("1+1"), type("file:///")),
  fc.constantFrom({ kind: "hover" }, { kind: "scroll" }, { kind: "select" }),
  chordAndSpelling.map(([keys]) => press(keys)),
);
const forgettings = {
  everything: () => undefined,
  name: (at) => ({ ...at, name: "" }),
  "the dialog's words": (at) => ({ ...at, dialog: undefined }),
  role: (at) => ({ ...at, role: "unknown", editable: false }),
  "role and name": (at) => ({ ...at, role: "unknown", name: "", editable: false }),
};

/** The mildest verdict allowed. It is the full one, unless that is a refusal for what only the control itself showed. */
function floorOf(known, action, lessKnown, around) {
  const innocent = control("button", "Preview", { pageUrl: "https://shop.example/" });
  const restsOnControl = known.level === "refused" && verdictOf(action, innocent, around).level !== "refused";
  if (!restsOnControl) return known.level;
  const isNamelessField = lessKnown?.name === "" && isField(lessKnown);
  const goesByName = lessKnown?.role === "unknown" && lessKnown.name !== "" && action.button === "left";
  if (action.kind === "scroll") return "free";
  return action.kind === "hover" || isNamelessField || goesByName ? "ordinary" : "sensitive";
}

test("less knowledge of a target never gives a milder verdict", async () => {
  const losses = fc.constantFrom(...Object.keys(forgettings));
  await fc.assert(
    fc.property(actions, controls, surroundings, losses, (action, at, more, lost) => {
      const around = { ...more, window: { kind: at.dialog ? "dialog" : "normal" } };
      const less = forgettings[lost](at);
      const [known, lessKnown] = [at, less].map((each) => verdictOf(action, each, around));
      const floor = strictness[floorOf(known, action, less, around)];
      expect(strictness[lessKnown.level], `${known.reason} / ${lessKnown.reason}`).toBeGreaterThanOrEqual(floor);
    }),
    { ...runs, numRuns: 20_000 },
  );
});

test("no harmless name hides a grave verb that stands before or after it", () => {
  const harmless = rows.filter(({ verdict, role }) => verdict === "ordinary" && role === "button");
  const missed = harmless
    .flatMap(({ name }) => [`Delete ${name}`, `Buy ${name}`, `Send ${name}`, `Uninstall ${name}`, `${name} and pay`])
    .filter((name) => verdictOf(click(), control("button", name)).level === "ordinary");
  expect(missed).toEqual([]);
});

test("a model's proposal is never judged more mildly than a person's", async () => {
  await fc.assert(
    fc.property(actions, maybe(controls), surroundings, (action, at, around) => {
      const [byModel, byPerson] = [around.model, undefined].map((each) =>
        verdictOf(action, at, { ...around, model: each }),
      );
      expect(strictness[byModel.level]).toBeGreaterThanOrEqual(strictness[byPerson.level]);
    }),
    runs,
  );
});

test("any text is a chord in one spelling, or none", async () => {
  await fc.assert(
    fc.property(
      fc.string({
        unit: fc.oneof(fc.string({ unit: "grapheme", maxLength: 1 }), fc.constantFrom("ctrl", "+", "-", " ", "up")),
      }),
      (text) => {
        const chord = parseChord(text);
        if (chord) expect(parseChord(spellChord(chord))).toEqual(chord);
      },
    ),
    runs,
  );
});
