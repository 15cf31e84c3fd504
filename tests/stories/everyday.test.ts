import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import { isPassive } from "../../src/agent/find.ts";
import { centreOf, contains } from "../../src/core/geometry.ts";
import { gridCells } from "../../src/core/grid.ts";
import { until } from "../desk/processes.ts";
import { never } from "../desk/witness.ts";
import { autonomously, story } from "./story.ts";

/** Gives each request in turn, going autonomous at the first action card. Each must end as done. */
async function doAll(sayso, ...requests) {
  for (const request of requests) {
    const { outcome, summary } = await sayso.do(request, autonomously);
    expect(`${request}: ${outcome} ${outcome === "done" ? "" : summary}`).toBe(`${request}: done `);
  }
}

story("apps and windows", async ({ desk, sayso, witness, editor: _ }) => {
  const calculator = () => witness.windowOf(/galculator/);
  await doAll(sayso, "launch the calculator", "click 7", "type 144");
  expect(
    (await witness.desktop.sight.controls(await witness.front(), never)).map(({ value }) => value).join(),
  ).toContain("7144");
  await doAll(sayso, "switch to mouse pad");
  expect((await witness.front()).app.name).toBe("Mousepad");
  const { width } = (await witness.front()).bounds;

  await doAll(sayso, "maximise");
  expect((await witness.front()).bounds.width).toBe(desk.size.width);
  await doAll(sayso, "restore the window");
  expect((await witness.front()).bounds.width).toBe(width);
  await doAll(sayso, "snap right");
  expect((await witness.front()).bounds).toMatchObject({ x: desk.size.width / 2, width: desk.size.width / 2 });
  expect(await sayso.do("move it to the other screen")).toMatchObject({ summary: "There is only one screen." });
  await doAll(sayso, "minimise");
  expect((await witness.windowOf(/mousepad/)).visible).toBe(false);

  expect(await calculator()).toBeDefined();
  await doAll(sayso, "quit the calculator");
  expect(await calculator()).toBeUndefined();
  expect(await sayso.do("open Frobnicator")).toMatchObject({
    outcome: "failed",
    summary: expect.stringMatching(/can't find an app called “Frobnicator”/),
  });
});

story("typing, keys, editing and reading", async ({ sayso, editor }) => {
  const after = async (...requests) => {
    await doAll(sayso, ...requests);
    return editor.text();
  };
  expect(await after("type The cat sat.  close the window & “É” 你好")).toBe(
    "The cat sat.  close the window & “É” 你好",
  );
  expect(await after("delete that", "type the cat sat on a mat")).toBe("the cat sat on a mat");
  expect(await after("replace cat with dog", "capitalise the previous word")).toBe("the dog sat on a Mat");
  expect(await after("delete the last two words", "press space", "spell capital a, d, a")).toBe("the dog sat on Ada");
  expect(await after("press backspace four times")).toBe("the dog sat on");
  expect(await after("select dog and cut", "go to the end of the line and paste")).toBe("the  sat ondog");
  expect(await after("undo")).toBe("the  sat on");
  expect(await after("redo")).toBe("the  sat ondog");
  expect(await after("select all", "type one two", "again")).toBe("one twoone two");

  expect(await sayso.do("read this")).toMatchObject({ outcome: "replied", summary: "one twoone two" });
  expect(await sayso.do("select the previous word and read the selection")).toMatchObject({ summary: "two" });
  expect((await sayso.do("what window is this")).summary).toMatch(/^This is Mousepad/);
  expect((await sayso.do("what can I click")).summary).toMatch(/File, Edit, Search/);
  expect((await sayso.do("say that again")).summary).toMatch(/File, Edit, Search/);
  expect((await sayso.do("what can I say")).summary).toContain("show numbers");
});

story("a path through a menu is one card, and a card gets through an open menu", async ({ sayso, editor, witness }) => {
  const selected = async () => (await sayso.do("read the selection")).summary;
  await sayso.do("type some words");
  expect(await sayso.do("choose Edit, Select All")).toMatchObject({
    outcome: "done",
    cards: [{ text: expect.stringContaining("“Edit” › “Select All”") }],
  });
  expect(await selected()).toBe("some words");

  // Spoken, the commas of a path are the recogniser's guess.
  expect(await sayso.do("choose Edit, Select, All")).toMatchObject({ outcome: "done" });
  expect(await sayso.do("choose Edit, Convert To Uppercase")).toMatchObject({
    outcome: "done",
    cards: [{ text: expect.stringMatching(/“Edit” › “Convert” › “To Uppercase”/i) }],
  });
  await expect.poll(editor.text).toBe("SOME WORDS");
  await sayso.do("select all and type some words");

  await sayso.do("press end");
  await sayso.do("click Edit");
  expect((await witness.windows()).some(({ kind, app }) => kind === "popup" && app.name === "Mousepad")).toBe(true);
  expect(await sayso.do("click Select All")).toMatchObject({ outcome: "done", cards: [{ kind: "action" }] });
  expect(await selected()).toBe("some words");

  expect(await sayso.do("choose Edit, Delete Line")).toMatchObject({ outcome: "done", cards: [{ sensitive: true }] });
  await expect.poll(editor.text).toBe("");
});

story("pointing, lists and forms", async ({ sayso, openPage }) => {
  const countries = [...Array.from({ length: 80 }, (_, at) => `Atoll ${at}`), "Canada", "New Zealand", "Peru"];
  const page = await openPage(`
    <script>log = []; for (const type of ["dblclick", "contextmenu"]) addEventListener(type, (event) => { event.preventDefault(); log.push(type + " " + event.target.innerText) })</script>
    <button>Report</button> <a href="#" onmouseenter="log.push('hover')">Help</a>
    <button onmousedown="log.push('from')">Card</button> <button onmouseup="log.push('to')">Pile</button>
    <p><label><input type="checkbox" id="wrap"> Gift wrap</label> <label>First name <input id="first" value="old"></label>
    <p><label>Country <select id="country">${countries.map((name) => `<option>${name}`).join("")}</select></label>`);
  await doAll(sayso, "double-click report", "right-click the Report button", "hover over Help", "drag Card to Pile");
  expect(await page.evaluate("log")).toEqual(["dblclick Report", "contextmenu Report", "hover", "from", "to"]);

  await doAll(
    sayso,
    "tick Gift wrap",
    "tick Gift wrap",
    "fill in First name with Ada",
    "select new zealand in Country",
  );
  expect(await page.evaluate("[wrap.checked, first.value, country.value]")).toEqual([true, "Ada", "New Zealand"]);
  await doAll(sayso, "untick Gift wrap");
  expect(await page.evaluate("wrap.checked")).toBe(false);
});

story("a card gets through a page's open list", async ({ sayso, openPage }) => {
  const page = await openPage(
    `<label>Country <select id="country"><option>Peru<option>Canada<option>Chile</select></label>`,
  );
  for (const request of ["click Country", "click Canada", "click Country", "type Chile", "press enter"]) {
    expect((await sayso.do(request)).summary, request).toBe("Done.");
    if (request === "click Canada") await expect.poll(() => page.evaluate("country.value")).toBe("Canada");
  }
  await expect.poll(() => page.evaluate("country.value")).toBe("Chile");
});

story("scrolling, never over a slider", async ({ sayso, openPage }) => {
  const lines = (count) =>
    Array.from({ length: count }, (_, at) => `<p>Line ${at} ${"x".repeat((at * 7) % 23)}`).join("");
  const page = await openPage(`
    <input type="range" id="volume" aria-label="Volume" onwheel="value++" style="position: fixed; left: 400px; top: 200px; width: 200px; height: 250px">
    ${lines(60)}<h2 id="talk">Comments</h2>${lines(300)}`);
  const after = async (request) => {
    await doAll(sayso, request);
    return page.evaluate("new Promise((done) => setTimeout(() => done(scrollY), 300))");
  };
  const little = await after("scroll down a little");
  expect(little).toBeGreaterThan(0);
  expect(await after("scroll down")).toBeGreaterThan(little * 2);
  await after("scroll down to the comments");
  expect(
    await page.evaluate("talk.getBoundingClientRect().top > 0 && talk.getBoundingClientRect().top < innerHeight"),
  ).toBe(true);
  expect(await after("scroll to the bottom")).toBe(
    await page.evaluate("document.documentElement.scrollHeight - innerHeight"),
  );
  expect(await after("scroll to the top")).toBe(0);
  expect(await page.evaluate("volume.value")).toBe("50");
});

story("numbers, and “which one?”", async ({ sayso, openPage, witness }) => {
  const page = await openPage(
    `<button id="first">Details</button> <button id="second">Details</button> <button>Send</button>`,
  );
  expect(await sayso.do("click Details")).toMatchObject({
    outcome: "replied",
    summary: expect.stringMatching(/^Which one\?/),
  });
  await doAll(sayso, "two");
  expect(await page.clicks()).toEqual(["second"]);

  // A number is judged as the control under it.
  await doAll(sayso, "show numbers");
  expect((await sayso.do("999")).summary).toMatch(/^Say a number from 1 to/);
  const numbered = (await witness.desktop.sight.controls(await witness.front(), never)).filter(
    (each) => each.enabled && !isPassive(each),
  );
  void sayso.request(String(numbered.findIndex(({ name }) => name === "Send") + 1));
  expect(await sayso.next("question", "ended")).toMatchObject({
    sensitive: true,
    text: expect.stringContaining("“Send”"),
  });
});

story("the grid zooms in on a place that has no name", async ({ desk, sayso, openPage }) => {
  const page = await openPage(
    `<canvas width="900" height="500" onclick="at = { x: event.screenX, y: event.screenY }"></canvas>`,
  );
  await doAll(sayso, "show grid", "five", "two");
  expect(await sayso.do("click")).toMatchObject({ outcome: "done", cards: [{ kind: "app" }, { sensitive: true }] });
  const cell = gridCells(gridCells({ x: 0, y: 0, ...desk.size })[4])[1];
  expect(await page.evaluate("at")).toEqual(centreOf(cell));
  expect(contains(cell, await desk.mouse.position())).toBe(true);
});

story("the browser", async ({ sayso, openPage, witness }) => {
  const page = await openPage("<title>First</title><p>Tea</p>");
  const title = async () => (await witness.front()).title;
  const address = page.site.add("<title>Second</title><p>A kettle, and a pot</p>");
  await doAll(sayso, `go to ${address}`);
  await expect.poll(title).toMatch(/^Second/);
  expect((await sayso.do("read this page")).summary).toBe("A kettle, and a pot");
  await doAll(sayso, "go back");
  await expect.poll(title).toMatch(/^First/);
  await page.site.loaded(() => doAll(sayso, "go forward and reload"));
  await doAll(sayso, "zoom in");
  await expect.poll(() => page.evaluate("devicePixelRatio")).toBeGreaterThan(1);
  await doAll(sayso, "reset zoom", "find kettle");
  expect(await witness.focused()).toMatchObject({ value: "kettle" });

  await doAll(sayso, "press escape", "new tab and search for tide times");
  await expect.poll(async () => (await witness.control("Address and search bar")).value).toMatch(/tide.times/);
  await doAll(sayso, "next tab");
  await expect.poll(title).toMatch(/^Second/);
  await doAll(sayso, "previous tab", "close tab", "reopen tab");
  await expect.poll(title).not.toMatch(/^Second/);
  await doAll(sayso, "close tab");
});

story("a browser without accessibility gets the fix, and the grid", async ({ desk, sayso, witness }) => {
  const blind = await desk.openPage("<title>Blind</title><button>Go</button>", { accessibility: false });
  await until("its window", async () => (await witness.front())?.title.startsWith("Blind"));
  expect((await sayso.do("click Go")).summary).toMatch(/without accessibility.*show grid/);
  await blind.close();
});

story("a routine is replayed with the same cards, and names the step that fails", async ({ desk, sayso, openPage }) => {
  const form = `<label>Note <input id="note"></label> <button>Preview</button>`;
  await openPage(form);
  await sayso.do("fill in Note with good morning and click Preview");
  expect(await sayso.do("remember that as morning notes")).toMatchObject({ outcome: "done" });
  const stored = JSON.parse(await readFile(join(desk.env.SAYSO_HOME, "routines.json"), "utf8"));
  expect(stored.routines[0].steps[1]).toMatchObject({
    step: { kind: "click", target: { role: "button", name: "Preview" } },
  });

  await sayso.do("new conversation");
  const page = await openPage(`<p>It has moved.</p>${form}`);
  const { outcome, cards } = await sayso.do("Morning notes, please");
  expect([outcome, ...cards.map(({ kind }) => kind)]).toEqual(["done", "allow", "app", "action", "action"]);
  expect(await page.evaluate("[note.value, clicks.at(-1)]")).toEqual(["good morning", "Preview"]);

  await openPage(`<label>Note <input></label>`);
  expect((await sayso.do("morning notes", autonomously)).summary).toMatch(/^Step 2 of “morning notes” failed/);
  expect((await sayso.do("list my routines")).summary).toContain("morning notes");
  await sayso.do("forget morning notes");
  expect((await sayso.do("list my routines")).summary).toMatch(/no routines/);
});

story(
  "dictation asks once, never sends, and ends when the focus leaves",
  async ({ desk, sayso, openPage, witness }) => {
    const page = await openPage(`<textarea id="chat" aria-label="Chat" autofocus
    onkeydown="if (event.key === 'Enter' && !event.shiftKey) submits++"></textarea> <input id="other" aria-label="Other">`);
    expect((await sayso.do("start dictation", { app: "once" })).cards.map(({ kind }) => kind)).toEqual([
      "allow",
      "app",
      "action",
    ]);
    for (const phrase of [
      "hello comma new line close the window",
      "by mistake",
      "delete that",
      "replace window with door",
      "literal comma",
    ]) {
      expect(await sayso.do(phrase), phrase).toMatchObject({ outcome: "done", cards: [] });
    }
    expect(await page.evaluate("[chat.value, submits]")).toEqual(["Hello,\nClose the door comma", 0]);

    await desk.mouse.click((await witness.control("Other")).bounds);
    await until("the end of dictation", () => sayso.events.some(({ text }) => text?.startsWith("Dictation ended")));
    expect(await sayso.do("more words")).toMatchObject({ outcome: "failed" });
    expect(await page.evaluate("other.value")).toBe("");
  },
);
