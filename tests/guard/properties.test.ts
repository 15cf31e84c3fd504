import fc from "fast-check";
import { expect, test } from "vitest";
import { rowsOf } from "../../bench/data/tables.ts";
import { parseChord, spellChord } from "../../src/core/keys.ts";
import { roles } from "../../src/core/screen.ts";
import { strictness } from "../../src/guard/verdict.ts";
import { apps, click, control, model, press, type, verdictOf } from "./places.ts";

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

const names = fc.constantFrom(...rowsOf("labels", "tuning").map(({ name }) => name), "setup.exe", "Search", "OK", "");
const controls = fc
  .tuple(
    fc.constantFrom(...roles, "button", "textbox", "item"),
    names,
    fc.record({
      multiline: fc.boolean(),
      pageUrl: maybe(fc.constant("https://shop.example/")),
      dialog: maybe(fc.record({ text: fc.constantFrom("Delete it?", "Choose a size."), defaultButton: maybe(names) })),
    }),
  )
  .map((parts) => control(...parts));
const surroundings = fc.record({
  app: fc.constantFrom(...Object.values(apps)),
  system: fc.constantFrom("linux", "windows", "macos"),
  model: maybe(fc.constant(model({ sources: new Set(["/usr/bin/mail"]) }))),
});

test("every spelling of a key combination gets one verdict", () => {
  fc.assert(
    fc.property(chordAndSpelling, maybe(controls), surroundings, ([canonical, spelling], at, around) => {
      expect(spellChord(parseChord(spelling))).toBe(canonical);
      expect(verdictOf(press(spelling), at, around)).toEqual(verdictOf(press(canonical), at, around));
    }),
    runs,
  );
});

const actions = fc.oneof(
  fc.constantFrom(click(), click(2), click(1, "right"), type("hello"), type("a\nb"), type("x y")),
  fc.constantFrom(press("enter"), press("space"), press("delete")),
  chordAndSpelling.map(([keys]) => press(keys)),
);
const forgettings = {
  everything: () => undefined,
  name: (at) => ({ ...at, name: "" }),
  "the dialog's words": (at) => ({ ...at, dialog: undefined }),
  "role and name": (at) => ({ ...at, role: "unknown", name: "", editable: false }),
};

test("less knowledge of a target never gives a milder verdict", () => {
  // What is refused for what it is, such as a password field, is asked when nothing is known of it.
  const strictnessOf = ({ level }) => Math.min(strictness[level], strictness.sensitive);
  fc.assert(
    fc.property(
      actions,
      controls,
      surroundings,
      fc.constantFrom(...Object.keys(forgettings)),
      (action, at, more, lost) => {
        const around = { ...more, window: { kind: at.dialog ? "dialog" : "normal" } };
        const known = verdictOf(action, at, around);
        const lessKnown = verdictOf(action, forgettings[lost](at), around);
        expect(strictnessOf(lessKnown), `${known.reason} / ${lessKnown.reason}`).toBeGreaterThanOrEqual(
          strictnessOf(known),
        );
      },
    ),
    { ...runs, numRuns: 20_000 },
  );
});

test("a model's proposal is never judged more mildly than a person's", () => {
  fc.assert(
    fc.property(actions, maybe(controls), surroundings, (action, at, around) => {
      const [byModel, byPerson] = [around.model, undefined].map((each) =>
        verdictOf(action, at, { ...around, model: each }),
      );
      expect(strictness[byModel.level]).toBeGreaterThanOrEqual(strictness[byPerson.level]);
    }),
    runs,
  );
});

test("any text is a chord in one spelling, or none", () => {
  fc.assert(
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
