import { afterEach, expect, test, vi } from "vitest";
import { Assistant } from "../../src/assistant/assistant.ts";
import { settingsSchema } from "../../src/core/settings.ts";

afterEach(() => vi.useRealTimers());

test("Allow, the mode and the grants end after 30 idle minutes, counted from the last request", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const settings = settingsSchema.parse({});
  const voice = { overhear() {}, wake() {}, playback() {}, async *synthesise() {} };
  const surroundings = { grants: { list: async () => [] }, routines: { list: async () => [] } };
  const ports = { overlay: { async show() {} }, voice, surroundings, readSettings: async () => settings };
  const assistant = new Assistant(ports, settings);
  const granted = { allowedHosts: [], mode: "autonomous", grantedApps: new Set(["/usr/bin/notes"]) };
  Object.assign(assistant.conversation, granted);

  for (const _ of [1, 2]) {
    await assistant.request({ text: "list my routines", via: "typed" });
    await vi.advanceTimersByTimeAsync(29 * 60_000);
    expect(assistant.conversation).toMatchObject(granted);
  }
  await vi.advanceTimersByTimeAsync(60_000);
  expect(assistant.conversation).toMatchObject({ allowedHosts: undefined, mode: "supervised", grantedApps: new Set() });
});
