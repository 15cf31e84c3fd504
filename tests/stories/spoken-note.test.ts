import { expect } from "vitest";
import { wordsIn } from "../voice/speakers.ts";
import { byEar, expectHeard, freshStory } from "./story.ts";

const isPurple = ([red, green, blue]) => blue > 180 && blue > red + 40 && red > green + 20;

freshStory("a spoken command becomes a typed note", byEar, async ({ desk, sayso, witness }) => {
  const edgeIsLit = async () => isPurple((await desk.pixels()).subarray(desk.size.width * 3 * 400).subarray(0, 3));
  await sayso.hear("Computer, open Mousepad and type milk, bread and coffee.");
  await expectHeard(sayso, "open Mousepad and type milk, bread and coffee");
  expect(sayso.events.map(({ type }) => type)).toContain("wake");

  const allow = await sayso.next("question");
  expect(allow).toMatchObject({ kind: "allow", sensitive: false });
  await sayso.answer(allow, "allow");
  const app = await sayso.next("question");
  expect(app).toMatchObject({ kind: "app", text: expect.stringContaining("Mousepad") });
  expect(app.buttons.map(({ id }) => id).sort()).toEqual(["always", "conversation", "deny", "once"]);
  await sayso.answer(app, "once");
  const action = await sayso.next("question");
  expect(action).toMatchObject({
    kind: "action",
    sensitive: false,
    text: expect.stringContaining("milk, bread and coffee"),
  });
  await expect.poll(edgeIsLit).toBe(true);
  expect(await witness.documentText()).toBe("");

  // The card's own words end first, so that the recording holds only the answer.
  await sayso.next("speaking");
  await desk.room.untilQuiet();
  const speaker = await desk.room.record();
  await sayso.answer(action, "approve");

  const ended = await sayso.next("ended", "question");
  expect(ended).toMatchObject({ type: "ended", outcome: "done" });
  expect(await witness.documentText()).toBe("milk, bread and coffee");
  expect((await sayso.next("speaking")).text).toBe(ended.summary);
  await desk.room.untilQuiet();
  expect(await wordsIn(await speaker.stop())).toMatch(/done/i);
  await expect.poll(edgeIsLit).toBe(false);
});
