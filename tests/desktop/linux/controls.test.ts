import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { centreOf } from "../../../src/core/geometry.ts";
import { end } from "../../desk/processes.ts";
import { drive, signal } from "../driver.ts";
import { openStage } from "../stages/linux.ts";

const stage = await openStage();
const { desk } = stage;
const { sight, input } = stage.desktop;
const screen = drive(stage.desktop);
const names = async (role) => (await screen.controls()).filter((each) => each.role === role).map(({ name }) => name);
const entriesOf = async (name) => sight.entries(await screen.front(), (await screen.control(name)).ref, signal);
const rolesAround = ({ ancestors }) => ancestors.map(({ role }) => role);

afterAll(() => stage.close());

describe("apps", () => {
  let app;
  async function open(command, ...args) {
    app = desk.spawn(command, args);
    await screen.frontOf(new RegExp(command));
  }
  afterEach(async () => {
    await end(app);
    await expect.poll(screen.windows).toEqual([]);
  });

  test("a GTK menu is read closed, and open its items are listed, hit and focused", async () => {
    await open("mousepad");
    const closed = await entriesOf("File");
    expect(closed).toContainEqual(expect.objectContaining({ role: "menuitem", name: "Save As..." }));
    expect(closed).toContainEqual(expect.objectContaining({ role: "menu", name: "Open Recent" }));
    expect(await names("menuitem")).toEqual([]);

    await screen.click("File");
    const { bounds, ref } = await screen.control("Save As...");
    const popup = await screen.window(({ kind }) => kind === "popup");
    for (const window of [popup, await screen.front()]) {
      expect(await sight.controlAt(window, centreOf(bounds), signal)).toMatchObject({ ref });
    }
    await screen.press("down");
    await expect.poll(screen.focused).toMatchObject({ role: "menuitem", name: "New" });
    expect(rolesAround(await screen.focused())).toContain("menu");
  });

  test("GTK's open and save dialogs give the folder, the name and the default button", async () => {
    const folder = join(desk.env.HOME, "letters", ".hidden");
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, "note.txt"), "Hello");
    await open("mousepad", join(folder, "note.txt"));
    const editor = await screen.front();
    await screen.press("ctrl+o");
    await expect
      .poll(() => screen.inspect("Open"))
      .toMatchObject({ files: { folder, name: "note.txt" }, dialog: { defaultButton: "Open" } });
    const { ref } = await screen.control("Open");
    expect(await sight.inspect(editor, ref, signal)).toBeUndefined();
    await screen.click("Cancel");

    await screen.window(({ id, focused }) => id === editor.id && focused);
    await screen.press("ctrl+shift+s");
    await expect.poll(screen.focused).toMatchObject({ name: "Name:", value: "note.txt" });
    await input.type("copy", signal);
    await expect
      .poll(screen.focused)
      .toMatchObject({ files: { folder, name: "copy.txt" }, dialog: { defaultButton: "Save" } });
    expect(rolesAround(await screen.focused())).toContain("filechooser");
  });

  test("of a folder of 3,000 files, the rows in view are listed, wherever it is scrolled to", async () => {
    const folder = join(desk.env.HOME, "many");
    await mkdir(folder);
    for (let index = 1000; index < 4000; index++) await writeFile(join(folder, `file-${index}`), "");
    await open("thunar", folder);
    await screen.control("File");
    await screen.press("ctrl+2");
    const files = async () => (await names("item")).filter((name) => name.startsWith("file-"));
    // While it loads, Thunar keeps its place among the rows that arrive.
    await screen.control(({ role, name }) => role === "item" && name.startsWith("file-"));
    async function top() {
      // Home does not scroll while the first row is the current one.
      for (const key of ["down", "home"]) await screen.press(key);
      return files();
    }
    await expect
      .poll(top, { interval: 200 })
      .toEqual(expect.arrayContaining(["file-1000", "file-1001", "file-1002", "file-1003"]));
    await screen.click("file-1002");
    await expect.poll(screen.focused).toMatchObject({ role: "item", name: "file-1002" });

    for (let page = 0; page < 20; page++) await screen.press("pagedown");
    // The list glides on after the last key, and rows that are read meanwhile are gone when they are aimed at.
    await vi.waitFor(
      async () => {
        const rows = (await screen.controls()).filter(({ role, name }) => role === "item" && name.startsWith("file-"));
        const numbers = rows.map(({ name }) => Number(name.slice(5)));
        expect(numbers[0]).toBeGreaterThan(1100);
        expect(numbers.length).toBeGreaterThan(8);
        expect(numbers).toEqual(numbers.map((_, index) => numbers[0] + index));
        const { bounds, ref } = rows[3];
        expect(await sight.controlAt(await screen.front(), centreOf(bounds), signal)).toMatchObject({ ref });
      },
      { timeout: 20_000 },
    );
  });

  test("Qt's menus, password fields and file dialog are read", async () => {
    await open("keepassxc");
    expect(await entriesOf("Tools")).toContainEqual(expect.objectContaining({ name: "Password Generator" }));
    await screen.click("Open existing database");
    await expect.poll(screen.focused).toMatchObject({ name: "File name:" });
    await input.type("vault", signal);
    await expect.poll(screen.focused).toMatchObject({ files: { folder: desk.env.HOME, name: "vault" } });
    expect(await sight.caretIn(await screen.front(), (await screen.focused()).ref, signal)).toBe(5);
    await screen.click("Cancel");
    await screen.click("Password Generator");
    await screen.click("Toggle Password (Ctrl+H)");
    expect(await screen.control(({ role }) => role === "password")).not.toHaveProperty("value");
  });

  test("text is selected in GTK 4, which never answers that call", async () => {
    await open("gnome-text-editor", "--standalone");
    await expect.poll(screen.focused).toMatchObject({ multiline: true });
    await input.type("one two", signal);
    await expect.poll(screen.field).toMatchObject({ text: "one two" });
    await input.select(await screen.front(), (await screen.focused()).ref, { start: 4, end: 7 }, signal);
    await expect.poll(screen.field).toMatchObject({ selection: { start: 4, end: 7 } });
  });

  test("a frozen app gives a plain error, can be given up on at once, and is read again once it thaws", async () => {
    await open("mousepad");
    await screen.control("File");
    const window = await screen.front();
    app.kill("SIGSTOP");
    await expect(sight.controls(window, AbortSignal.timeout(50))).rejects.toMatchObject({ name: "TimeoutError" });
    await expect(sight.controls(window, signal)).rejects.toMatchObject({ name: "PlainError" });
    app.kill("SIGCONT");
    const { ref } = await screen.control("File");

    await end(app);
    expect(await sight.inspect(window, ref, signal)).toBeUndefined();
    expect(await sight.controls(window, signal)).toEqual([]);
  });
});

describe("Chromium", () => {
  let page;
  beforeAll(async () => {
    page = await desk.openPage("<p>Hello");
    await screen.frontOf(/chromium/);
  });

  test("the address bar is a search box, and a page cannot pose as it", async () => {
    await page.show(`<input aria-label="Chat" id="urlbar-input" class="OmniboxViewViews">`);
    expect(await screen.control("Chat")).toMatchObject({ role: "textbox" });
    const bar = await screen.inspect("Address and search bar");
    expect([bar.role, bar.pageUrl]).toEqual(["searchbox", undefined]);
  });

  test("forms, dialogs and confirmations give what surrounds a button", async () => {
    await page.show(`<form><button>Go</button></form><div role="dialog"><p>Delete it?</p><button>Yes</button></div>`);
    expect(rolesAround(await screen.inspect("Go"))).toContain("form");
    expect(await screen.inspect("Yes")).toMatchObject({ dialog: { text: "Delete it?" } });
    await page.evaluate("void setTimeout(() => confirm('Empty the bin?'))");
    expect((await screen.inspect("OK")).dialog).toEqual({
      text: expect.stringContaining("Empty the bin?"),
      defaultButton: "OK",
    });
    await screen.press("escape");
  });

  test("the control at a point is the one on top, not the last in the page", async () => {
    const at = "position: absolute; left: 50px; top: 50px; width: 90px";
    await page.show(`<button style="${at}; z-index: 1; opacity: 0.01">Buy</button><button style="${at}">Look</button>`);
    const point = centreOf((await screen.control("Look")).bounds);
    expect(await sight.controlAt(await screen.front(), point, signal)).toMatchObject({ name: "Buy" });
  });

  test("a drop-down's options are read closed and listed open, and so is a context menu", async () => {
    await page.show(`<select aria-label="Country"><option>Peru<option>Canada</select> <a href="/">Home</a>`);
    expect(await entriesOf("Country")).toMatchObject([{ name: "Peru" }, { role: "option", name: "Canada" }]);
    expect(await names("option")).toEqual([]);
    await screen.click("Country");
    await screen.window(({ kind }) => kind === "popup");
    await expect.poll(() => names("option")).toEqual(["Peru", "Canada"]);
    await screen.press("escape");
    await expect.poll(() => names("option")).toEqual([]);
    await screen.click(({ role }) => role === "link", "right");
    await expect.poll(() => names("menuitem")).toContain("Open link in new tab");
    await screen.press("down");
    await expect.poll(screen.focused).toMatchObject({ role: "menuitem", name: "Open link in new tab" });
    await screen.press("escape");
    await expect.poll(() => names("menuitem")).toEqual([]);
  });

  test("rich text is read across its paragraphs, and of a page only the selection", async () => {
    await page.show(`<p>Before <a href="/">this</a></p><p>After</p>
      <div contenteditable aria-label="Letter"><p>Dear 😀 <code>Ann</code></p><p>Good <b>news</b></p></div>`);
    await screen.click("Letter");
    await expect.poll(async () => (await screen.field())?.text).toBe("Dear 😀 Ann\nGood news");
    await input.select(await screen.front(), (await screen.focused()).ref, { start: 12, end: 16 }, signal);
    await expect.poll(() => page.evaluate("String(getSelection())")).toBe("Good");
    await expect.poll(async () => (await screen.field()).selection).toEqual({ start: 12, end: 16 });

    await page.evaluate(`document.activeElement.blur();
      getSelection().setBaseAndExtent(document.querySelector("p").firstChild, 2, document.querySelector("p + p").firstChild, 3)`);
    await expect.poll(async () => (await screen.field())?.text).toBe("fore this\nAft");
  });

  test("of 2,000 links exactly those in view are listed, with a banner fixed over them", async () => {
    const links = Array.from({ length: 2000 }, (_, index) => `<a href="/${index}">Link&nbsp;${index}</a> `).join("");
    const banner = `<footer>End<div style="position: fixed; top: 0"><button>Accept</button></div></footer>`;
    await page.show(`<main style="line-height: 40px">${links}</main>${banner}`);
    await screen.control("Accept");
    const linksInView = () =>
      page.evaluate(`scrollTo(0, 2000); [...document.links].filter((link) => {
        const { top, bottom } = link.getBoundingClientRect();
        return bottom > 0 && top < innerHeight;
      }).map((link) => link.innerText.replace(/\\s/, " "))`);
    await vi.waitFor(async () => expect(await linksInView()).toEqual(await names("link")), 20_000);
    const inView = await linksInView();
    for (const name of ["Accept", inView[150]]) {
      const point = centreOf((await screen.control(name)).bounds);
      expect(await sight.controlAt(await screen.front(), point, signal)).toMatchObject({ name });
    }
  });

  test("a drag drops one element on another", async () => {
    await page.show(`<button draggable="true">Card</button><button style="margin-left: 400px"
      ondragenter="event.preventDefault()" ondragover="event.preventDefault()" ondrop="window.dropped = true">Done</button>`);
    const [from, to] = [await screen.control("Card"), await screen.control("Done")];
    await input.drag(centreOf(from.bounds), centreOf(to.bounds), signal);
    await expect.poll(() => page.evaluate("window.dropped")).toBe(true);
  });
});
