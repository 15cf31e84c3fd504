import { expect } from "vitest";
import { never } from "../desk/witness.ts";
import { autonomously, doAll, story } from "./story.ts";

const rows = `<table>${["Ada", "Bo", "Cy"].map((name) => `<tr><td>${name}<td><button id="${name}">Edit</button>`).join("")}</table>`;

async function tabsOf(witness) {
  const controls = await witness.desktop.sight.controls(await witness.front(), never);
  return controls.filter(({ role }) => role === "tab").map(({ checked }) => checked);
}

story("controls of one name are told apart by their place, in a routine too", async ({ sayso, openPage }) => {
  const page = await openPage(`${rows}<label>First name <input></label><label>Middle name <input></label>`);
  const clicks = ["click the last Edit button", "click Edit next to Ada", "click the second Edit"];
  await doAll(sayso, [...clicks, "remember that as mend Bo", "mend Bo"], autonomously);
  for (const absent of ["click the fourth Edit", "click Last name", "click Edit next to Di"])
    expect((await sayso.do(absent)).outcome, absent).toBe("failed");
  expect(await page.clicks()).toEqual(["Cy", "Ada", "Bo", "Bo"]);
});

story("the numbers that show can stand for any target", async ({ sayso, openPage }) => {
  const page = await openPage(`${rows}<script>onmouseover = ({ target }) => (window.under = target.id)</script>`);
  expect((await sayso.do("click Edit", autonomously)).summary).toContain("Which one?");
  expect((await sayso.do("hover over 4")).summary).toBe("Say a number from 1 to 3.");
  await doAll(sayso, ["hover over three"]);
  expect([await page.evaluate("under"), await page.clicks()]).toEqual(["Cy", []]);
});

story("the pane that holds a control scrolls, as often as is asked", async ({ sayso, openPage }) => {
  const page = await openPage(`<div id="pane" style="height: 99px; width: 99px; overflow: auto">
    <button style="position: sticky; top: 0">Inbox</button><p style="height: 9999px"></div><p style="height: 9999px">
    <script>window.turns = 0; onwheel = ({ wheelDeltaY }) => (turns -= wheelDeltaY / 120)</script>`);
  await doAll(sayso, ["scroll down over Inbox"]);
  await sayso.request("repeat that twice");
  await expect.poll(() => page.evaluate("[turns, pane.scrollTop > 0, scrollY]")).toEqual([18, true, 0]);
});

story(
  "a click with a key held adds to a list's selection, and on a button it gets a red card",
  async ({ sayso, openPage }) => {
    const page = await openPage(`<select id="list" multiple size="6" aria-label="Fruit">
    ${["Apple", "Cherry", "Grape", "Lemon", "Mango"].map((name) => `<option>${name}`).join("")}</select>
    <button onclick="this.textContent = event.shiftKey">Preview</button>`);
    const chosen = () => page.evaluate("[...list.selectedOptions].map(({ text }) => text).join()");
    await doAll(sayso, ["click Apple", "control click Grape"], autonomously);
    await expect.poll(chosen).toBe("Apple,Grape");
    await doAll(sayso, ["click Cherry", "hold shift and click Lemon"]);
    await expect.poll(chosen).toBe("Cherry,Grape,Lemon");
    await doAll(sayso, ["click Mango"]);
    await expect.poll(chosen).toBe("Mango");

    const { cards } = await sayso.do("shift click Preview");
    expect(cards).toMatchObject([{ text: expect.stringContaining("“Preview” with Shift held"), sensitive: true }]);
  },
);

story("steady scrolling ends at Stop, at the next request, and at the end of the page", async ({ sayso, openPage }) => {
  const page = await openPage(Array.from({ length: 40 }, (_, line) => `<p>Line ${line}`).join(""));
  const scrolled = () => page.evaluate("scrollY");
  const pastStart = async () => {
    const start = await scrolled();
    await expect.poll(scrolled).toBeGreaterThan(start + 60);
  };
  await doAll(sayso, ["scroll up"]);

  const stopped = sayso.request("start scrolling down");
  await pastStart();
  await sayso.request("stop scrolling");
  expect(await stopped).toMatchObject({ outcome: "stopped" });

  const overtaken = sayso.request("start scrolling down");
  await pastStart();
  await sayso.request("what window is this");
  expect(await overtaken).toMatchObject({ outcome: "done" });
  expect(await page.evaluate("scrollY + innerHeight < document.documentElement.scrollHeight")).toBe(true);

  await doAll(sayso, ["start scrolling up"]);
  expect(await scrolled()).toBe(0);
});

story(
  "a browser's keys never reach a document, where they would swap its words",
  async ({ sayso, editor, witness }) => {
    await doAll(sayso, ["type one two three", "go before two"], autonomously);
    for (const request of ["go back", "go forward", "go up a folder", "reload"])
      expect((await sayso.do(request)).summary, request).toContain("could change your document");
    await doAll(sayso, ["new tab", "type four", "go to tab one"]);
    await expect.poll(() => tabsOf(witness)).toEqual([true, false]);
    expect(await editor.text()).toBe("one two three");
  },
);

story("windows are reached in turn, and arranged by their app's name", async ({ sayso, editor: _, witness }) => {
  const front = async () => (await witness.front()).title;
  await doAll(sayso, ["type first", "press control shift N"], autonomously);
  await expect.poll(front).toMatch(/^Untitled 2/);
  await doAll(sayso, ["switch back"]);
  expect(await front()).toMatch(/^\*Untitled 1/);

  await doAll(sayso, ["open the calculator"]);
  const visited = new Set();
  const count = (await witness.windows()).filter(({ kind }) => kind === "normal").length;
  for (let turn = 0; turn < count; turn++) {
    await doAll(sayso, ["next window"]);
    visited.add((await witness.front()).id);
  }
  expect(visited.size).toBe(count);
  expect((await sayso.do("what apps are open")).summary).toMatch(/^Open now: Galculator.+Mousepad/);

  await doAll(sayso, ["switch back", "minimise the calculator"]);
  await expect.poll(async () => (await witness.windowOf(/galculator/)).visible).toBe(false);
  expect((await sayso.do("maximise Thunar")).summary).toMatch(/Thunar.* is not open/);
});

// It comes last, since `openPage` needs a browser with one tab.
story(
  "tabs open from a link or another app, and are found by place or name",
  async ({ sayso, editor, witness, openPage, browser }) => {
    await openPage(`<title>Inbox</title><a href="/pricing">Pricing</a>`);
    await doAll(sayso, ["open the Pricing link in a new tab", "switch to Mousepad", "type a b"], autonomously);
    await doAll(sayso, [`open ${browser.site.add("<button>Third</button>")} in a new tab`]);
    await expect.poll(() => tabsOf(witness)).toEqual([false, false, true]);
    expect(await editor.text()).toBe("a b");
    await doAll(sayso, ["go to the second tab"]);
    await expect.poll(() => tabsOf(witness)).toEqual([false, true, false]);
    await doAll(sayso, ["switch to the Inbox tab"]);
    await expect.poll(() => tabsOf(witness)).toEqual([true, false, false]);
  },
);
