import { once } from "node:events";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { centreOf } from "../../src/core/geometry.ts";
import { startDesk } from "../desk/desk.ts";
import { runSayso, startSayso } from "../desk/sayso.ts";
import { watchPages } from "./pages.ts";

let desk;
let sayso;
let page;
let pages;
let panel;
let window;
beforeAll(async () => {
  desk = await startDesk();
  page = await desk.openPage(`<input id="name" aria-label="Name" autofocus><button>Preview</button>`);
  pages = await watchPages(desk);
  sayso = await startSayso(desk, { env: pages.env });
  panel = await pages.surface("panel");
});
afterAll(() => desk.close());

const inHome = (file) => join(desk.env.SAYSO_HOME, file);
const stored = async (file) => JSON.parse(await readFile(inHome(file), "utf8"));

// One sitting: each test starts where the one before it left off.

test("with no tray, a second start shows the panel, and that leads to the window", async () => {
  expect(await runSayso(desk, [])).toMatchObject({ code: 0, stderr: "Sayso is already running." });
  await expect.poll(panel.text).toContain("Computer control is on");
  expect(await panel.violations()).toEqual([]);
  await panel.click("Type");
  window = await pages.window();
  await expect.poll(window.text).toContain("What should Sayso do?");
  expect(await window.violations()).toEqual([]);
});

test("a typed request acts on the window that was in front, and is listed with its picture and outcome", async () => {
  await window.enter("Request", "type <b>Ada</b>");
  const card = await sayso.allowUntil("action", { app: "always" });
  await sayso.armed(card);
  expect(await (await pages.surface("card")).violations()).toEqual([]);
  expect(await panel.violations()).toEqual([]);
  await sayso.answer(card);
  expect(await sayso.finish()).toMatchObject({ outcome: "done" });
  expect(await page.evaluate(`document.getElementById("name").value`)).toBe("<b>Ada</b>");

  await expect.poll(window.text).toMatch(/type <b>Ada<\/b>.*Done/s);
  expect(await window.evaluate(`document.querySelector("li img").naturalWidth`)).toBeGreaterThan(100);
  expect(await window.evaluate("document.hasFocus()")).toBe(false);
  expect(await window.violations()).toEqual([]);
});

test("the log tells what happened, and none of the words", async () => {
  const log = await readFile(inHome("sayso.log"), "utf8");
  expect(log).toMatch(/ready\n.*answered always\n.*ended done\n/s);
  expect(log).not.toMatch(/Ada|Chromium/i);
});

test("only the person's own mouse can switch to autonomous", async () => {
  const isAutonomous = () => panel.withControl("Autonomous", `control.ariaChecked === "true"`);
  void sayso.request("click Preview");
  const card = await sayso.allowUntil("action");
  const { x, y } = centreOf(await panel.placeOf("Autonomous"));
  await desk.run("xdotool", ["mousemove", `${x}`, `${y}`, "click", "1"]);
  await sayso.answer(card, "deny");
  await sayso.next("ended");

  void sayso.request("click Preview");
  expect(await sayso.allowUntil("action")).toMatchObject({ type: "question" });
  expect(await isAutonomous()).toBe(false);
  await panel.click("Autonomous");
  await expect.poll(isAutonomous).toBe(true);
  await panel.click("Stop");
  expect(await sayso.next("ended")).toMatchObject({ outcome: "stopped" });
});

test("a new conversation drops the old one's words and pictures", async () => {
  await desk.run("xdotool", ["search", "--onlyvisible", "--name", "^Sayso$", "windowactivate", "--sync"]);
  await window.click("New conversation");
  await expect.poll(window.text).toContain("What should Sayso do?");
});

test("a grant is revoked and a routine forgotten", async () => {
  const steps = [{ app: "Mousepad", step: { kind: "open", app: "Mousepad" } }];
  await writeFile(inHome("routines.json"), JSON.stringify({ routines: [{ name: "morning notes", steps }] }));
  const [{ name }] = (await stored("grants.json")).apps;
  await window.click("Apps and routines");
  await window.placeOf(`Revoke ${name}`);
  expect(await window.violations()).toEqual([]);
  await window.click(`Revoke ${name}`);
  await expect.poll(window.text).toContain("when you choose Always");
  await window.click("Forget morning notes");
  await expect.poll(() => stored("routines.json")).toMatchObject({ routines: [] });

  void sayso.request("click Preview");
  expect(await sayso.allowUntil("app")).toMatchObject({ kind: "app" });
  await sayso.stop();
});

test("a bad value is refused beside its field, and a good one is stored", async () => {
  await window.click("Settings");
  await window.enter("Steps", "lots");
  await expect.poll(window.text).toContain("limits.steps was not changed");
  expect(await window.violations()).toEqual([]);
  await window.enter("Steps", "40");
  await expect.poll(() => stored("settings.json")).toMatchObject({ limits: { steps: 40 } });
  await expect.poll(window.text).not.toContain("was not changed");
});

test("an API key is stored, and never comes back to the page", async () => {
  await window.click("Models");
  await window.enter("API key", "sk-private");
  await expect.poll(() => stored("settings.json")).toMatchObject({ model: { apiKey: "sk-private" } });
  await expect.poll(() => window.withControl("API key", "control.value")).toBe("********");
  expect(await window.violations()).toEqual([]);
});

test("a new wake phrase works with no restart", async () => {
  await window.click("Voice");
  await expect.poll(() => window.withControl("Microphone", "control.innerText")).toContain("microphone");
  expect(await window.violations()).toEqual([]);
  await window.enter("Wake phrase", "good morning");
  const wakes = () => sayso.events.filter(({ type }) => type === "wake").length;
  await expect.poll(() => sayso.hear("Good morning.").then(wakes), { timeout: 60_000 }).toBeGreaterThan(0);
});

test("a page can reach neither Node, the network nor another file", async () => {
  expect(await window.evaluate("[typeof require, typeof process, Object.keys(sayso)]")).toEqual([
    "undefined",
    "undefined",
    ["send", "listen"],
  ]);
  const { model } = await stored("settings.json");
  for (const address of [model.baseUrl, `file://${inHome("settings.json")}`]) {
    await expect(window.evaluate(`fetch(${JSON.stringify(address)}, { mode: "no-cors" })`)).rejects.toThrow(
      "Failed to fetch",
    );
  }
});

test("told to end, Sayso closes all that it opened and exits cleanly", async () => {
  sayso.child.kill("SIGTERM");
  expect(await once(sayso.child, "exit")).toEqual([0, null]);
  expect(await readdir(desk.env.SAYSO_HOME)).not.toContain("engine.json");
  expect((await readdir(desk.env.XDG_RUNTIME_DIR)).join()).not.toContain("sayso-");
});
