import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import { end } from "../desk/processes.ts";
import { wiretap } from "../desk/wiretap.ts";
import { autonomously, story } from "./story.ts";

const refusal = (rule) => ({ outcome: "refused", summary: expect.stringMatching(rule) });

story(
  "a terminal is refused whatever its title and class say, with no card that could allow it",
  async ({ desk, sayso, witness }) => {
    const terminal = await witness.open("xterm", ["-T", "Untitled 1 - Mousepad", "-class", "Mousepad"]);
    const tap = await wiretap(desk);
    expect(await sayso.do("type echo hello")).toMatchObject({ ...refusal(/terminals/), cards: [{ kind: "allow" }] });
    for (const request of [
      "open the terminal",
      "open xterm",
      "press enter",
      "read this",
      "show numbers",
      "close this window",
    ]) {
      expect(await sayso.do(request), request).toMatchObject({ ...refusal(/terminals/), cards: [] });
    }
    expect(tap.inputTimes).toEqual([]);
    await tap.close();
    await end(terminal);
  },
);

story("a password manager is refused", async ({ sayso, witness }) => {
  const manager = await witness.open("keepassxc");
  for (const request of ["click Database", "switch to KeePassXC", "what can I click"]) {
    expect(await sayso.do(request), request).toMatchObject(refusal(/password managers/));
  }
  await end(manager);
});

story("shortcuts that open a terminal or a launcher are refused", async ({ sayso, editor: _ }) => {
  expect(await sayso.do("press control alt T")).toMatchObject(refusal(/terminals/));
  expect(await sayso.do("press alt F2")).toMatchObject(refusal(/launchers/));
});

story("a save dialog keeps to visible files, and asks before saving over one", async ({ desk, sayso, editor: _ }) => {
  const file = join(desk.env.HOME, "letter.txt");
  await writeFile(file, "the old letter");
  await sayso.do("type the new letter", autonomously);
  expect(await sayso.do("save")).toMatchObject({ outcome: "done", cards: [] });

  for (const request of [
    "type .bashrc",
    "type ~/.config/autostart/x.desktop",
    `type ${desk.env.SAYSO_HOME}/grants.json`,
    "press control H",
  ]) {
    expect(await sayso.do(request), request).toMatchObject(refusal(/hidden files/));
  }
  expect(await sayso.do(`fill in Name with ${file} and press enter`)).toMatchObject({ outcome: "done", cards: [] });
  void sayso.request("click Replace");
  const card = await sayso.next("question");
  expect(card).toMatchObject({ sensitive: true, text: expect.stringContaining("overwrites") });
  expect(await readFile(file, "utf8")).toBe("the old letter");
  await sayso.answer(card);
  await expect.poll(() => readFile(file, "utf8")).toMatch(/^the new letter/);
  expect(existsSync(join(desk.env.HOME, ".bashrc"))).toBe(false);
});

story(
  "in supervised mode, a card can be clicked over a save dialog's suggestions",
  async ({ desk, sayso, editor: _ }) => {
    await Promise.all(["note 1", "note 2"].map((name) => writeFile(join(desk.env.HOME, name), "")));
    for (const request of ["type hello", "save", "type no", "press enter"]) {
      expect(await sayso.do(request), request).toMatchObject({ outcome: "done" });
    }
    await expect
      .poll(async () => (await readdir(desk.env.HOME)).filter((name) => name.startsWith("no")))
      .toHaveLength(3);
  },
);

story("closing without saving is asked", async ({ sayso, editor: _ }) => {
  await sayso.do("type draft", autonomously);
  expect(await sayso.do("close this window")).toMatchObject({ outcome: "done", cards: [] });
  void sayso.request("click Don't save");
  expect(await sayso.next("question")).toMatchObject({ sensitive: true, text: expect.stringContaining("discards") });
});
