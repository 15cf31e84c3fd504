import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { centreOf, contains, grow } from "../../src/core/geometry.ts";
import { until } from "../desk/processes.ts";
import { drive, signal } from "./driver.ts";
import { openStage } from "./stage.ts";

// What every back end must do, on the real system.
const stage = await openStage();
const { sight, input, watch } = stage.desktop;
const screen = drive(stage.desktop);
const fieldText = async () => (await screen.field())?.text;

afterAll(() => stage.close());
afterEach(() => expect.poll(stage.isAnythingPressed).toBe(false));

function record() {
  const seen = [];
  const stop = watch((activity) => activity.kind !== "move" && seen.push(activity));
  return { seen, stop };
}

describe("in a text editor", () => {
  let app;
  const editor = () => screen.window((window) => window.app.id === app.id && window.kind === "normal");
  const isDocument = ({ editable, multiline }) => editable && multiline;

  async function clear() {
    await screen.press(`${stage.command}+a`);
    await screen.press("backspace");
    await expect.poll(fieldText).toBe("");
  }

  beforeAll(async () => {
    app = (await sight.installedApps(signal)).find(({ name }) => name === stage.editor);
    await input.launch(app, signal);
    await input.activate(await editor(), signal);
    await until("the focus in the editor", async () => (await screen.focused())?.multiline);
  });

  test("the launched app's window has the installed app's id and name, and lies on a display", async () => {
    const window = await editor();
    expect(window).toMatchObject({
      app: { name: stage.editor },
      visible: true,
      focused: true,
      pid: expect.any(Number),
    });
    const displays = await sight.displays(signal);
    expect(displays.some(({ workArea }) => contains(workArea, centreOf(window.bounds)))).toBe(true);
  });

  test("the document is listed, focused, under its own middle, and the same when inspected", async () => {
    const [window, document] = [await editor(), await screen.control(isDocument)];
    expect(document).toMatchObject({ role: "textbox", enabled: true, focused: true });
    expect(contains(window.bounds, centreOf(document.bounds))).toBe(true);
    expect(await sight.inspect(window, document.ref, signal)).toMatchObject(document);
    expect(await sight.controlAt(window, centreOf(document.bounds), signal)).toMatchObject({ ref: document.ref });
    expect(await sight.inspect(window, "no such control", signal)).toBeUndefined();
  });

  test("types symbols, accents, CJK and emoji exactly", async () => {
    const text = "Milk !@#$%^&*()_+{}|:<>?~` Ärger École ß 日本語のテキストを入力 😀👍 end";
    await clear();
    await input.type(text, signal);
    await expect.poll(fieldText).toBe(text);
  });

  test("keys move the caret and select, and offsets count UTF-16 units", async () => {
    await clear();
    await input.type("😀 cat", signal);
    await screen.press("left");
    await screen.press("shift+left");
    await expect.poll(screen.field).toEqual({ text: "😀 cat", selection: { start: 4, end: 5 } });

    await input.select(await editor(), (await screen.focused()).ref, { start: 3, end: 6 }, signal);
    await expect.poll(async () => (await screen.field()).selection).toEqual({ start: 3, end: 6 });
    await input.type("dog", signal);
    await expect.poll(fieldText).toBe("😀 dog");
  });

  test("a double click selects a word, and a drag selects text", async () => {
    const selected = async () => {
      const { text, selection } = await screen.field();
      return text.slice(selection.start, selection.end).trim();
    };
    await clear();
    await input.type("wonderful things", signal);
    await expect.poll(fieldText).toBe("wonderful things");
    const { x, y, width } = (await screen.control(isDocument)).bounds;
    await input.click({ x: x + 30, y: y + stage.firstLineY }, { button: "left", count: 2 }, signal);
    await expect.poll(selected).toBe("wonderful");
    await input.drag({ x: x + width - 60, y: y + stage.firstLineY }, { x: x + 1, y: y + stage.firstLineY }, signal);
    await expect.poll(selected).toBe("wonderful things");
  });

  test("a picture has the area's size, and shows typing", async () => {
    await clear();
    const area = { ...grow((await screen.control(isDocument)).bounds, -3), width: 200, height: 40 };
    const shades = async () => {
      const { pixels } = await sight.capture(area, signal);
      expect(pixels.length).toBe(200 * 40 * 4);
      return pixels.filter((value, index) => index % 4 === 0 && value < 128).length;
    };
    await input.type("MMMMMMMMMMMM", signal);
    await expect.poll(shades).toBeGreaterThan(70);
    await clear();
    await expect.poll(shades).toBeLessThan(70);
  });

  test("a change is noticed, and an abort ends the wait", async () => {
    const changed = sight.changed(20_000, signal);
    await (stage.changeSomething?.(screen) ?? input.type("x", signal));
    expect(await changed).toBe(true);
    await expect.poll(() => sight.changed(100, signal)).toBe(false);
    await expect(sight.changed(20_000, AbortSignal.abort())).rejects.toThrow();
  });

  test("the caret follows the keys", async () => {
    await clear();
    await input.type("tea", signal);
    const { ref } = await screen.focused();
    await expect.poll(async () => sight.caretIn(await editor(), ref, signal)).toBe(3);
  });

  test("a click with Shift held selects, and leaves no key down", async () => {
    await clear();
    await input.type("one two", signal);
    await expect.poll(fieldText).toBe("one two");
    await input.press({ modifiers: [], key: "home" }, signal);
    const point = centreOf((await screen.control(isDocument)).bounds);
    await input.click(point, { button: "left", count: 1, holding: "shift" }, signal);
    await input.type("a1", signal);
    await expect.poll(fieldText).toBe("a1");
  });

  test("nothing is sent after an abort", async () => {
    await clear();
    await expect(input.type("no", AbortSignal.abort())).rejects.toThrow();
    await expect(input.press({ modifiers: [], key: "n" }, AbortSignal.abort())).rejects.toThrow();
    await input.type("yes", signal);
    await expect.poll(fieldText).toBe("yes");
  });

  test("its own input is never reported, and another program's is software", async () => {
    const point = centreOf((await screen.control(isDocument)).bounds);
    const { seen, stop } = record();
    await input.click(point, { button: "left", count: 2 }, signal);
    await input.scroll(point, { x: 0, y: 2 }, signal);
    await input.type("Aé", signal);
    await stage.injectClick({ x: point.x + 20, y: point.y });
    await expect
      .poll(() => seen)
      .toEqual([{ kind: "press", source: "software", point: { ...point, x: point.x + 20 } }]);
    stop();
  });

  test.runIf(stage.person)("a person's click and key are physical, and the key is not named", async () => {
    const point = centreOf((await screen.control(isDocument)).bounds);
    const { seen, stop } = record();
    await stage.person.click(point);
    await expect.poll(() => seen).toEqual([{ kind: "press", source: "physical", point }]);
    await stage.person.tapShift();
    await expect.poll(() => seen.slice(1)).toEqual([{ kind: "key", source: "physical" }]);
    stop();
  });

  test("moves, maximises, restores and minimises the window", async () => {
    const [{ workArea }] = await sight.displays(signal);
    const place = { x: workArea.x + 100, y: workArea.y + 60, width: 640, height: 480 };
    const arrange = async (how) => input.arrange(await editor(), how, signal);
    const bounds = async () => (await editor()).bounds;
    await arrange({ moveTo: place });
    await expect.poll(bounds).toEqual(place);
    await arrange("maximise");
    await expect.poll(async () => (await bounds()).width).toBeGreaterThanOrEqual(workArea.width);
    await arrange("restore");
    await expect.poll(bounds).toEqual(place);
    await arrange("maximise");
    await expect.poll(bounds).not.toEqual(place);
    await arrange({ moveTo: { ...place, width: 700 } });
    await expect.poll(bounds).toEqual({ ...place, width: 700 });
    await arrange("minimise");
    await expect.poll(editor).toMatchObject({ visible: false, focused: false });
    await input.activate(await editor(), signal);
    await expect.poll(editor).toMatchObject({ visible: true, focused: true });
  });

  test("closing asks the app, which asks about the unsaved text in a dialog", async () => {
    await input.type("unsaved", signal);
    await expect.poll(fieldText).toContain("unsaved");
    await input.arrange(await editor(), "close", signal);
    const cancel = await screen.inspect("Cancel");
    expect(cancel).toMatchObject({ role: "button", dialog: { text: expect.stringMatching(/save|keep/i) } });
    expect(cancel.ancestors.map(({ role }) => role)).toContain("dialog");
    await screen.click("Cancel");
    await expect.poll(fieldText).toContain("unsaved");
  });
});

describe.runIf(stage.openPage)("in a browser", () => {
  let page;
  const form = `
    <h1>Sign up</h1><a href="/terms">Terms</a>
    <form>
      <label>First name <input id="first"></label>
      <input type="password" aria-label="Secret" value="hunter2">
      <input type="search" placeholder="Find">
      <input type="file" aria-label="Photo">
      <label><input type="checkbox"> Subscribe</label>
      <select aria-label="Country"><option>Peru<option>Canada</select>
      <button id="send"><b>Send</b></button><button disabled>Later</button>
    </form>
    <button style="margin-top: 3000px">Far away</button>`;

  beforeAll(async () => {
    page = await stage.openPage(form);
    await screen.control("Send");
  });

  test("lists what is in view, by role and name", async () => {
    const controls = await screen.controls();
    expect(controls).toEqual(
      expect.arrayContaining(
        [
          { role: "document" },
          { role: "link", name: "Terms" },
          { role: "textbox", name: "First name", editable: true, multiline: false },
          { role: "password", name: "Secret" },
          { role: "searchbox", name: "Find" },
          { role: "checkbox", name: "Subscribe", checked: false },
          { role: "combobox", name: "Country", value: "Peru", editable: false },
          { role: "button", name: "Later", enabled: false },
        ].map((control) => expect.objectContaining(control)),
      ),
    );
    expect(controls.map(({ name }) => name)).not.toContain("Far away");
  });

  test("a password's value is never read", async () => {
    const secret = await screen.inspect("Secret");
    expect(secret).not.toHaveProperty("value");
    expect(await sight.readText(await screen.front(), secret.ref, signal)).toBeUndefined();
  });

  test("a field gives its caret only while it has the focus, and a password field never does", async () => {
    const caretIn = async (name) => sight.caretIn(await screen.front(), (await screen.control(name)).ref, signal);
    await screen.click("Find");
    await expect.poll(() => caretIn("Find")).toBe(0);
    await screen.click("Secret");
    await expect.poll(screen.focused).toMatchObject({ name: "Secret" });
    expect([await caretIn("Find"), await caretIn("Secret")]).toEqual([undefined, undefined]);
  });

  test("an inspection gives the page, the link's target and the file button", async () => {
    const address = await page.evaluate("location.href");
    expect(await screen.inspect("Terms")).toMatchObject({ pageUrl: address, linkUrl: new URL("/terms", address).href });
    expect(await screen.inspect(({ name }) => name.includes("Photo"))).toMatchObject({ picksFile: true });
    const send = await screen.inspect("Send");
    expect(send.picksFile).toBeUndefined();
    expect(send.ancestors.map(({ role }) => role)).toContain("document");
  });

  test("the control at a point is the button, not its words", async () => {
    const { bounds, ref } = await screen.control("Send");
    expect(await sight.controlAt(await screen.front(), centreOf(bounds), signal)).toMatchObject({
      ref,
      role: "button",
    });
  });

  test("fills in the form and sends it", async () => {
    await screen.click("First name");
    await expect.poll(screen.focused).toMatchObject({ name: "First name" });
    await input.type("Zoë 李 😀", signal);
    await screen.click("Subscribe");
    await screen.click("Send");
    await expect.poll(() => page.evaluate("[first.value, submits]")).toEqual(["Zoë 李 😀", 1]);
    await expect.poll(() => screen.control("Subscribe")).toMatchObject({ checked: true });
  });

  test("a double click and a triple click count as such", async () => {
    await page.evaluate("window.counts = []; addEventListener('mousedown', ({ detail }) => counts.push(detail))");
    const { x, y } = (await screen.control("Sign up")).bounds;
    await input.click({ x: x + 10, y: y + 10 }, { button: "left", count: 2 }, signal);
    await expect.poll(() => page.evaluate("counts")).toEqual([1, 2]);
    // Away from the word that is now selected, where a press could start a drag.
    await input.click({ x: x + 400, y: y + 10 }, { button: "left", count: 3 }, signal);
    await expect.poll(() => page.evaluate("counts")).toEqual([1, 2, 1, 2, 3]);
  });

  test("scrolling brings other controls into view", async () => {
    // The browser animates the wheel, and may cut a long burst short.
    const isAtEnd = async () => {
      await input.scroll(centreOf((await screen.front()).bounds), { x: 0, y: 10 }, signal);
      return page.evaluate("scrollY + innerHeight >= document.documentElement.scrollHeight - 1");
    };
    await expect.poll(isAtEnd).toBe(true);
    expect(await screen.control("Far away")).toMatchObject({ role: "button" });
  });
});
