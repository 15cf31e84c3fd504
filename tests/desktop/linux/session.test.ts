import { once } from "node:events";
import { afterEach, expect, test, vi } from "vitest";
import { centreOf, contains } from "../../../src/core/geometry.ts";
import { connectDesktop } from "../../../src/desktop/connect.ts";
import { end, until } from "../../desk/processes.ts";
import { drive, signal } from "../driver.ts";
import { openStage } from "../stages/linux.ts";

let stage;
afterEach(async () => {
  vi.unstubAllEnvs();
  await stage?.close();
  stage = undefined;
});

const askBus = (bus, method, ...args) =>
  stage.desk.run("dbus-send", [
    bus,
    "--print-reply=literal",
    "--dest=org.freedesktop.DBus",
    "/",
    `org.freedesktop.DBus.${method}`,
    ...args,
  ]);

test.each([
  [{ XDG_SESSION_TYPE: "wayland" }, /Under Wayland I can't see or control other windows.*X11/],
  [{ XDG_SESSION_TYPE: undefined, WAYLAND_DISPLAY: "wayland-0" }, /Under Wayland/],
  [{ DISPLAY: undefined }, /no display.*X11/],
])("with %j it says what is wrong and what to do", async (variables, message) => {
  stage = await openStage();
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  await expect(connectDesktop()).rejects.toMatchObject({ name: "PlainError", message: expect.stringMatching(message) });
});

test("watching joins no accessibility bus, skips the wheel, and reports a lock and the end of the display", async () => {
  stage = await openStage();
  const { desk, desktop } = stage;
  const seen = [];
  desktop.watch((activity) => seen.push(activity));
  await desk.mouse.click({ x: 900, y: 700 }, 5);
  await expect.poll(() => seen).toEqual([{ kind: "move", source: "physical", point: { x: 900, y: 700 } }]);
  for (const active of [false, true]) {
    await desk.run("dbus-send", ["--session", "/", "org.xfce.ScreenSaver.ActiveChanged", `boolean:${active}`]);
  }
  await expect.poll(() => seen.slice(1)).toEqual([{ kind: "lock" }]);

  const bus = `--bus=${desk.accessibilityBus}`;
  async function isOnBus() {
    const names = (await askBus(bus, "ListNames")).match(/:[\d.]+/g);
    const pids = names.map((name) => askBus(bus, "GetConnectionUnixProcessID", `string:${name}`).catch(() => ""));
    return (await Promise.all(pids)).includes(`uint32 ${process.pid}`);
  }
  expect(await isOnBus()).toBe(false);
  await desktop.sight.changed(1, signal);
  await expect.poll(isOnBus).toBe(true);

  await desk.close();
  await expect.poll(() => seen.at(-1).kind).toBe("lost");
  await expect(desktop.sight.windows(signal)).rejects.toMatchObject({ name: "PlainError" });
});

test("after the accessibility bus has died, apps on the next one are read", async () => {
  stage = await openStage();
  const { desk, desktop } = stage;
  const screen = drive(desktop);
  const editor = desk.spawn("mousepad");
  await screen.frontOf(/mousepad/);
  await screen.control("File");
  const owner = await askBus(
    `--bus=${desk.accessibilityBus}`,
    "GetConnectionUnixProcessID",
    "string:org.freedesktop.DBus",
  );
  process.kill(Number(owner.split(" ")[1]));
  await end(editor);
  await until("the launcher to end", async () =>
    (await askBus("--session", "NameHasOwner", "string:org.a11y.Bus")).includes("false"),
  );
  desk.spawn("galculator");
  await screen.frontOf(/galculator/);
  expect(await screen.control("7")).toMatchObject({ role: "button" });
});

test("at scale 2, bounds are physical pixels in GTK and in Chromium", async () => {
  stage = await openStage({ scale: 2, width: 2400, height: 1800 });
  const { desk, desktop } = stage;
  const screen = drive(desktop);
  desk.spawn("galculator");
  await desktop.input.arrange(
    await screen.frontOf(/galculator/),
    { moveTo: { x: 900, y: 500, width: 900, height: 800 } },
    signal,
  );
  await expect.poll(async () => (await screen.front()).bounds.x).toBe(900);
  await expect.poll(async () => (await screen.control("7")).bounds.x).toBeGreaterThan(900);
  for (const digit of "73") await screen.click(digit);
  await screen.control(({ value }) => value?.trim() === "73");

  const page = await desk.openPage(
    `<button id="tiny" aria-label="Tiny" style="margin: 300px; width: 16px; height: 16px"></button>`,
  );
  const { bounds } = await screen.control("Tiny");
  expect(bounds.width).toBe(32);
  expect(contains((await screen.front()).bounds, centreOf(bounds))).toBe(true);
  expect(await desktop.sight.controlAt(await screen.front(), centreOf(bounds), signal)).toMatchObject({ name: "Tiny" });
  await screen.click("Tiny");
  await expect.poll(page.clicks).toEqual(["tiny"]);
});

test("a picture has true colours, and is blank beyond the screen", async () => {
  stage = await openStage();
  stage.desk.spawn("xterm", ["-bg", "#102030", "-geometry", "40x10-0+100"]);
  const { y } = centreOf((await drive(stage.desktop).frontOf(/xterm/)).bounds);
  const area = { x: stage.desk.size.width - 30, y, width: 31, height: 1 };
  const ends = async () => {
    const { pixels } = await stage.desktop.sight.capture(area, signal);
    return [...pixels.slice(0, 4), ...pixels.slice(-4)];
  };
  await expect.poll(ends).toEqual([0x10, 0x20, 0x30, 255, 0, 0, 0, 0]);
});

test("a drag that is aborted lets go where it began", async () => {
  stage = await openStage();
  const { desk, desktop } = stage;
  const stop = new AbortController();
  const dragging = desktop.input.drag({ x: 100, y: 100 }, { x: 500, y: 400 }, stop.signal).catch(({ name }) => name);
  await until("the drag", async () => (await desk.isAnythingPressed()) && (await desk.mouse.position()).x > 100);
  stop.abort();
  expect(await dragging).toBe("AbortError");
  await expect.poll(desk.isAnythingPressed).toBe(false);
  expect(await desk.mouse.position()).toEqual({ x: 100, y: 100 });
});

test("a process that is killed in the middle of a drag leaves no button pressed", async () => {
  stage = await openStage();
  const { desk } = stage;
  const script = `
    const { connectDesktop } = await import("${new URL("../../../src/desktop/connect.ts", import.meta.url)}");
    const { input } = await connectDesktop();
    for (;;) await input.drag({ x: 100, y: 100 }, { x: 500, y: 400 }, new AbortController().signal);`;
  const child = desk.spawn(process.execPath, ["--input-type=module", "--eval", script], {
    cwd: process.cwd(),
    stdio: ["ignore", "ignore", "inherit"],
  });
  await until("a drag", desk.isAnythingPressed);
  child.kill("SIGKILL");
  await once(child, "exit");
  await expect.poll(desk.isAnythingPressed).toBe(false);
});
