import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import { autonomously, doAll, story } from "./story.ts";

const modes = [
  ["with cards", {}],
  ["without", autonomously],
];

story("in an open menu, a shortcut's name means its entry", async ({ sayso, editor }) => {
  await sayso.do("type some words");
  for (const [request, entry] of [
    ["select all", "Select All"],
    ["cut", "Cut"],
    ["paste", "Paste"],
  ]) {
    await sayso.do("open the Edit menu");
    const { outcome, cards } = await sayso.do(request);
    expect([outcome, cards.map(({ text }) => text)]).toEqual(["done", [expect.stringContaining(`Click “${entry}”`)]]);
    await expect.poll(editor.text).toBe(request === "cut" ? "" : "some words");
  }
});

story.for(modes)("an entry's name alone is a click on it, %s", async ([, answers], { sayso, editor }) => {
  await doAll(sayso, ["type some words", "select all", "open the Edit menu", "Convert", "to uppercase"], answers);
  await expect.poll(editor.text).toBe("SOME WORDS");
  expect((await sayso.do("to lowercase")).outcome).toBe("failed");
});

story.for(modes)("what is meant for the window first closes its menu, %s", async ([, answers], { sayso, editor }) => {
  await doAll(sayso, ["open the File menu", "type one two", "open the View menu", "delete the last word"], answers);
  await expect.poll(editor.text).toBe("one");
  await doAll(sayso, ["open the Edit menu", "open the Edit menu", "click Duplicate"], answers);
  await expect.poll(editor.text).toBe("one\none");
  await doAll(sayso, ["open the File menu", "start dictation", "stop dictation"], answers);
});

story.for(modes)("a context menu works a second time, %s", async ([, answers], { sayso, editor }) => {
  await doAll(sayso, ["type some words", "select all", "open the context menu", "cut"], answers);
  await expect.poll(editor.text).toBe("");
  await doAll(sayso, ["press the menu key", "close the menu", "open the context menu", "click Paste"], answers);
  await expect.poll(editor.text).toBe("some words");
});

story("closing a dialog never closes the window beneath it", async ({ sayso, editor, witness, openPage }) => {
  await doAll(sayso, ["save as", "close the dialog", "close the popup", "type still here"]);
  await expect.poll(editor.text).toBe("still here");
  expect((await witness.front()).kind).toBe("normal");

  const page = await openPage(`<dialog id="offer"><button>Subscribe</button></dialog>`);
  await page.evaluate("offer.showModal()");
  await witness.control("Subscribe");
  await doAll(sayso, ["close the popup"]);
  await expect.poll(() => page.evaluate("offer.open")).toBe(false);
});

story(
  "“open” takes a folder in view if no app has its name, and says if files are icons",
  async ({ desk, sayso, witness }) => {
    const folder = join(desk.env.HOME, "work");
    await mkdir(join(folder, "Invoices"), { recursive: true });
    for (const name of ["plans.txt", "plans.md"]) await writeFile(join(folder, name), "");
    await witness.open("thunar", [folder]);
    await witness.control("File");
    expect((await sayso.do("click Invoices")).summary).toContain("files that show as icons");

    await doAll(sayso, ["press control 2"]);
    await witness.control("Invoices");
    expect((await sayso.do("click Receipts")).summary).not.toContain("icons");
    expect((await sayso.do("open Plans")).summary).toContain("can't find an app");
    await doAll(sayso, ["open the Invoices folder"]);
    await expect.poll(async () => (await witness.front()).title).toMatch(/^Invoices/);
  },
);

story("a form is got round with the focus and its drop-down", async ({ sayso, openPage }) => {
  const page =
    await openPage(`<label>City <input id="city" value="Oslo"></label> <label>Street <input id="street"></label>
    <label>Message <textarea id="message">old</textarea></label>
    <label>Country <select id="country"><option>Peru<option>Canada</select></label>`);
  const values = () => page.evaluate("[city.value, street.value, message.value, country.value]");
  await doAll(sayso, ["clear the City field", "next field", "type High", "previous field", "type Bath"], autonomously);
  await doAll(sayso, ["go to the Message field", "clear this field", "type one", "new line", "type two"]);
  await doAll(sayso, ["open the Country dropdown", "close the list", "open the Country dropdown", "Canada"]);
  await expect.poll(values).toEqual(["Bath", "High", "one\ntwo", "Canada"]);
});

story("scrolling to a heading is not stopped by a blank stretch", async ({ sayso, openPage }) => {
  const page = await openPage(`<h1>Top</h1><div style="height: 3000px"></div><h2 id="goal">Shipping</h2>`);
  await doAll(sayso, ["scroll to the heading shipping"]);
  expect(await page.evaluate("goal.getBoundingClientRect().top < innerHeight")).toBe(true);
});

story("a date and a time are filled in part by part, and each part is read back", async ({ sayso, openPage }) => {
  const page = await openPage(
    `<label>Birthday <input type="date" id="day"></label> <label>Alarm <input type="time" id="time"></label>`,
  );
  expect((await sayso.do("fill Birthday with 01/02/2027", autonomously)).summary).toContain(
    "Fill in Month, Day and Year",
  );
  expect((await sayso.do("fill Month with 13", autonomously)).outcome).toBe("unverified");
  await doAll(sayso, ["fill Day with 02", "fill Month with 1", "fill Year with 2027"], autonomously);
  await doAll(sayso, ["fill Hours with 9", "fill Minutes with 30", "fill AM PM with PM"], autonomously);
  expect(await page.evaluate("[day.value, time.value]")).toEqual(["2027-01-02", "21:30"]);
});
