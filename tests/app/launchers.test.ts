import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { parseDesktopEntry } from "../../src/desktop/linux/apps/desktop-entry.ts";
import { desktopEntry, launchAgent } from "../../src/store/launcher-formats.ts";
import { setStartAtLogin, startsAtLogin, updateLaunchers } from "../../src/store/launchers.ts";
import { saysoFile } from "../desk/sayso.ts";

let folder: string;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "sayso Zoë Тест "));
  for (const name of ["XDG_DATA_HOME", "XDG_CONFIG_HOME"]) vi.stubEnv(name, folder);
  for (const name of ["SAYSO_HOME", "SAYSO_MODELS"]) vi.stubEnv(name, undefined);
  return () => rm(folder, { recursive: true }).finally(vi.unstubAllEnvs);
});

const commandIn = async (file) => parseDesktopEntry(await readFile(join(folder, file), "utf8"), []).command;
const command = [process.execPath, saysoFile, "--no-terminal"];

test("Sayso puts itself in the app menu, and a trial with another home folder does not take that over", async () => {
  await updateLaunchers();
  vi.stubEnv("SAYSO_HOME", join(folder, "trial"));
  await updateLaunchers();
  expect(await commandIn("applications/sayso.desktop")).toEqual(command);
  expect(existsSync(join(folder, "sayso/sayso.svg"))).toBe(true);
  expect(startsAtLogin()).toBe(false);
});

test("start at login keeps the home folder in use, and can be switched off again", async () => {
  vi.stubEnv("SAYSO_HOME", folder);
  await setStartAtLogin(true);
  expect(await commandIn("autostart/sayso.desktop")).toEqual(["env", `SAYSO_HOME=${folder}`, ...command]);
  await setStartAtLogin(false);
  expect(startsAtLogin()).toBe(false);
});

test("any path stays one word of the command", async () => {
  const path = fc.string({ unit: fc.constantFrom(..."a é\"'`$\\%fu\n\t;&<[="), minLength: 1 });
  const holds = (command) => {
    expect(parseDesktopEntry(desktopEntry({ command, env: {} }, "icon"), []).command).toEqual(command);
  };
  await fc.assert(fc.property(fc.array(path, { minLength: 1, maxLength: 3 }), holds), { seed: 1, numRuns: 500 });
  expect(launchAgent({ command: ["/R&D/<x>"], env: {} })).toContain("<string>/R&#38;D/&#60;x&#62;</string>");
});
