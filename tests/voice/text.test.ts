import * as fc from "fast-check";
import { expect, test } from "vitest";
import { voiceSettingsSchema } from "../../src/core/voice-settings.ts";
import { withoutRepeats } from "../../src/voice/hearing/repeats.ts";
import { readable } from "../../src/voice/speaking/readable.ts";
import { sentencesOf } from "../../src/voice/speaking/sentences.ts";

test.for([
  ["It is 3:05 pm.", "It is 3 oh 5 pm."],
  ["At 9:00 or 14:30", "At 9 o'clock or 14 30"],
  ["$4.50, £1 and €2 million", "4 dollars 50, 1 pound and 2 million euros"],
  ["Due 2024-05-01", "Due May 1st, 20 24"],
  ["Built in 1905, with 1984 bricks", "Built in 19 oh 5, with 1984 bricks"],
  ["Saved my_notes.txt (12 MB).", "Saved my notes.txt (12 megabytes)."],
  ["See https://www.example.org/tides?session=81f3.", "See example.org/tides."],
  ["Call Dr. Lee on 555-0199", "Call Doctor Lee on 5 5 5, 0 1 9 9"],
  ["Press Ctrl+S", "Press Ctrl S"],
  ["Press Esc", "Press Escape"],
])("“%s” is read as “%s”", ([text, reading]) => {
  expect(readable(text)).toBe(reading);
});

test("a long first sentence starts with its first clause", () => {
  const text = "I opened the editor, typed your shopping list and saved it in the usual folder. Anything else?";
  expect([...sentencesOf(text)]).toEqual([
    "I opened the editor,",
    "typed your shopping list and saved it in the usual folder.",
    "Anything else?",
  ]);
});

test("any text is spoken in short pieces that lose no letter", async () => {
  const texts = fc.array(
    fc.oneof(fc.lorem({ maxCount: 60 }), fc.string({ size: "large" }), fc.constantFrom(". ", ", ")),
  );
  const letters = (text) => text.replace(/[^a-z0-9]/gi, "");
  const property = fc.property(texts, (parts) => {
    const pieces = [...sentencesOf(parts.join(""))];
    expect(letters(pieces.join(""))).toBe(letters(parts.join("")));
    expect(pieces.filter((piece) => piece.length > 200)).toEqual([]);
  });
  await fc.assert(property, { seed: 1 });
});

test.for([
  ["Scroll down scroll down", 1.2, false, "Scroll down"],
  ["Go back and go back", 1.1, false, "Go back"],
  ["We sang la la la la la l", 1, true, "We sang la"],
  ["Five, five.", 1.3, false, "Five, five."],
  ["Scroll down, scroll down.", 2.4, false, "Scroll down, scroll down."],
  ["It is what it is, I suppose", 1.5, false, "It is what it is, I suppose"],
])("“%s” in %d seconds", ([text, seconds, wasStopped, kept]) => {
  expect(withoutRepeats(text, seconds, wasStopped)).toBe(kept);
});

test("a request that is written twice after one wake phrase is kept once", () => {
  const twice = "Computer, google banana bread recipe google banana bread recipe";
  expect(withoutRepeats(twice, 2.9, false, 2)).toBe("Computer, google banana bread recipe");
  expect(withoutRepeats(twice, 4.5, false, 2)).toBe(twice);
});

test("so is one that is written twice with its wake phrase, and a little differently", () => {
  const twice = "Computer, type milk and bread. Computer, type in milk and bred.";
  expect(withoutRepeats(twice, 2.4, false, 2)).toBe("Computer, type milk and bread.");
  expect(withoutRepeats(twice, 4.5, false, 2)).toBe(twice);
  const once = "Computer, search for computer games for two players";
  expect(withoutRepeats(once, 2.4, false, 2)).toBe(once);
});

test.for([
  ["go", /too short/],
  ["Grace", /too short/],
  ["Ada", /too short/],
  ["R2D2", /English words/],
  ["компьютер", /English words/],
])("“%s” is refused as a wake phrase, with the reason", ([wakePhrase, reason]) => {
  expect(voiceSettingsSchema.safeParse({ wakePhrase }).error?.issues[0].message).toMatch(reason);
});

test.for(["Jarvis", "Sayso", "hey Max", "Alexa", "apple pie"])("“%s” will do as a wake phrase", (wakePhrase) => {
  expect(voiceSettingsSchema.parse({ wakePhrase }).wakePhrase).toBe(wakePhrase);
});
