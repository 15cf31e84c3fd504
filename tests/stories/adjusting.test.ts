import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import { autonomously, byEar, doAll, expectHeard, story } from "./story.ts";

const slider = (attributes) => `<label>Volume <input type="range" id="volume" ${attributes}></label>`;

story.for([
  ["", "set the Volume slider to 80", "80"],
  ["", "turn the Volume slider down", "40"],
  ["max=2000 value=5", "move the Volume slider to 1234", "1234"],
  ["max=1 step=0.05 value=1", "set the Volume slider to thirty percent", "0.3"],
  ["step=25 value=25 dir=rtl", "decrease the Volume slider", "0"],
  ["max=20 style='writing-mode: vertical-lr'", "set the Volume slider to maximum", "20"],
])("<input type=range %s>: %s", async ([attributes, request, value], { sayso, openPage }) => {
  const page = await openPage(slider(attributes));
  const { outcome, cards } = await sayso.do(request);
  expect([outcome, cards.filter(({ kind }) => kind === "action").length]).toEqual(["done", 1]);
  expect(await page.evaluate("volume.value")).toBe(value);
});

story("a value that a slider lacks is named, and one beyond its ends leaves it alone", async ({ sayso, openPage }) => {
  const page = await openPage(slider("step=25"));
  expect((await sayso.do("set the Volume slider to 200")).summary).toBe("“Volume” goes from 0 to 100.");
  expect(await page.clicks()).toEqual([]);
  expect((await sayso.do("set the Volume slider to 30")).summary).toContain("is at 25");
  expect((await sayso.do("read the Volume slider")).summary).toBe("Volume: 25");
});

story("words that may be about the room are commands where their control is in view", async ({ sayso, openPage }) => {
  const page = await openPage(`${slider("")} <label><input type="checkbox" id="heat">Heating timer</label>
    <button role="switch" id="dark" aria-checked="false" onclick="this.ariaChecked = this.ariaChecked == 'false'">Dark mode</button>
    <label>Country <select id="country"><option>Peru<option>Canada</select></label> <label>Nickname <input id="nick"></label>
    <label>Secret <input type="password"></label>`);
  expect(await sayso.do("turn on dark mode")).toMatchObject({ outcome: "failed", cards: [] });

  await doAll(sayso, ["hover over Country", "turn on dark mode", "turn dark mode on, please"], autonomously);
  await doAll(sayso, ["turn the volume up", "set Country to Canada", "set nickname to Bo Peep"]);
  for (const talk of ["turn on the heating", "don't turn off dark mode", "turn off dark mode, no wait"])
    expect((await sayso.do(talk)).outcome, talk).toBe("failed");
  const state = await page.evaluate("[dark.ariaChecked, heat.checked, volume.value, country.value, nick.value]");
  expect(state).toEqual(["true", false, "60", "Canada", "Bo Peep"]);
  expect((await sayso.do("read the Nickname field")).summary).toBe("Nickname: Bo Peep");
  expect((await sayso.do("read the Secret field")).outcome).toBe("refused");
});

story("such words chain, if all that they name is there from the start", async ({ sayso, openPage }) => {
  const page = await openPage(`<label><input type="checkbox" id="dark">Dark mode</label>
    <label>Country <input id="country"></label> <button>Apply</button>`);
  await doAll(sayso, ["hover over Apply"], autonomously);
  for (const partly of ["turn on dark mode and turn on the heating", "set Country to Peru and send it to Ada"])
    expect((await sayso.do(partly)).outcome, partly).toBe("failed");
  const state = () => page.evaluate("[dark.checked, country.value]");
  expect(await state()).toEqual([false, ""]);

  await doAll(sayso, ["turn on dark mode, then set Country to Trinidad and Tobago and click Apply"]);
  expect(await state()).toEqual([true, "Trinidad and Tobago"]);
  await doAll(sayso, ["go to the Country field", "add Lower before Trinidad"]);
  expect(await state()).toEqual([true, "Lower Trinidad and Tobago"]);
});

story(
  "after “keep listening” they need no wake phrase, and other talk leaves no trace",
  byEar,
  async ({ sayso, openPage }) => {
    const page = await openPage(`<label><input type="checkbox" id="dark">Dark mode</label>`);
    await doAll(sayso, ["hover over Dark mode", "keep listening"], autonomously);
    await sayso.hear("Turn on the radio.");
    await sayso.hear("Turn on dark mode.");
    await expectHeard(sayso, "Turn on dark mode.");
    await expect.poll(() => page.evaluate("dark.checked")).toBe(true);
    expect(JSON.stringify(sayso.events)).not.toContain("radio");
  },
);

story("sections and branches of a page open and close", async ({ sayso, openPage }) => {
  const page = await openPage(`<details id="terms"><summary>Shipping</summary>Free</details>
    <ul role="tree"><li role="treeitem" id="fruit" tabindex="0" aria-expanded="false"
      onkeydown="this.ariaExpanded = event.key == 'ArrowRight'">Fruit</li></ul>`);
  const state = () => page.evaluate("[terms.open, fruit.ariaExpanded]");
  await doAll(sayso, ["expand the Shipping section", "expand Shipping", "expand Fruit"], autonomously);
  expect(await state()).toEqual([true, "true"]);
  await doAll(sayso, ["collapse Shipping", "collapse Fruit"]);
  expect(await state()).toEqual([false, "false"]);
});

story("a file manager's tree opens, and its parent folder", async ({ desk, sayso, witness }) => {
  const folder = join(desk.env.HOME, "work", "Invoices");
  await mkdir(folder, { recursive: true });
  await witness.open("thunar", [folder]);
  await witness.control("File");
  await doAll(sayso, ["go up a folder"], autonomously);
  await expect.poll(async () => (await witness.front()).title).toMatch(/^work/);
  await doAll(sayso, ["press control E"]);
  await witness.control("File System");
  expect(await sayso.do("expand File System")).toMatchObject({ outcome: "done", cards: [] });
  await witness.control("bin");
});

story(
  "a number that a form groups counts as typed, and a radio button is not unticked",
  async ({ sayso, openPage }) => {
    const page = await openPage(`<label><input type="radio">Two</label>
    <label>Phone <input id="phone" oninput="value = value.replace(/(\\d{3})(\\d)/, '$1-$2')"></label>`);
    await doAll(sayso, ["fill Phone with 555123", "click two"], autonomously);
    expect(await page.evaluate("phone.value")).toBe("555-123");
    expect((await sayso.do("uncheck Two")).summary).toBe("“Two” goes off only when you choose another.");
  },
);

story(
  "a field without a name is known by the one label beside or above it",
  async ({ sayso, editor, openPage, witness }) => {
    await doAll(sayso, ["type a cat", "choose Search, Find and Replace"], autonomously);
    await doAll(sayso, ["fill Search for with cat", "fill Replace with with dog", "select Up in Search direction"]);
    await witness.control("Up");
    await doAll(sayso, ["check Replace all in", "click Replace All", "close the dialog"]);
    await expect.poll(editor.text).toBe("a dog");

    const page = await openPage(`<div>Town</div><input id="town"><table><tr><td><td><span>Hint</span>
    <tr><td><span>Road</span><td><input id="road"></table>`);
    await doAll(sayso, ["fill Town with Bath"]);
    for (const label of ["Road", "Hint"]) expect((await sayso.do(`fill ${label} with x`)).outcome).toBe("failed");
    expect(await page.evaluate("[town.value, road.value]")).toEqual(["Bath", ""]);
  },
);

story("choosing in a field that suggests takes its suggestion", async ({ sayso, openPage }) => {
  const page =
    await openPage(`<label>City <input role="combobox" aria-expanded="false" oninput="cities.hidden = false"></label>
    <ul id="cities" role="listbox" hidden><li role="option">Leeds East<li role="option">Leeds</ul>
    <label>Subject <input id="subject" value="A new kettle"></label>`);
  await doAll(sayso, ["select Leeds in City"]);
  expect((await page.clicks()).at(-1)).toBe("Leeds");
  await sayso.do("select kettle in Subject");
  expect(await page.evaluate("subject.value")).toBe("A new kettle");
});

story("what covers a slider is not clicked in its name", async ({ sayso, openPage }) => {
  const page = await openPage(`${slider("")}<button style="position: fixed; inset: 0 0 50%">Later</button>`);
  expect((await sayso.do("set the Volume slider to 80", autonomously)).summary).toBe("Something covers “Volume”.");
  expect(await page.clicks()).toEqual([]);
});
