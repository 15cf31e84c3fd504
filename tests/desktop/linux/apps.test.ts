import { mkdir, readFile, realpath, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { idOfProcess } from "../../../src/desktop/linux/apps/identity.ts";
import { end, until } from "../../desk/processes.ts";
import { drive, signal } from "../driver.ts";
import { openStage } from "../stages/linux.ts";

const stage = await openStage();
const { desk, desktop } = stage;
const screen = drive(desktop);
const installed = async (name) => (await desktop.sight.installedApps(signal)).find((app) => app.name === name);

async function install(name, exec) {
  const folder = join(desk.env.HOME, ".local/share/applications");
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, `${name}.desktop`), `[Desktop Entry]\nType=Application\nName=${name}\nExec=${exec}\n`);
  return until("the new app", () => installed(name));
}

afterAll(() => stage.close());

test("an app started by hand through a wrapper script has the installed app's id", async () => {
  const page = await desk.openPage("<p>Hello");
  const { id, name, categories } = await installed("Chromium Web Browser");
  expect((await screen.frontOf(/chromium/)).app).toEqual({ id, name, categories });
  expect(categories).toContain("WebBrowser");
  await page.close();
});

test("a window is known by its process, whatever it claims", async () => {
  const terminal = desk.spawn("xterm", ["-title", "Mousepad", "-class", "Mousepad"]);
  expect(await screen.window(({ title }) => title === "Mousepad")).toMatchObject({
    pid: terminal.pid,
    elevated: false,
    app: { id: await realpath("/usr/bin/xterm"), categories: expect.arrayContaining(["TerminalEmulator"]) },
  });
  await end(terminal);
  await expect.poll(screen.windows).toEqual([]);
});

test("launches a script with no shell, accessibility on and none of Sayso's variables", async () => {
  const script = join(desk.env.HOME, "report.cjs");
  await writeFile(
    script,
    `#!${process.execPath}
    require("fs").writeFileSync("report.json", JSON.stringify({ pid: process.pid, env: process.env, args: process.argv.slice(2) }));
    setTimeout(() => {}, 30_000);`,
    { mode: 0o755 },
  );
  const app = await install("Report", `env COLOUR=red ${script} "two words" $HOME;id %U`);
  await desktop.input.launch(app, signal);
  const read = () => readFile(join(desk.env.HOME, "report.json"), "utf8").catch(() => "");
  const { pid, env, args } = JSON.parse(await until("the report", read));
  const id = await idOfProcess(pid);
  process.kill(pid);

  expect(app.id).toBe(`${await realpath(process.execPath)} ${script}`);
  expect(id).toBe(app.id);
  expect(args).toEqual(["two words", "$HOME;id"]);
  expect(env).toMatchObject({ COLOUR: "red", ACCESSIBILITY_ENABLED: "1", DISPLAY: desk.env.DISPLAY });
  expect(Object.keys(env).filter((name) => /^(SAYSO|ELECTRON|npm)_/.test(name))).toEqual([]);
});

test("an app that is not installed is not launched", async () => {
  const made = { id: "/usr/bin/xterm", name: "Made up", categories: [], otherNames: [] };
  await expect(desktop.input.launch(made, signal)).rejects.toThrow("Made up is no longer installed");
});

test("windows are listed topmost first, and only one has the focus", async () => {
  desk.spawn("galculator");
  const calculator = await screen.frontOf(/galculator/);
  desk.spawn("mousepad");
  await screen.frontOf(/mousepad/);
  const order = async () =>
    (await screen.windows())
      .filter(({ kind }) => kind !== "popup")
      .map(({ app, focused }) => [app.name, focused].join());
  await expect.poll(order).toEqual(["Mousepad,true", "Galculator,false"]);
  await desktop.input.activate(calculator, signal);
  await expect.poll(order).toEqual(["Galculator,true", "Mousepad,false"]);
});
