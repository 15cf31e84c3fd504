import { once } from "node:events";
import { createReadStream, existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { centreOf } from "../../src/core/geometry.ts";
import { voiceSettingsSchema } from "../../src/core/voice-settings.ts";
import { checkerModel, downloadAll, recogniserModel, speakerModel } from "../../src/store/models.ts";
import { cached } from "../desk/cache.ts";
import { startDesk } from "../desk/desk.ts";
import { runSayso, saysoFile } from "../desk/sayso.ts";
import { speak } from "../voice/speakers.ts";
import { watchPages } from "./pages.ts";

let desk;
beforeEach(async () => {
  desk = await startDesk();
});
afterEach(() => desk.close());

/** Stands in for the model hub and for a model server. It sends one file, and the rest after `release`. */
async function startServer(downloads) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const server = createServer(async ({ url }, response) => {
    if (url === "/v1/models")
      return response.setHeader("content-type", "application/json").end(`{"data":[{"id":"small-model"}]}`);
    const index = downloads.findIndex((download) => download.url.endsWith(url));
    if (index < 0) return response.writeHead(404).end();
    if (index > 0) await released;
    createReadStream(downloads[index].file).pipe(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { address: `http://127.0.0.1:${server.address().port}`, release };
}

test("a newcomer gets from an empty home folder to a working Sayso with the mouse alone", async () => {
  const { recogniser, speaker } = voiceSettingsSchema.parse({});
  const models = [recogniserModel(recogniser, desk.env.SAYSO_MODELS), speakerModel(speaker, desk.env.SAYSO_MODELS)];
  // The hub has the checker as it was before it was shrunk.
  const originals = checkerModel(cached("hub")).downloads.map((wanted) => ({ ...wanted, shrunk: undefined }));
  await downloadAll(originals, () => {}, new AbortController().signal);
  const server = await startServer([...models.flatMap(({ downloads }) => downloads), ...originals]);
  const pages = await watchPages(desk);
  const env = { ...pages.env, SAYSO_MODELS: join(desk.folder, "models"), HF_ENDPOINT: server.address };
  desk.spawn(process.execPath, [saysoFile], { env });
  const window = await pages.window();
  const stored = async () => JSON.parse(await readFile(join(desk.env.SAYSO_HOME, "settings.json"), "utf8"));
  async function leaveStep(button, nextTitle) {
    expect(await window.violations()).toEqual([]);
    await window.click(button);
    await expect.poll(window.text).toContain(nextTitle);
  }

  await expect.poll(window.text).toMatch(/Downloading.* [1-9]\d* of \d+ MB/);
  expect(await window.violations()).toEqual([]);
  server.release();
  await expect.poll(window.text, { timeout: 180_000 }).toContain("The speech models are ready");
  await leaveStep("Next", "Say “Computer”");

  await window.evaluate(
    `setInterval(() => { window.loudest = Math.max(window.loudest ?? 0, document.querySelector("meter")?.value ?? 0); }, 20)`,
  );
  await desk.room.play(await speak("Computer."));
  await expect.poll(window.text).toContain("Sayso heard you.");
  expect(await window.evaluate("loudest")).toBeGreaterThan(0.5);
  await leaveStep("Next", "You keep the controls");

  await window.click("Computer control");
  await window.click("Click here");
  await expect.poll(window.text).toContain("That click counts.");
  expect(await window.text()).not.toContain("Accept a software pointer");
  const { x, y } = centreOf(await window.placeOf("Click here"));
  await desk.run("xdotool", ["mousemove", `${x}`, `${y}`, "click", "1"]);
  await window.click("Accept a software pointer");
  await expect.poll(stored).toMatchObject({ control: { enabled: true }, approvals: { softwarePointer: true } });

  // Left unset, the next step would look for model servers on this machine, which are not a test's to talk to.
  expect(await runSayso(desk, ["config", "set", "model.baseUrl", `${server.address}/v1`])).toMatchObject({ code: 0 });
  await leaveStep("Next", "16 GB");
  await expect.poll(window.text).toContain("Sayso will use small-model");
  await leaveStep("Next", "“Computer, open the text editor and type hello”");

  await window.click("Start at login");
  await expect.poll(() => existsSync(join(desk.env.HOME, ".config/autostart/sayso.desktop"))).toBe(true);
  await leaveStep("Finish", "What should Sayso do?");
});

test("with no models and no hub, Sayso names both on one line and exits", async () => {
  const { address } = await startServer([]);
  const { code, stderr } = await runSayso(desk, [], { SAYSO_MODELS: join(desk.folder, "none"), HF_ENDPOINT: address });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^[^\n]*sayso models pull[^\n]*404[^\n]*$/);
});
