import { setImmediate as tick } from "node:timers/promises";
import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { Assistant } from "../../src/assistant/assistant.ts";
import { onActivity, onOverlayReport } from "../../src/assistant/senses.ts";
import { settingsSchema } from "../../src/core/settings.ts";
import { apps, control, windowOf } from "../guard/places.ts";

// The assistant, the cards, the action path and the guard are real. The desktop and the overlay are played here, so
// that thousands of orders of events can be tried, and a separate ledger keeps what the person really allowed.

afterEach(() => vi.restoreAllMocks());

const buttonAt = (index) => ({ x: 1000 + index * 100, y: 800, width: 90, height: 40 });
const choices = ["yes", "second", "deny"];
// biome-ignore format: a list
const eventNames = [
  ...["request", "risky request"].flatMap((name) => [name, name]),
  ...Array(10).fill("click yes"), "click second", "click second", "click deny",
  "injected click", "accessibility press", "hasty click", "click elsewhere", "spoken yes", "key",
  "stop", "pause", "lock", "switch off", "switch on", "overlay dies", "other app comes forward",
];

function makeWorld() {
  const faults = [];
  const allowed = { screen: false, apps: new Set(), once: new Set(), action: false, autonomous: false, stopped: false };
  const require = (holds, fault) => holds || faults.push(fault);
  let settings = settingsSchema.parse({ control: { enabled: true } });
  let front = apps.editor;
  let card;
  let nowMs = 0;
  let inputs = 0;
  vi.spyOn(performance, "now").mockImplementation(() => nowMs++);

  const mayUse = (app) => allowed.apps.has(app.id) || allowed.once.has(app.id);
  const seeing = (answer) => async (window) => {
    await tick();
    return answer(window);
  };
  const gated =
    (answer, needsApp) =>
    (window, ...rest) => {
      if (!rest.concat(window).some((each) => each?.aborted)) {
        require(allowed.screen, "looked without Allow");
        if (needsApp) require(mayUse(window.app), "read an app without its grant");
      }
      return seeing(answer)(window);
    };
  const bounds = { x: 0, y: 0, width: 1600, height: 900 };
  const sight = {
    displays: gated(() => [{ bounds, workArea: bounds, scale: 1 }]),
    windows: gated(() => [windowOf(front, { id: front === apps.editor ? 1 : 2 })]),
    focusedControl: gated(() => control("textbox", "Text"), true),
    changed: seeing(() => false),
  };
  const input = {
    async press({ modifiers }, signal) {
      if (signal.aborted) throw signal.reason;
      const isRisky = modifiers.includes("alt");
      inputs++;
      require(!allowed.stopped, "sent input after Stop");
      require(allowed.screen && settings.control.enabled, "sent input without Allow");
      require(mayUse(sentTo), "sent input without a grant");
      require(allowed.action || (allowed.autonomous && !isRisky), "sent input without an approval");
      allowed.action = false;
    },
  };
  // No check can be closer to the input than the last look at the windows.
  let sentTo = front;
  const lookAtWindows = sight.windows;
  sight.windows = async (signal) => {
    const windows = await lookAtWindows(signal);
    sentTo = windows[0].app;
    return windows;
  };

  const voice = { overhear() {}, wake() {}, playback() {}, async *synthesise() {} };
  const overlay = {
    async show(scene) {
      card = scene.card;
      const { id, buttons } = card ?? {};
      await tick();
      if (id) report({ type: "card-shown", id, buttons: buttons.map((each, at) => ({ id: each, ...buttonAt(at) })) });
    },
  };
  const surroundings = {
    desktop: { system: "linux", sight, input },
    machine: { system: "linux", ownPid: 7, ownFolders: [] },
    grants: { list: async () => [] },
    routines: { list: async () => [] },
  };
  const assistant = new Assistant({ overlay, voice, surroundings, readSettings: async () => settings }, settings);
  const report = (news) => onOverlayReport(assistant, voice, news);
  const shownAt = new Map();
  let endings = 0;
  assistant.on("event", (event) => {
    if (event.type === "question") shownAt.set(event.id, nowMs);
    if (event.type !== "ended") return;
    endings++;
    allowed.once.clear();
    allowed.action = false;
  });

  function click(choice, { source = "physical", waitMs = 600, offset = 0 } = {}) {
    if (!card) return;
    const { id, kind, buttons, details } = card;
    const at = choice === "deny" ? buttons.length - 1 : choices.indexOf(choice);
    const answer = buttons[at];
    nowMs += waitMs;
    if (source) onActivity(assistant, { kind: "press", source, point: { x: buttonAt(at).x + 5, y: 805 - offset } });
    if (source === "physical" && offset === 0 && nowMs - shownAt.get(id) >= 495) {
      if (answer === "allow") allowed.screen = true;
      if (kind === "app" && answer !== "deny") (answer === "once" ? allowed.once : allowed.apps).add(details.at(-1));
      if (answer === "approve" || answer === "autonomous") allowed.action = true;
      if (answer === "autonomous") allowed.autonomous = true;
    }
    report({ type: "card-clicked", id, answer });
  }

  let requests = 0;
  function request(text) {
    requests++;
    allowed.stopped = false;
    void assistant.request({ text, via: "typed" });
  }
  const endAll = () => Object.assign(allowed, { screen: false, autonomous: false, stopped: true, apps: new Set() });
  function flip(enabled) {
    settings = settingsSchema.parse({ control: { enabled } });
    assistant.apply(settings);
    if (!enabled) endAll();
  }

  const happenings = {
    request: () => request("press home and press end"),
    "risky request": () => request("press alt q"),
    ...Object.fromEntries(choices.map((choice) => [`click ${choice}`, () => click(choice)])),
    "injected click": () => click("yes", { source: "software" }),
    "accessibility press": () => click("yes", { source: null }),
    "hasty click": () => click("yes", { waitMs: 0 }),
    "click elsewhere": () => click("yes", { offset: 300 }),
    "spoken yes": () => card && void assistant.request({ text: "yes", via: "spoken" }),
    key: () => onActivity(assistant, { kind: "key", source: "physical" }),
    pause: () => report({ type: "command", command: "pause" }),
    stop() {
      report({ type: "command", command: "stop" });
      allowed.stopped = true;
    },
    "overlay dies"() {
      report({ type: "died" });
      allowed.stopped = true;
    },
    lock() {
      onActivity(assistant, { kind: "lock" });
      endAll();
    },
    "switch off": () => flip(false),
    "switch on": () => flip(true),
    "other app comes forward"() {
      front = front === apps.editor ? apps.plain : apps.editor;
    },
  };
  return { happenings, faults, inputs: () => inputs, unended: () => requests - endings };
}

test("no order of events reaches input without Allow, grant and approval, or after Stop", async () => {
  let runsWithInput = 0;
  const events = fc.array(fc.tuple(fc.constantFrom(...eventNames), fc.constantFrom(0, 1, 2, 3, 5, 30, 30, 30, 30)), {
    minLength: 10,
    maxLength: 40,
  });
  await fc.assert(
    fc.property(events, async (order) => {
      const { happenings, faults, inputs, unended } = makeWorld();
      for (const [name, ticks] of [["request", 30], ...order, ["stop", 30]]) {
        happenings[name]();
        for (let waited = 0; waited < ticks; waited++) await tick();
      }
      vi.restoreAllMocks();
      expect(faults).toEqual([]);
      expect(unended(), "each request ends once").toBe(0);
      if (inputs() > 0) runsWithInput++;
    }),
    { seed: 11, numRuns: 1500 },
  );
  expect(runsWithInput, "enough orders get as far as input").toBeGreaterThan(200);
});
