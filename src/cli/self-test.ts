import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PlainError } from "../core/errors.ts";
import { centreOf } from "../core/geometry.ts";
import { connectDesktop } from "../desktop/connect.ts";
import type { Desktop } from "../desktop/desktop.ts";
import { findElectron } from "../link/electron.ts";

const sample = "Sayso: É ü ß 日本 😀 @#$";
const clickWithinMs = 60_000;
const stepWithinMs = 10_000;
const green = [0x1b, 0x7f, 0x4b];

const page = `<!doctype html><meta charset="utf-8"><title>Sayso self-test</title>
<body style="font: 16px system-ui; margin: 24px; display: grid; gap: 14px; color: #1c1730; background: #fff">
<span>Sayso will look at this window, and click and type in it. It touches no other.</span>
<button style="font: inherit; padding: 12px; border: 0; border-radius: 8px; color: #fff; background: #6d3be0"
  onclick="console.log('start'); this.disabled = true; this.style.opacity = 0.4">Start the test</button>
<input aria-label="Sample" style="font: inherit; padding: 8px">
<div role="img" aria-label="Green" style="height: 24px; border-radius: 8px; background: rgb(${green})"></div>`;

const electronMain = `const { app, BrowserWindow } = require("electron");
app.setPath("userData", __dirname);
app.on("window-all-closed", () => app.quit());
app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 440, height: 290, autoHideMenuBar: true });
  window.webContents.on("console-message", (event, _, text) => (event.message ?? text) === "start" && console.log("start"));
  window.loadFile(require("path").join(__dirname, "page.html"));
});`;

/** Tries the desktop for real, in a window of its own. It lists and sends nothing until the person clicks there. */
export async function selfTest(): Promise<string> {
  const [electron, folder] = await Promise.all([findElectron(), mkdtemp(join(tmpdir(), "sayso-self-test-"))]);
  await Promise.all([writeFile(join(folder, "page.html"), page), writeFile(join(folder, "main.cjs"), electronMain)]);
  const desktop = await connectDesktop();
  let pressedAt = 0;
  desktop.watch((activity) => {
    if (activity.kind === "press" && activity.source === "physical") pressedAt = Date.now();
  });

  const flags = [
    "--force-renderer-accessibility",
    "--force-color-profile=srgb",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const child = spawn(electron, [...flags, join(folder, "main.cjs")], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined, ACCESSIBILITY_ENABLED: "1" },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const closed = once(child, "close").catch(() => {});
  try {
    const started = new Promise((resolve) =>
      child.stdout.on("data", (text) => String(text).includes("start") && resolve(true)),
    );
    if ((await Promise.race([started, closed, sleep(clickWithinMs, false, { ref: false })])) !== true) {
      throw new PlainError("The test was not started. Run it again, and click the button in its window.");
    }
    const startedAt = Date.now();
    await expectSoon(
      "I didn't see a real mouse make that click, so cards would not count it",
      () => pressedAt > startedAt - 2000,
      1000,
    );
    await exercise(desktop, child.pid);
    return "It saw your click, read its window's controls, clicked, typed exactly, and took a picture.";
  } finally {
    child.kill();
    await Promise.all([closed, desktop.close()]);
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function exercise({ sight, input }: Desktop, pid: number | undefined): Promise<void> {
  const signal = AbortSignal.timeout(6 * stepWithinMs);
  const inFront = async () => (await sight.windows(signal)).find((window) => window.pid === pid && window.focused);
  const window = await expectSoon("I can't find my own window in front", inFront);
  const named = (name: string) =>
    expectSoon("I can't read my own window's controls", async () =>
      (await sight.controls(window, signal)).find((control) => control.name === name),
    );

  const field = await named("Sample");
  await expectSoon("My own window lost the focus", inFront);
  await input.click(centreOf(field.bounds), { button: "left", count: 1 }, signal);
  await expectSoon(
    "My click did not arrive",
    async () => (await sight.focusedControl(window, signal))?.ref === field.ref && inFront(),
  );
  await input.type(sample, signal);
  await expectSoon(
    "What I typed did not arrive exactly",
    async () => (await sight.readText(window, field.ref, signal))?.text === sample,
  );

  const spot = { ...centreOf((await named("Green")).bounds), width: 1, height: 1 };
  await expectSoon("My picture does not show my own window", async () => {
    const { pixels } = await sight.capture(spot, signal);
    // A display's colour profile shifts every colour a little.
    return green.every((value, index) => Math.abs(value - (pixels[index] ?? 0)) < 48);
  });
}

async function expectSoon<T>(fault: string, probe: () => T | Promise<T>, withinMs = stepWithinMs) {
  for (const deadline = Date.now() + withinMs; Date.now() < deadline; await sleep(30)) {
    const found = await probe();
    if (found) return found;
  }
  throw new PlainError(`${fault}. See docs/platforms.md for what this system needs.`);
}
