import { execFile, execFileSync } from "node:child_process";
import { mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { modelsFolder } from "../../src/store/folders.ts";
import { plain, speak, speakers, wavOf } from "./speakers.ts";

let folder: string;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "sayso-speech-"));
});
afterAll(() => rm(folder, { recursive: true }));

const sayso = (args: string[], env = {}) =>
  new Promise((resolve) => {
    const options = { env: { ...process.env, SAYSO_HOME: folder, ...env } };
    execFile(process.execPath, ["dist/sayso.js", ...args], options, (error, stdout, stderr) => {
      const lines = args.includes("--json") ? stdout.split("\n").filter(Boolean) : [];
      resolve({ code: error?.code ?? 0, stdout, stderr, lines: lines.map((line) => JSON.parse(line)) });
    });
  });

async function saved(name: string, bytes) {
  await writeFile(join(folder, name), bytes);
  return join(folder, name);
}

test("listen hears the note in every voice, and nothing in other talk", async () => {
  const files = [];
  for (const speaker of speakers) {
    const clip = await speak("Computer, open Mousepad and type milk, bread and coffee", speaker);
    files.push(await saved(`${speaker}.wav`, wavOf(clip)));
  }
  const talk = await saved("talk.wav", wavOf(await speak("I told the computer to open the file.")));
  const { lines } = await sayso(["listen", ...files, talk, "--json"]);

  expect(lines.map(({ file, wakes, heard }) => ({ file, wakes, heard: heard.map(plain) }))).toEqual([
    ...files.map((file) => ({ file, wakes: 1, heard: ["open mousepad and type milk bread and coffee"] })),
    { file: talk, wakes: 0, heard: [] },
  ]);
});

test("transcribe writes a request with its wake phrase", async () => {
  const note = "Computer, open Mousepad and type milk, bread and coffee";
  const { lines } = await sayso(["transcribe", await saved("note.wav", wavOf(await speak(note))), "--json"]);
  expect(plain(lines[0].text)).toBe(plain(note));
});

test("what say writes, transcribe reads", async () => {
  const file = join(folder, "said.wav");
  await sayso(["say", "The window is open. What would you like next?", "--out", file]);
  const { lines } = await sayso(["transcribe", file, "--json"]);
  expect(lines).toEqual([{ file, text: expect.any(String), ms: expect.any(Number) }]);
  expect(plain(lines[0].text)).toBe("the window is open what would you like next");
});

test("each bad file gets one sentence, and the good one is still heard", async () => {
  const good = await saved("good.wav", wavOf(await speak("The children are playing in the garden.")));
  const text = await saved("text.wav", "These are words, not sound.");
  const header = await saved("header.wav", (await readFile(good)).subarray(0, 44));
  const { code, stdout, stderr } = await sayso(["transcribe", text, join(folder, "none.wav"), header, good]);

  expect(stderr.trim().split("\n")).toEqual([
    expect.stringMatching(/text\.wav is not WAV audio; convert/),
    expect.stringMatching(/none\.wav cannot be read/),
    expect.stringMatching(/header\.wav holds no sound/),
  ]);
  expect(stdout).toContain("playing in the garden");
  expect(code).toBe(1);
});

test("without the models, one sentence names the command that fetches them", async () => {
  const { code, stderr } = await sayso(["transcribe", "any.wav"], { SAYSO_MODELS: join(folder, "empty") });
  expect(stderr).toMatch(/^[^\n]*"sayso models pull"\.\n$/);
  expect(code).toBe(1);
});

test("with the models in place, a pull needs no hub", async () => {
  expect(await sayso(["models", "pull"], { HF_ENDPOINT: "not an address" })).toMatchObject({ code: 0, stderr: "" });
});

test("a WAV of any usual rate, width or channel count gives the same words", async () => {
  const sentence = "The meeting has been moved to Thursday";
  const source = await saved("source.wav", wavOf(await speak(sentence)));
  const files = [
    "-r 8000 -b 16",
    "-r 8000 -e mu-law",
    "-r 11025 -b 8",
    "-r 22050 -b 24 -c 2",
    "-r 44100 -b 32 -e signed -c 2",
    "-r 48000 -b 32 -e float",
  ].map((format, index) => {
    execFileSync("sox", ["-R", source, ...format.split(" "), join(folder, `${index}.wav`)]);
    return join(folder, `${index}.wav`);
  });
  const { lines } = await sayso(["transcribe", ...files, "--json"]);
  expect(lines.map(({ text }) => plain(text))).toEqual(files.map(() => plain(sentence)));
});

test("a folder of one's own models is used in place of Sayso's, and one without models is named", async () => {
  const [home, own] = [join(folder, "own-home"), join(folder, "own")];
  await Promise.all([mkdir(home), mkdir(own)]);
  await writeFile(join(home, "settings.json"), JSON.stringify({ voice: { ownModels: own } }));
  const env = { SAYSO_HOME: home, SAYSO_MODELS: join(folder, "empty") };
  const file = await saved("own.wav", wavOf(await speak("Scroll down.")));
  expect((await sayso(["transcribe", file], env)).stderr).toMatch(/holds no whole .*voice\.ownModels/);

  for (const model of ["moonshine-base", "piper-ljspeech"].map((name) => join(modelsFolder(), name))) {
    for (const name of await readdir(model)) await symlink(join(model, name), join(own, name));
  }
  expect((await sayso(["transcribe", file], env)).stdout).toMatch(/scroll down/i);
});

test("with a key, Porcupine decides when to wake", async () => {
  const home = join(folder, "porcupine-home");
  await mkdir(home);
  await writeFile(join(home, "settings.json"), JSON.stringify({ voice: { porcupineKey: "a-key" } }));
  const file = await saved("woken.wav", wavOf(await speak("Computer, scroll down.")));
  const listen = (env = {}) => sayso(["listen", file, "--json"], { SAYSO_HOME: home, ...env });

  // The real package contacts its vendor, so this stands in for it, and hears its keyword in the frame that it is told.
  const standIn = join(folder, "packages", "@picovoice", "porcupine-node");
  await mkdir(standIn, { recursive: true });
  await writeFile(
    join(standIn, "index.js"),
    `exports.BuiltinKeyword = { COMPUTER: "computer" };
     exports.Porcupine = class {
       frames = 0;
       constructor(key, [keyword]) { if (key !== "a-key" || keyword !== "computer") throw new Error("wrong setup"); }
       process(frame) { return frame instanceof Int16Array && ++this.frames === Number(process.env.KEYWORD_FRAME) ? 0 : -1; }
     };`,
  );
  const NODE_PATH = join(folder, "packages");
  const [{ wakes, heard }] = (await listen({ NODE_PATH, KEYWORD_FRAME: "24" })).lines;
  expect([wakes, heard.map(plain)]).toEqual([1, ["scroll down"]]);
  expect((await listen({ NODE_PATH })).lines).toMatchObject([{ wakes: 0 }]);
  expect((await listen()).stderr).toMatch(/^Porcupine is not installed; run "npm install/);
});

test("the models' runtime keeps no record of its own", async () => {
  const home = join(folder, "bare-home");
  await mkdir(home);
  const env = { HOME: home, XDG_CACHE_HOME: home, SAYSO_MODELS: modelsFolder(), ORT_DISABLE_TELEMETRY: undefined };
  expect((await sayso(["say", "Hello there.", "--out", join(folder, "hello.wav")], env)).code).toBe(0);
  expect(await readdir(home)).toEqual([]);
});
