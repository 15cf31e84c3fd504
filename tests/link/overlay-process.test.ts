import { once } from "node:events";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { PlainError } from "../../src/core/errors.ts";
import { startOverlay } from "../../src/link/overlay-process.ts";
import { until } from "../desk/processes.ts";
import { startRig } from "../overlay/rig.ts";

let rig;
beforeAll(async () => {
  rig = await startRig();
});
afterAll(() => rig.close());

const card = { id: "1", kind: "allow", text: "Let Sayso in?", details: [], buttons: ["allow", "deny"] };
const commandLineOf = (pid) => readFile(`/proc/${pid}/cmdline`, "utf8").catch(() => "");
const linkFolders = async () =>
  (await readdir(rig.desk.env.XDG_RUNTIME_DIR)).filter((name) => name.startsWith("sayso-"));

test("the overlay exits and clears up when its engine is killed", async () => {
  const before = await linkFolders();
  const script = `import { startOverlay } from "./src/link/overlay-process.ts"; console.log((await startOverlay()).pid);`;
  const engine = rig.desk.spawn(process.execPath, ["--input-type=module", "--eval", script], {
    cwd: process.cwd(),
    stdio: "pipe",
  });
  const pid = Number(await once(engine.stdout, "data"));
  expect(await commandLineOf(pid)).toMatch(/main\.cjs\W*$/);

  engine.kill("SIGKILL");
  await expect.poll(() => commandLineOf(pid)).toBe("");
  expect(await linkFolders()).toEqual(before);
});

test.each([
  ["is missing", undefined, "Electron is not where it should be"],
  ["lacks a library", "echo 'error while loading shared libraries: libnss3.so: no' >&2", "the library libnss3.so."],
])("an Electron that %s is explained in a sentence", async (_, script, sentence) => {
  if (script) await writeFile(join(rig.desk.folder, "electron"), `#!/bin/sh\n${script}`, { mode: 0o700 });
  vi.stubEnv("ELECTRON_OVERRIDE_DIST_PATH", rig.desk.folder);
  onTestFinished(vi.unstubAllEnvs);
  const error = await startOverlay().catch((error) => error);
  expect(error).toBeInstanceOf(PlainError);
  expect(error.message).toContain(sentence);
});

test("a dead overlay holds nobody up, comes back with the latest scene, and is given up if it keeps dying", async () => {
  await rig.ask(card);
  const silence = { samples: new Float32Array(8000 * 200), sampleRateHz: 8000 };
  const playing = rig.overlay.play(silence, () => {}, new AbortController().signal);
  process.kill(rig.overlay.pid, "SIGKILL");
  await Promise.all([playing, rig.show({ card: { ...card, id: "2" } })]);
  await rig.next({ type: "died" });
  await rig.next({ type: "card-shown", id: "2" });

  for (let death = 2; death <= 5; death++) {
    process.kill(await until("the next overlay", () => rig.overlay.pid), "SIGKILL");
    await rig.next({ type: "died" });
  }
  expect((await rig.next({ type: "lost" })).problem).toContain("sayso doctor");
  await rig.show();
  expect(await linkFolders()).toEqual([]);
});
