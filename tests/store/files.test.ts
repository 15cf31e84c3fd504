import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { apiKeyOf } from "../../src/core/settings.ts";
import { storedGrants } from "../../src/store/grants.ts";
import { storedRoutines } from "../../src/store/routines.ts";
import { readSettings, showSetting, writeSetting } from "../../src/store/settings.ts";

let home;
const settingsFile = () => join(home, "settings.json");

beforeEach(async () => {
  home = await mkdtemp(join(tmpdir(), "sayso Zoë-"));
  vi.stubEnv("SAYSO_HOME", home);
});
afterEach(() => rm(home, { recursive: true }));

const formats = join(import.meta.dirname, "formats");

// These samples are what users have on their disks. Add a folder for a new version; never change an old one.
test.for(await readdir(formats))("files of format %s open whole", async (version) => {
  await cp(join(formats, version), home, { recursive: true });
  const sample = async (name) => {
    const { version: _, ...contents } = JSON.parse(await readFile(join(formats, version, name), "utf8"));
    return contents;
  };
  expect(await readSettings()).toMatchObject(await sample("settings.json"));
  expect(await storedGrants().list()).toEqual((await sample("grants.json")).apps);
  expect(await storedRoutines().list()).toEqual((await sample("routines.json")).routines);
});

test("the defaults are safe, and only what was set is stored, privately", async () => {
  expect(await readSettings()).toMatchObject({
    control: { enabled: false },
    approvals: { softwarePointer: false },
    voice: { wakePhrase: "computer" },
    limits: { steps: 25, minutes: 8, requestSeconds: 120, idleMinutes: 30 },
  });
  await writeSetting("limits.steps", 5);
  expect(JSON.parse(await readFile(settingsFile(), "utf8"))).toEqual({ version: 1, limits: { steps: 5 } });
  expect((await stat(settingsFile())).mode & 0o777).toBe(0o600);
});

test("a file saved by Notepad reads like any other", async () => {
  await writeFile(settingsFile(), '\uFEFF{\r\n  "limits": { "steps": 5 }\r\n}\r\n');
  expect((await readSettings()).limits.steps).toBe(5);
});

test.for([
  ["a stray comma", '{\n  "limits": {\n    "steps": 5,\n  }\n}', /settings\.json, line 4: this is not valid JSON/],
  ["a wrong value", '{\n  "limits": {\n    "steps": "many"\n  }\n}', /line 3: limits\.steps/],
  ["a misspelt key", '{\n  "voice": { "wakephrase": "x" }\n}', /line 2: .*nearest is "voice\.wakePhrase"/],
  ["a list", "[]", /line 1: expected an object/],
  ["UTF-16", Buffer.from("\uFEFF{}", "utf16le"), /Save it as UTF-8/],
  ["a newer version", '{ "version": 2, "novel": true }', /newer version of Sayso/],
])("a file with %s is named, and left as it is", async ([, contents, message]) => {
  await writeFile(settingsFile(), contents);
  await expect(readSettings()).rejects.toThrow(message);
  await expect(writeSetting("limits.steps", 3)).rejects.toThrow(message);
  expect(await readFile(settingsFile())).toEqual(Buffer.from(contents));
});

test("a key is masked, and goes only to the server that it was entered for", async () => {
  const keyInUse = async () => apiKeyOf((await readSettings()).model);
  await writeSetting("model.apiKey", "secret");
  expect(await keyInUse()).toBeUndefined();
  await writeSetting("model.baseUrl", "https://one.example/v1");
  expect(await keyInUse()).toBe("secret");
  expect(showSetting(await readSettings(), "model.apiKey")).not.toContain("secret");
  await writeSetting("model.baseUrl", "https://two.example/v1");
  expect(await keyInUse()).toBeUndefined();
  await writeSetting("model.baseUrl", "https://one.example/v2");
  expect(await keyInUse()).toBe("secret");
});

const startWriter = (key, rounds) =>
  spawn(process.execPath, [join(import.meta.dirname, "writer.ts"), key, String(rounds)], {
    stdio: ["ignore", "pipe", "inherit"],
  });

test("two writers at once lose nothing", async () => {
  await Promise.all(["limits.steps", "limits.minutes"].map((key) => once(startWriter(key, 15), "exit")));
  expect(await storedGrants().list()).toHaveLength(30);
  expect(await storedRoutines().list()).toHaveLength(30);
  expect((await readSettings()).limits).toMatchObject({ steps: 15, minutes: 15 });
});

test("a writer that is killed leaves whole files, which can be written again", async () => {
  const writer = startWriter("limits.steps", 1000);
  await once(writer.stdout, "data");
  // A reader in the middle of the writes sees what a kill at that moment would leave.
  for (let look = 0; look < 100; look++, await sleep(2)) expect(await storedRoutines().list()).not.toEqual([]);
  writer.kill("SIGKILL");
  await once(writer, "exit");

  const { steps } = (await readSettings()).limits;
  expect((await storedRoutines().list()).length).toBeGreaterThanOrEqual(steps);
  await Promise.all([
    writeSetting("limits.steps", 999),
    storedGrants().revoke("limits.steps-1"),
    storedRoutines().forget("limits.steps-1"),
  ]);
  expect((await readSettings()).limits.steps).toBe(999);
});
