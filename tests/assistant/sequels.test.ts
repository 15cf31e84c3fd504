import { expect, test, vi } from "vitest";
import { requestInSequel } from "../../src/agent/commands/sequel.ts";
import { Assistant } from "../../src/assistant/assistant.ts";
import { onHearing } from "../../src/assistant/senses.ts";
import { settingsSchema } from "../../src/core/settings.ts";

/** The requests that are taken up after these hearings. Control is off, so a command for the screen is not done. */
async function takenAfter(...hearings) {
  const settings = settingsSchema.parse({});
  const voice = { overhear() {}, async *synthesise() {} };
  const overlay = { async show() {} };
  const routines = { list: async () => [] };
  const surroundings = { desktop: {}, routines };
  const assistant = new Assistant({ overlay, voice, surroundings, readSettings: async () => settings }, settings);
  const taken = [];
  assistant.on("event", ({ type, text }) => type === "heard" && taken.push(text));
  const hear = ([type, text], at) =>
    onHearing(assistant, overlay, routines, { type, text, follows: hearings[at - 1]?.[1] });
  await Promise.all(hearings.map(hear));
  await vi.waitFor(() => expect(assistant.turn).toBeUndefined());
  return taken;
}

test("the rest of a chain follows a command that was done", async () => {
  const taken = await takenAfter(["request", "go to sleep"], ["sequel", "and scroll down"]);
  expect(taken).toEqual(["go to sleep", "and scroll down"]);
});

test("it is dropped after a command that was not, whatever is done in between", async () => {
  const taken = await takenAfter(["request", "click Save"], ["sequel", "and scroll down"], ["request", "go to sleep"]);
  expect(taken).toEqual(["click Save", "go to sleep"]);
});

test("talk that only begins like one leaves no trace", async () => {
  expect(await takenAfter(["request", "go to sleep"], ["sequel", "and then she left"])).toEqual(["go to sleep"]);
});

test("a “stop” that comes as one stops the command", async () => {
  const stop = vi.spyOn(Assistant.prototype, "stop");
  await takenAfter(["request", "click Save"], ["sequel", "Stop."]);
  await vi.waitFor(() => expect(stop).toHaveBeenCalledOnce());
});

test.for([
  ["Open the Tools menu.", "Then spelling,", "click spelling"],
  ["Click the Edit menu,", "and then convert, then uppercase.", "click convert, then click uppercase"],
  ["Open the Edit menu.", "And then paste.", "And then paste."],
  ["Click Save.", "Then select Canada in Country.", "Then select Canada in Country."],
  ["Open the Edit menu.", "Then stop.", undefined],
  ["Open the Edit menu.", "Then show numbers.", "Then show numbers."],
  ["Open the Tools menu.", "And scroll down.", "And scroll down."],
  ["Open the Tools menu.", "And then she left.", undefined],
  ["Click Save.", "Then spelling.", undefined],
  ["Choose File, Export.", "Then PDF.", undefined],
])("after “%s”, “%s” asks for %j", ([before, sequel, request]) => {
  expect(requestInSequel(before, sequel)).toBe(request);
});
