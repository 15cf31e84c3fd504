import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startDesk } from "../desk/desk.ts";
import { runSayso, saysoFile } from "../desk/sayso.ts";
import { watchPages } from "./pages.ts";

async function deskWith(options, status) {
  const desk = await startDesk(options);
  const server = createServer(({ url }, response) =>
    response
      .writeHead(url === "/v1/models" ? status : 404)
      .end(status === 200 ? `{"data":[{"id":"small-model"}]}` : ""),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => desk.close().finally(() => server.close()));
  await mkdir(desk.env.SAYSO_HOME);
  const model = { baseUrl: `http://127.0.0.1:${server.address().port}/v1` };
  await writeFile(join(desk.env.SAYSO_HOME, "settings.json"), JSON.stringify({ model }));
  return desk;
}

async function doctor(desk, env = {}) {
  const { code, stdout } = await runSayso(desk, ["doctor", "--json"], env);
  const lines = stdout.split("\n").map((line) => JSON.parse(line));
  return { code, ...Object.fromEntries(lines.map(({ check, status, text }) => [check, `${status}: ${text}`])) };
}

test("on a sound desktop, doctor finds no problem", async () => {
  expect(await doctor(await deskWith({}, 200))).toMatchObject({
    code: 0,
    "Computer control": expect.stringMatching(/^note: .*control.enabled true/),
    Display: "ok: 1600×900 at scale 1.",
    Accessibility: "ok: The service answers.",
    Microphone: "ok: Sound arrives.",
    Speaker: "ok: It plays.",
    "Speech models": expect.stringMatching(/^ok/),
    "Language model": expect.stringMatching(/^ok: .*small-model/),
  });
});

test("on a broken one, it names every fault with its fix", async () => {
  const desk = await deskWith({ sound: { microphone: false, speaker: false } }, 401);
  const none = join(desk.folder, "none");
  const env = { XDG_SESSION_TYPE: "wayland", SAYSO_MODELS: none, DBUS_SESSION_BUS_ADDRESS: `unix:path=${none}` };
  expect(await doctor(desk, env)).toMatchObject({
    code: 1,
    Display: expect.stringMatching(/^problem: .*Wayland.*X11/),
    Accessibility: expect.stringMatching(/^problem: .*at-spi2-core/),
    Microphone: expect.stringMatching(/^problem: .*Plug/),
    Speaker: expect.stringMatching(/^problem: .*Plug/),
    "Speech models": expect.stringMatching(/^problem: .*sayso models pull/),
    "Language model": expect.stringMatching(/^problem: .*key/i),
  });
});

test("started with no terminal, Sayso shows on the screen why it cannot run", async () => {
  const desk = await deskWith({}, 404);
  const pages = await watchPages(desk);
  desk.spawn(process.execPath, [saysoFile, "--no-terminal"], { env: { ...pages.env, XDG_SESSION_TYPE: "wayland" } });
  await expect.poll((await pages.surface("panel")).text).toMatch(/cannot run.*Wayland/s);
});
