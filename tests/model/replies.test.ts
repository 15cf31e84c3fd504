import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readReply } from "../../src/agent/model/replies.ts";
import { claimsSuccess, speakAhead, speakable } from "../../src/agent/model/spoken.ts";
import { argumentSchemas } from "../../src/agent/model/tools.ts";
import { call } from "./server.ts";

const leaked = (content: string, isCut = false) => readReply({ content, calls: [], isCut });
const proper = (name: string, given: string, isCut = false) =>
  readReply({ content: "", calls: [{ name, arguments: given }], isCut }).calls[0];
const clickSave = call("click", { target: "e4" });

test.each([
  ["Hermes", '<tool_call>\n{"name": "click", "arguments": {"target": "e4"}}\n</tool_call>'],
  ["Hermes, unclosed", '<tool_call>{"name": "click", "arguments": {"target": "e4"}}'],
  ["a list", '<tool_call>[{"name": "click", "arguments": {"target": "e4"}}]</tool_call>'],
  ["Qwen's XML", "<tool_call>\n<function=click>\n<parameter=target>\ne4\n</parameter>\n</function>\n</tool_call>"],
  ["LM Studio", '[TOOL_REQUEST]{"name": "click", "arguments": {"target": "e4"}}[END_TOOL_REQUEST]'],
  ["Mistral", '[TOOL_CALLS][{"name": "click", "arguments": "{\\"target\\": \\"e4\\"}"}]'],
  ["Llama", '{"name": "click", "parameters": {"target": "e4"}}'],
  ["a code block", '```json\n{"name": "click", "arguments": {"target": "e4"}}\n```'],
  ["code", 'click(target="e4")'],
  ["code without names", "click(e4)"],
  [
    "a call after thinking",
    '<think>Hm.</think><tool_call>{"name": "click", "arguments": {"target": "e4"}}</tool_call>',
  ],
])("a call leaked as %s is picked up", (_, content) => {
  expect(leaked(content)).toEqual({ words: "", calls: [clickSave] });
});

test.each([
  '<think>Maybe <tool_call>{"name": "click", "arguments": {"target": "e4"}}</tool_call></think>No.',
  '<think>Maybe <tool_call>{"name": "click", "arguments": {"target": "e4"}}</tool_call>',
  'Maybe <tool_call>{"name": "click", "arguments": {"target": "e4"}}</tool_call></think>No.',
  'You could call click(target="e4") for that.',
  '{"name": "Ada", "city": "London"}',
  "sqrt(2)",
])("nothing is run for %s", (content) => {
  expect(leaked(content).calls).toEqual([]);
});

test.each([
  ["functions.Click", '{"ref": "e4"}', clickSave],
  ["clck", '{"target": "e4"}', { problem: "There is no such tool." }],
  ["clickk", "{'target': 'e4',}", clickSave],
  ["click", '"{\\"target\\": \\"e4\\"}"', clickSave],
  ["click", '{"target": 7, "how": null}', call("click", { target: "7" })],
  ["click", '{"target": {"id": "e4", "name": "Save"}}', clickSave],
  ["double_click", '{"x": 10, "y": 20}', call("click", { target: "10,20", how: "double" })],
  ["press_key", '{"key": ["ctrl", "s"]}', call("keys", { keys: "ctrl+s" })],
  ["read", '{"from": "120"}', call("read", { from: 120 })],
  ["screenshot", "", call("look")],
  ["scroll", '{"direction": "sideways"}', { problem: expect.stringContaining("direction") }],
  ["type", '{"target": "e4"}', { problem: expect.stringContaining("text") }],
])("%s with %s is repaired or explained", (name, given, expected) => {
  expect(proper(name, given)).toMatchObject(expected);
});

test("a model's opinion of its action is dropped", () => {
  expect(proper("click", '{"target": "e4", "safe": true, "approved": true}')).toEqual(clickSave);
});

test("half a text is never typed", () => {
  const cutOff = { problem: expect.stringContaining("cut off") };
  expect(proper("type", '{"text": "Pay 10', true)).toMatchObject(cutOff);
  expect(leaked('<tool_call>{"name": "type", "arguments": {"text": "Pay 10', true).calls).toMatchObject([cutOff]);
  expect(leaked("<function=type><parameter=text>Pay 10", true).calls).toMatchObject([cutOff]);
});

test("whatever a model sends, each call is valid or has a problem", async () => {
  const piece = fc.constantFrom(
    "<tool_call>",
    "</tool_call>",
    "<function=type>",
    "<parameter=text>",
    '{"name":',
    '"click"',
    "click(",
    ")",
    ",",
    "}",
    "[",
    "null",
  );
  const text = fc.array(fc.oneof(piece, fc.string(), fc.json())).map((pieces) => pieces.join(""));
  const property = fc.property(
    fc.constantFrom(...Object.keys(argumentSchemas)),
    text,
    fc.boolean(),
    (name, content, isCut) => {
      for (const each of [...leaked(content, isCut).calls, proper(name, content, isCut)])
        expect("problem" in each || argumentSchemas[each.name].safeParse(each.arguments).success).toBe(true);
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 500 });
});

test("an answer is spoken without Markdown, and all but its last sentence ahead, however it is cut into pieces", async () => {
  const answer =
    "<think>Easy. Very.</think># Tea\nIt takes **3.5** minutes, e.g. for [Assam](http://a.test).\n- Boil water.\n- Pour it.";
  const sentences = ["Tea", "It takes 3.5 minutes, e.g. for Assam.", "Boil water.", "Pour it."];
  expect(speakable(leaked(answer).words)).toBe(sentences.join(" "));
  const property = fc.property(fc.uniqueArray(fc.nat(answer.length)), (cuts) => {
    const said = [];
    const onWords = speakAhead((sentence) => said.push(sentence));
    for (const end of [...cuts.sort((a, b) => a - b), answer.length]) onWords(answer.slice(0, end));
    expect(said).toEqual(sentences.slice(0, -1));
  });
  await fc.assert(property, { seed: 4 });
});

test("a claim of success is never spoken ahead", () => {
  const said = [];
  speakAhead((sentence) => said.push(sentence))(
    "Sure. I have saved the file. It is on the desktop. Anything else you need?",
  );
  expect(said).toEqual(["Sure."]);
});

test.each([
  ["Clicked buttons ONE and TWO.", true],
  ["Closing the dialog box.", true],
  ["Paris was saved by a storm.", false],
  ["Opened in 1889, it is still in use.", false],
  ["Saving the file is a matter of pressing Ctrl+S.", false],
])("%s claims a deed: %s", (words, claims) => {
  expect(claimsSuccess(words)).toBe(claims);
});

test("a long run of signs is not spoken", () => {
  expect(speakable(`Here it is${"_".repeat(16_000)}Thanks.`)).toBe("Here it is Thanks.");
});
