import { afterAll, beforeAll, expect, test } from "vitest";
import { hearAmong } from "../../src/agent/second-hearing.ts";
import { language } from "../../src/cli/speech/language.ts";
import { voiceSettingsSchema } from "../../src/core/voice-settings.ts";
import { silence } from "../../src/voice/hearing/frames.ts";
import { listenTo } from "../../src/voice/hearing/recording.ts";
import { startDesk } from "../desk/desk.ts";
import { openWitness } from "../desk/witness.ts";
import { converse } from "../model/rig.ts";
import { startScripted } from "../model/server.ts";
import { openEar, speak } from "../voice/speakers.ts";

let desk, witness, model, page, ear;

beforeAll(async () => {
  [desk, model, ear] = await Promise.all([startDesk(), startScripted(), openEar()]);
  witness = await openWitness(desk);
  const buttons = ["Archive", "Music", "Print"].map((name) => `<button>${name}</button>`);
  page = await desk.openPage(`<body onclick="pressed.push(event.target.innerText)">${buttons.join(" ")}`);
  await witness.focus(/chromium/);
  await witness.control("Music");
});
afterAll(async () => {
  for (const part of [ear, model, witness, desk]) await part?.close();
});

async function heard(said: string) {
  const sound = [silence(300), (await speak(`Computer, ${said}.`)).samples];
  return (await listenTo(sound, { ear, settings: voiceSettingsSchema.parse({}), ...language })).at(-1);
}

/** Carries out real speech whose first hearing was `text`, and gives the buttons that were clicked. */
async function clicksAfter(said: string, text: string, via = "spoken") {
  const { hearAgain } = await heard(said);
  const talk = converse(model, { desktop: witness.desktop });
  await talk.ask("what window is this");
  await page.evaluate("window.pressed = []");
  model.script("I cannot do that.");
  await talk.ask({ text, hearAgain, via });
  return page.evaluate("pressed");
}

test("a chain goes on from the name that was misheard, and does nothing twice", async () => {
  const clicks = await clicksAfter("click Archive and click Music", "click Archive and click use it");
  expect(clicks).toEqual(["Archive", "Music"]);
});

test("words that were taken for no command are carried out as the command that was said", async () => {
  expect(await clicksAfter("click Music", "quick music")).toEqual(["Music"]);
});

test("a name that is not there is not taken for a click at the pointer", async () => {
  const hearAgain = async () => [{ text: "click on", distance: 0 }];
  expect(await hearAmong({ text: "click form", hearAgain }, ["Music"])).toBeUndefined();
});

test("the checker's dissent counts against other words, but not against another spelling of the same", async () => {
  const among = (text, other, name) =>
    hearAmong({ text, hearAgain: async () => [{ text: other, distance: 4, dissent: 4 }] }, [name]);
  expect(await among("click Paint", "click Print", "Print")).toBeUndefined();
  expect(await among("replace color with hue", "replace colour with hue", "colour")).toBe("replace colour with hue");
});

test("misheard words are not carried out without the wake phrase", async () => {
  expect(await clicksAfter("click Music", "quick music", "overheard")).toEqual([]);
});

test("a name that is not there is not taken for one that is", async () => {
  expect(await clicksAfter("click Paint", "click Paint")).toEqual([]);
});

test("a question still reaches the model while the focus is in a pane that is never read", async () => {
  const talk = converse(model, { desktop: witness.desktop });
  await talk.ask("what window is this");
  await page.show(`<textarea class="xterm-helper-textarea" aria-label="Shell"></textarea>`);
  await page.evaluate(`document.querySelector("textarea").focus()`);
  await expect.poll(async () => (await witness.focused())?.role).toBe("terminal");
  model.script("Paris.");
  const question = { ...(await heard("what is the capital of France")), via: "spoken" };
  expect(await talk.ask(question)).toMatchObject({ outcome: "replied", summary: "Paris." });
});
