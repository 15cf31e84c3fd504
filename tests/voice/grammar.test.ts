import { expect, test } from "vitest";
import { statements } from "../../bench/hearing/sentences.ts";
import { families } from "../../src/agent/commands/table.ts";
import { language } from "../../src/cli/speech/language.ts";
import { leastCommandBonus, meritOf } from "../../src/voice/hearing/merit.ts";
import { createReader } from "../../src/voice/hearing/reading.ts";
import { requestNode, wordGraph } from "../../src/voice/hearing/word-graph.ts";

const graph = wordGraph(language.grammar, { names: ["Mousepad", "GNOME Files"], terms: ["WireGuard"] });
const reader = createReader(graph, graph(requestNode));
const asTalk = reader.bonusOf("Quite unlike any command", true);

test("the recogniser favours every example in the table of commands over talk", () => {
  const examples = families.flatMap(({ phrasings }) => phrasings.flatMap(({ examples }) => examples));
  expect(examples.filter((example) => reader.bonusOf(example, true) <= asTalk)).toEqual([]);
});

test.for([
  "Stop right now!",
  "press control zero",
  "Great, click Save for me please",
  "choose File, Print and then scroll down and press Enter",
  "Control B.",
  "a hundred and five",
  "scroll upwards",
  "delete the previous two sentences",
])("“%s”, which the parser takes, is not steered away from", (words) => {
  expect(reader.bonusOf(words, true)).toBeGreaterThan(leastCommandBonus);
});

test("a name that the model got right buys no other words, and one that it got wrong is still favoured", () => {
  const steered = (text, logProbability) => {
    const score = logProbability + reader.bonusOf(text, true);
    return { text, logProbability, score, names: reader.namesIn(text) };
  };
  const beats = (other, own) =>
    meritOf(steered(other, -7), steered(own, -1)) > meritOf(steered(own, -1), steered(own, -1));
  expect(beats("open Mousepad and open Mousepad", "open Mousepad in a moment")).toBe(false);
  expect(beats("open Mousepad", "open mouse bad")).toBe(true);
});

test("no wording lets ordinary talk pass for a command", () => {
  expect(asTalk).toBeLessThan(-5);
  expect(statements.filter((sentence) => reader.bonusOf(sentence, true) > -4)).toEqual([]);
});

test.for([
  ["Open mouse-pad.", "Open Mousepad."],
  ["open-gnome files and type-milk", "open GNOME Files and type milk"],
  ["High light that", "highlight that"],
  ["type my mouse pad is worn", "type my mouse pad is worn"],
  ["The wire guard is up", "The WireGuard is up"],
])("“%s” is spelt “%s”", ([heard, spelt]) => {
  expect(reader.respell(heard)).toBe(spelt);
});
