import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import { joined } from "../../src/core/sound.ts";
import { speakAll } from "../voice/speakers.ts";
import { autonomously, byEar, expectHeard, freshStory } from "./story.ts";

const letter = [
  "Computer, open Mousepad and start dictation.",
  "Good morning comma new paragraph thank you for the wonderful cat.",
  "The weather was terrible.",
  "Delete that.",
  "Replace cat with dog.",
  "Stop dictation.",
  "Computer, keep listening.",
  "Save the document.",
  "Type letter.",
  "Press enter.",
];
const form = [
  "Switch to the browser.",
  "Fill in city with London.",
  "Select Canada in country.",
  "Check the gift wrap box.",
  "Click on preview.",
  "Go to sleep.",
];

freshStory(
  "a letter and a web form by voice alone, with five clicks at most",
  byEar,
  async ({ desk, sayso, openPage }) => {
    await speakAll([...letter, ...form]);
    const page = await openPage(`
    <label>City <input id="city"></label>
    <label>Country <select id="country"><option>Peru<option>Canada</select></label>
    <label><input type="checkbox" id="wrap"> Gift wrap</label> <button>Preview</button>`);
    const say = async (words) => {
      await sayso.hear(words);
      await expectHeard(sayso, words);
      const { outcome, summary } = await sayso.finish(autonomously);
      expect(outcome, `${words} ${summary}`).toBe("done");
    };

    for (const words of letter) await say(words);
    await expect
      .poll(() => readFile(join(desk.env.HOME, "letter"), "utf8"))
      .toBe("Good morning,\n\nThank you for the wonderful dog");

    // Talk in the room leaves no trace.
    await sayso.hear("I think that we should have dinner early tonight.");
    for (const words of form) await say(words);
    expect(JSON.stringify(sayso.events)).not.toContain("dinner");
    expect(await page.evaluate("[city.value, country.value, wrap.checked, clicks.at(-1)]")).toEqual([
      "London",
      "Canada",
      true,
      "Preview",
    ]);
    expect(sayso.events.filter(({ type }) => type === "answered").length).toBeLessThanOrEqual(5);
  },
);

freshStory("a path through a menu goes on after a pause", byEar, async ({ desk, sayso, editor }) => {
  const [menu, entry] = await speakAll(["Computer, open the Edit menu.", "And then Duplicate."]);
  await sayso.do("type some words", autonomously);
  await desk.room.untilQuiet();
  const pause = new Float32Array(menu.sampleRateHz / 2);
  await desk.room.play({ ...menu, samples: joined([menu.samples, pause, entry.samples]) });
  await expectHeard(sayso, "open the Edit menu");
  await expectHeard(sayso, "click Duplicate");
  await sayso.finish(autonomously);
  await expect.poll(editor.text).toBe("some words\nsome words");
});
