import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startDesk } from "../desk/desk.ts";
import { until } from "../desk/processes.ts";
import { runSayso, startSayso } from "../desk/sayso.ts";
import { story } from "../stories/story.ts";
import { wordsIn } from "../voice/speakers.ts";

const oneLine = (pattern) => expect.stringMatching(new RegExp(`^.*${pattern}.*$`, "i"));

story("explain gives the route and the steps", async ({ desk }) => {
  const explain = async (text) => JSON.parse((await runSayso(desk, ["explain", text, "--json"])).stdout);
  expect(await explain("open Mousepad and type milk, bread and coffee")).toEqual({
    route: "direct",
    steps: [
      { kind: "open", app: "Mousepad" },
      { kind: "type", text: "milk, bread and coffee" },
    ],
  });
  expect((await explain("stop")).route).toBe("control");
  expect((await explain("write a poem about rain")).route).toBe("model");
  expect((await explain(" … ")).route).toBe("none");
  expect(await runSayso(desk, ["do", "a".repeat(100_001)])).toMatchObject({ code: 1, stderr: oneLine("100,000") });
});

story("config checks what it is given, and masks keys", async ({ desk }) => {
  const config = (...args) => runSayso(desk, ["config", ...args], { SAYSO_HOME: join(desk.folder, "config") });
  expect((await config("get", "control.enabled")).stdout).toBe("false");
  await config("set", "model.apiKey", "12345");
  await config("set", "limits.steps", "7");
  expect((await config("get")).stdout).toMatch(/model\.apiKey = \*+\n.*limits\.steps = 7\n/s);
  expect(await config("set", "limits.steps", "many")).toMatchObject({
    code: 1,
    stderr: oneLine("limits.steps was not changed"),
  });
  expect(await config("get", "control.enable")).toMatchObject({
    code: 1,
    stderr: oneLine('nearest is "control.enabled"'),
  });
});

story("under Wayland it says how to log in with X11", async ({ desk }) => {
  const wayland = { XDG_SESSION_TYPE: "wayland", WAYLAND_DISPLAY: "wayland-0" };
  for (const args of [["--json"], ["do", "open Mousepad"]]) {
    expect(await runSayso(desk, args, wayland)).toMatchObject({ code: 1, stderr: oneLine("Wayland.*X11") });
  }
});

story("do starts the app if need be, and its exit code tells the outcome", async ({ desk }) => {
  const env = { SAYSO_HOME: join(desk.folder, "started") };
  await runSayso(desk, ["config", "set", "limits.steps", "9"], env);
  expect(await runSayso(desk, ["do", "what can I say"], env)).toMatchObject({
    code: 0,
    stdout: oneLine("You can say"),
  });
  expect(await runSayso(desk, ["do", "open Mousepad"], env)).toMatchObject({
    code: 1,
    stdout: oneLine("control is off"),
  });
  expect(await runSayso(desk, [], env)).toMatchObject({ code: 0, stderr: "Sayso is already running." });
  expect(await runSayso(desk, ["stop"], env)).toMatchObject({ code: 0, stdout: "Stopped." });
  expect(JSON.parse(await readFile(join(env.SAYSO_HOME, "settings.json"), "utf8"))).not.toHaveProperty("control");
});

story("say speaks through the speaker", async ({ desk }) => {
  await desk.room.untilQuiet();
  const speaker = await desk.room.record();
  expect(await runSayso(desk, ["say", "Good morning to you."])).toMatchObject({ code: 0 });
  await desk.room.untilQuiet();
  expect(await wordsIn(await speaker.stop())).toMatch(/good morning/i);
});

test("with no microphone and no speaker, each is named with its fix, and typed requests work", async () => {
  const desk = await startDesk({ sound: { microphone: false, speaker: false } });
  onTestFinished(desk.close);
  const sayso = await startSayso(desk);
  expect(await sayso.do("open Mousepad and type hello")).toMatchObject({ outcome: "done" });
  await until("both sentences", () => /microphone/.test(sayso.errors()) && /speaker/.test(sayso.errors()));
  expect(sayso.errors().trim().split("\n")).toEqual([
    oneLine("microphone.*(plug|connect)"),
    oneLine("speaker.*(plug|connect)"),
  ]);
});
