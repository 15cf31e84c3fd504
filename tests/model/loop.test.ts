import { countTokens } from "gpt-tokenizer/encoding/cl100k_base";
import { afterAll, beforeAll, expect, test } from "vitest";
import { instructionsFor, toolsFor } from "../../src/agent/model/tools.ts";
import { startDesk } from "../desk/desk.ts";
import { end } from "../desk/processes.ts";
import { openWitness } from "../desk/witness.ts";
import { converse } from "./rig.ts";
import { call, finish, picturesIn, startScripted, textOf, tokensOf } from "./server.ts";

let desk, witness, model, page;

beforeAll(async () => {
  desk = await startDesk();
  witness = await openWitness(desk);
  model = await startScripted();
  page = await desk.openPage("");
});
afterAll(async () => {
  for (const part of [model, witness, desk]) await part?.close();
});

let pageCount = 0;
async function show(html: string) {
  await witness.focus(/chromium/);
  await page.show(`<title>Page</title><h1>Page ${++pageCount}</h1>${html}`);
  await witness.control(`Page ${pageCount}`);
}

const talk = (settings = {}) => converse(model, { desktop: witness.desktop, settings });
const request = "see to this page";
const look = call("look");
const click = (target: string) => call("click", { target });
const lastResult = () => textOf(model.prompts().at(-1).messages.at(-1));
const saying = (name: string, words: string) =>
  `<button id="${name}" onclick="document.querySelector('output').innerText = '${words}'">${name}</button>`;
const form = `<label>City <input></label>${saying("Apply", "Applied to 56 rows")}<button id="Idle">Idle</button><p><output></output>`;

test("instructions and tools take at most 900 tokens, however the model sees", () => {
  for (const pictures of ["none", "own", "told"]) {
    const senses = { pictures, locates: true };
    // Chat templates write the tools out with a space after each comma and colon.
    const tools = JSON.stringify(toolsFor(senses)).replace(/[,:]/g, "$& ");
    expect(countTokens(instructionsFor(senses, "thousandths") + tools)).toBeLessThanOrEqual(900);
  }
});

test("one reply holds several actions, each returns what changed, and the next request carries on", async () => {
  await show(form);
  const conversation = talk();
  model.script(
    look,
    ({ id }) => [call("type", { target: id("City"), text: "Oslo" }), click(id("Apply"))],
    finish("Applied to 56 rows"),
  );
  expect(await conversation.ask(request)).toMatchObject({ outcome: "done", summary: "That is done.", said: [] });
  expect(lastResult()).toMatch(/"City" = "Oslo"\ntext: "Applied to 56 rows"/);
  expect(lastResult()).not.toContain("Idle");

  const before = model.prompts().at(-1).messages;
  model.script(({ id }) => [call("type", { target: id("City"), text: "Bergen" }), finish("Bergen")]);
  expect(await conversation.ask("make that Bergen")).toMatchObject({ outcome: "done" });
  expect(model.prompts()[0].messages.slice(0, before.length)).toEqual(before);
  expect(await page.evaluate("document.querySelector('input').value")).toBe("Bergen");
});

test.each([
  ["apply it for Oslo", [], "unverified"],
  ["apply it for Oslo", [call("type", { target: "City", text: "Oslo" })], "done"],
  ["apply it with gift wrap", [], "unverified"],
  ["apply it with gift wrap", [click("Gift wrap")], "done"],
  ["apply it without gift wrap", [], "done"],
])("a form that is sent for “%s” after %j is %s", async (words, steps, outcome) => {
  await show(`${form}<label><input type="checkbox"> Gift wrap</label>`);
  model.script(look, [...steps, click("Apply")], finish("Applied to 56 rows"));
  expect(await talk().ask(words)).toMatchObject({ outcome });
});

test.each([
  ["is not on the screen", [finish("Saved")]],
  ["was there before", [finish("Idle")]],
  ["is only part of a number", [finish("5")]],
  ["is only the name of a field", [call("type", { target: "City", text: "Oslo" }), finish("City")]],
  ["is missing", ["I did it.", "I really did it."]],
  ["comes after a failed action", [click("e99"), finish("Applied")]],
])("success is unverified if its evidence %s", async (_, turns) => {
  await show(form);
  model.script(click("Apply"), ...turns);
  expect(await talk().ask(request)).toMatchObject({
    outcome: "unverified",
    summary: expect.stringContaining("can't find the result"),
    said: [],
  });
});

test("repeating what has no effect ends as stuck", async () => {
  await show(form);
  model.script(Array(6).fill(click("Idle")));
  expect((await talk().ask(request)).outcome).toBe("stuck");
  expect(await page.clicks()).toHaveLength(3);
});

test("a button that is relabelled by one call is not pressed by the next, nor is anything after it", async () => {
  await show(`<button id="a" onclick="b.innerText = 'Erase'">First</button><button id="b">Second</button>${form}`);
  model.script(
    look,
    ({ id }) => [click(id("First")), call("wait"), click(id("Second")), click(id("Apply"))],
    call("ask", { question: "Shall I erase?" }),
  );
  expect(await talk().ask(request)).toMatchObject({ outcome: "replied", summary: "Shall I erase?" });
  expect(await page.clicks()).toEqual(["a"]);
  expect(lastResult()).toBe("Not done.");
});

test("calls that were planned before a pause are dropped, and the added instruction is passed on", async () => {
  await show(form);
  const conversation = talk();
  const pausing = () => {
    conversation.turn.pause("You asked me to.");
    conversation.instructions.push("leave it after all");
    return click("Apply");
  };
  model.script(look, pausing, "I will leave it.");
  expect((await conversation.ask(request)).outcome).toBe("replied");
  expect(lastResult()).toContain("leave it after all");
  expect(await page.clicks()).toEqual([]);
});

test("a command that finds nothing goes to the model; if that fails too, the person hears both", async () => {
  await show(form);
  model.script(({ id }) => [click(id("Apply")), finish("Applied")]);
  expect((await talk().ask("click Confirm")).outcome).toBe("done");
  model.script();
  expect((await talk().ask("click Confirm")).summary).toMatch(
    /^I can't find “Confirm” in this window. The model server/,
  );
});

test("a crowded window is listed in 600 tokens, and 25 steps in it fit 4,096 with few changes to the prompt's start", async () => {
  const links = Array.from(
    { length: 60 },
    (_, at) => `<a href="#">Chapter ${at} of the long and winding book</a>`,
  ).join(" ");
  const turnPage =
    "for (const a of document.links) a.innerText = 'Part ' + (++count) + ' of the long and winding book'";
  await show(`<script>count = 0</script><button onclick="${turnPage}">More</button><p>${links}`);
  model.script(look, ...Array(24).fill(click("More")), finish("Part 1381"));
  const conversation = talk({ model: { vision: "on" } });
  conversation.conversation.mode = "autonomous";
  expect((await conversation.ask(request)).outcome).toBe("done");

  const prompts = model.prompts();
  expect(countTokens(textOf(prompts[1].messages.at(-2)))).toBeLessThanOrEqual(600);
  expect(picturesIn(prompts[1])).toHaveLength(1);
  for (const prompt of prompts) {
    expect(tokensOf(prompt) + prompt.max_tokens).toBeLessThanOrEqual(4096);
    expect(textOf(prompt.messages[1])).toBe(request);
  }
  const startOf = ({ messages }, { length }) => JSON.stringify(messages.slice(0, length));
  const rewritten = prompts
    .slice(1)
    .filter((prompt, at) => startOf(prompt, prompts[at].messages) !== JSON.stringify(prompts[at].messages));
  expect(rewritten.length).toBeLessThanOrEqual(prompts.length / 2);
});

test("with a terminal in front, the model sees none of it and may turn to another app", async () => {
  await show(form);
  const terminal = await witness.open("xterm", ["-T", "secret title"]);
  model.script(look, "I cannot see it.");
  expect(await talk({ model: { vision: "on" } }).ask(request)).toMatchObject({
    outcome: "refused",
    summary: expect.stringContaining("terminals"),
  });
  expect(JSON.stringify(model.prompts())).not.toMatch(/secret title|image_url/);
  model.script(look, [call("open", { name: "Chromium" }), click("Apply"), finish("Applied")]);
  expect((await talk().ask(request)).outcome).toBe("done");
  await end(terminal);
});
