import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { speak, speakers, wavOf } from "./speakers.ts";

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

const plain = (text: string) => text.toLowerCase().replace(/[.,]/g, "");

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

test("what say writes, transcribe reads", async () => {
  const file = join(folder, "said.wav");
  await sayso(["say", "The window is open. What would you like next?", "--out", file]);
  const { lines } = await sayso(["transcribe", file, "--json"]);
  expect(lines).toEqual([{ file, text: expect.any(String), ms: expect.any(Number) }]);
  expect(plain(lines[0].text)).toMatch(/^the window is open what would you like next\??$/);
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
