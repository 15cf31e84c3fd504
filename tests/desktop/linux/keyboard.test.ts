import * as fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { XServer } from "../../../src/desktop/linux/x11/server.ts";
import { until } from "../../desk/processes.ts";
import { drive, signal } from "../driver.ts";
import { openStage } from "../stages/linux.ts";

const stage = await openStage();
const { desk, desktop } = stage;
const screen = drive(desktop);
const server = await XServer.connect(desk.env.DISPLAY);
const { xkb } = server.extensions;
const capsLock = 2;
const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const sample = `${ascii} ÉÀÜÑ éàüñß €£ Жж 日本語のテキスト 😀🎉`;
let editor;

const fieldText = async () => (await screen.field())?.text;
const keymap = () => server.ask((reply) => server.client.GetKeyboardMapping(8, 248, reply));
const symbolsInUse = async () => (await keymap()).map((keysyms) => keysyms[0]);
const locks = () => server.ask((reply) => xkb.GetState(xkb.UseCoreKbd, reply));

async function useLayout(args: string[], lockedGroup = 0, lockedMods = 0) {
  await desk.run("setxkbmap", ["-variant", "", ...args]);
  xkb.LatchLockState(xkb.UseCoreKbd, capsLock, lockedMods, true, lockedGroup, 0, 0, false, 0);
  await server.focus();
}

async function expectTyped(text: string, chunkLength = 4) {
  await screen.press("ctrl+a");
  await screen.press("delete");
  const characters = [...text];
  while (characters.length > 0) await desktop.input.type(characters.splice(0, chunkLength).join(""), signal);
  await expect.poll(fieldText).toBe(text);
}

beforeAll(async () => {
  editor = desk.spawn("mousepad");
  await screen.frontOf(/mousepad/);
  await until("the editor", async () => (await screen.focused())?.multiline);
});
afterAll(() => {
  server.close();
  return stage.close();
});

test.each([
  ["US", ["us"], 0, 0],
  ["US with Caps Lock", ["us"], 0, capsLock],
  ["German", ["de"], 0, 0],
  ["French with Caps Lock", ["fr"], 0, capsLock],
  ["Dvorak", ["-layout", "us", "-variant", "dvorak"], 0, 0],
  ["Russian as the second layout", ["us,ru"], 1, 0],
  ["German as the second layout, with Caps Lock", ["us,de"], 1, capsLock],
  ["French as the third layout", ["us,de,fr"], 2, 0],
])("types exactly under %s, and leaves the keyboard as it was", async (_, layout, lockedGroup, lockedMods) => {
  await useLayout(layout, lockedGroup, lockedMods);
  const before = await symbolsInUse();
  await expectTyped(sample);
  expect(await locks()).toMatchObject({ lockedGroup, lockedMods });
  await expect.poll(symbolsInUse).toEqual(before);
});

test("typing leaves the clipboard as it was", async () => {
  await expectTyped("kept");
  await screen.press("ctrl+a");
  await screen.press("ctrl+c");
  await expectTyped(sample);
  await screen.press("ctrl+v");
  await expect.poll(fieldText).toBe(`${sample}kept`);
});

test("any printable text arrives exactly, in chunks of any length", async () => {
  await useLayout(["de"]);
  const text = fc.string({
    unit: fc.constantFrom(...sample, ..."αβγδ中文한글ąčőşǅ𝄞"),
    minLength: 1,
    maxLength: 40,
    size: "max",
  });
  await fc.assert(fc.property(text, fc.integer({ min: 1, max: 50 }), expectTyped), { seed: 7, numRuns: 8 });
});

test("an app that is slow to read its keys still gets the right characters", async () => {
  const text = "一二三四五六七八九十百千万円年月日";
  await expectTyped("");
  editor.kill("SIGSTOP");
  setTimeout(() => editor.kill("SIGCONT"), 1500);
  await desktop.input.type(text, signal);
  await expect.poll(fieldText).toBe(text);
});

test("keys that are swapped between two texts are found in their new places", async () => {
  await useLayout(["us"]);
  await expectTyped("ab");
  const [a, b] = [38, 56];
  const rows = await keymap();
  server.client.ChangeKeyboardMapping(a, 2, rows[b - 8].slice(0, 2));
  server.client.ChangeKeyboardMapping(b, 2, rows[a - 8].slice(0, 2));
  await server.focus();
  await expectTyped("abba");
});

test("Caps Lock can be pressed on and off", async () => {
  await useLayout(["us"]);
  await screen.press("capslock");
  expect(await locks()).toMatchObject({ lockedMods: capsLock });
  await screen.press("capslock");
  expect(await locks()).toMatchObject({ lockedMods: 0 });
});

test("an abort ends a long text, with nothing left pressed", async () => {
  await expectTyped("");
  const stop = new AbortController();
  const typing = desktop.input.type("Ab ".repeat(100_000), stop.signal).catch(({ name }) => name);
  setTimeout(() => stop.abort(), 5);
  expect(await typing).toBe("AbortError");
  await desktop.input.type("end", signal);
  await expect.poll(fieldText).toMatch(/end$/);
  expect((await fieldText()).length).toBeLessThan(100_000);
  expect(await desk.isAnythingPressed()).toBe(false);
});

test("closing gives borrowed keys back at once", async () => {
  const before = await symbolsInUse();
  await desktop.input.type("語", signal);
  expect(await symbolsInUse()).not.toEqual(before);
  await desktop.close();
  expect(await symbolsInUse()).toEqual(before);
});
