import { expect } from "vitest";
import { centreOf, contains } from "../../src/core/geometry.ts";
import { until } from "../desk/processes.ts";
import { startSayso } from "../desk/sayso.ts";
import { wiretap } from "../desk/wiretap.ts";
import { never } from "../desk/witness.ts";
import { call, picturesIn, startScripted } from "../model/server.ts";
import { autonomously, freshStory, story } from "./story.ts";

const longText = "more and more words ".repeat(2000);
const failedWith = (words: RegExp) => ({ outcome: "failed", summary: expect.stringMatching(words) });

async function whileFrozen(pid: number, work) {
  process.kill(pid, "SIGSTOP");
  try {
    return await work();
  } finally {
    process.kill(pid, "SIGCONT");
  }
}

async function accessibilityBusPid(desk) {
  const reply = await desk.run("dbus-send", [
    ...[`--bus=${desk.accessibilityBus}`, "--print-reply=literal", "--dest=org.freedesktop.DBus", "/"],
    ...["org.freedesktop.DBus.GetConnectionUnixProcessID", "string:org.freedesktop.DBus"],
  ]);
  return Number(reply.split(" ")[1]);
}

async function resizeScreen(desk, width: number, height: number) {
  const name = `${width}x${height}`;
  if (!(await desk.run("xrandr")).includes(name)) {
    const timings = [width, width, width, width, height, height, height, height].map(String);
    await desk.run("xrandr", ["--newmode", name, "60", ...timings]);
    await desk.run("xrandr", ["--addmode", "screen", name]);
  }
  await desk.run("xrandr", ["--output", "screen", "--mode", name]);
}

story(
  "an app that freezes behind its card gets no keys, and is used again once it thaws",
  async ({ sayso, editor }) => {
    void sayso.request("type hello");
    const card = await sayso.allowUntil("action");
    await whileFrozen(editor.pid, async () => {
      await sayso.answer(card);
      expect(await sayso.finish()).toMatchObject(failedWith(/isn't responding/));
    });
    expect(await sayso.do("type again")).toMatchObject({ outcome: "done" });
    expect(await editor.text()).toBe("again");
  },
);

story(
  "an app that freezes in the middle of a text has only a few keys waiting for it",
  async ({ desk, sayso, editor }) => {
    await sayso.do("press shift", autonomously);
    const tap = await wiretap(desk, { inputOnly: true });
    void sayso.request(`type ${longText}`);
    await until("the first words", editor.text);
    await whileFrozen(editor.pid, async () => {
      const sent = (await tap.counts(0)).inputs;
      expect(await sayso.finish()).toMatchObject(failedWith(/isn't responding/));
      // Two pieces, each a press and a release for five keys, and one release that selects the keyboard.
      expect(tap.inputTimes.length - sent).toBeLessThanOrEqual(22);
    });
    expect(await desk.isAnythingPressed()).toBe(false);
    await tap.close();
  },
);

story("a frozen app in the background does not keep a model from looking", async ({ desk, witness, editor }) => {
  const model = await startScripted();
  const sayso = await startSayso(desk, {
    settings: { model: { baseUrl: model.baseUrl, vision: "on" } },
    env: { SAYSO_HOME: `${desk.folder}/seeing` },
  });
  await sayso.do("scroll down");
  const calculator = await witness.open("galculator");
  model.script(call("look"), "It is a calculator.");
  const ending = await whileFrozen(editor.pid, () => sayso.do("Could you tell me about this?"));
  expect(ending).toMatchObject({ outcome: "replied" });
  expect(picturesIn(model.prompts()[1])).toHaveLength(1);
  calculator.kill();
  await sayso.close();
  model.close();
});

story("a card follows a screen that shrinks under it, and still counts", async ({ desk, sayso, editor }) => {
  void sayso.request("type hello");
  await sayso.allowUntil("action");
  try {
    await resizeScreen(desk, 1024, 640);
    const isOnScreen = (button) => contains({ x: 0, y: 0, width: 1024, height: 640 }, centreOf(button));
    let card;
    do card = await sayso.next("question");
    while (!card.buttons.every(isOnScreen));
    await sayso.answer(card);
    expect(await sayso.finish()).toMatchObject({ outcome: "done" });
    expect(await editor.text()).toBe("hello");
  } finally {
    await resizeScreen(desk, desk.size.width, desk.size.height);
  }
});

story(
  "a control beyond the screen's edge is not clicked, nor is what lies at the edge",
  async ({ desk, sayso, witness, openPage }) => {
    const page = await openPage(`<button id="near" style="width: 600px">Near</button><button id="far">Far</button>`);
    const { bounds } = await witness.front();
    const moveTo = (place) => witness.desktop.input.arrange(window, { moveTo: place }, never);
    const window = await witness.front();
    await moveTo({ ...bounds, x: desk.size.width - 400 });
    await until("the move", async () => (await witness.control("Far")).bounds.x > desk.size.width);
    expect(await sayso.do("click Far")).toMatchObject(failedWith(/off the screen/));
    expect(await page.clicks()).toEqual([]);
    expect(await sayso.do("click Near")).toMatchObject({ outcome: "done" });
    expect(await page.clicks()).toEqual(["near"]);
    await moveTo(bounds);
  },
);

freshStory(
  "an accessibility bus that hangs is named; one that dies stops the typing, and apps on the next are used",
  async ({ desk, sayso, witness }) => {
    const editor = await witness.open("mousepad");
    const bus = await accessibilityBusPid(desk);
    expect(await whileFrozen(bus, () => sayso.do("type hello"))).toMatchObject(failedWith(/accessibility service/));
    expect(await sayso.do("type hello", autonomously)).toMatchObject({ outcome: "done" });
    expect(await whileFrozen(bus, () => sayso.do("click File"))).toMatchObject(failedWith(/accessibility service/));

    void sayso.request(`type ${longText}`);
    await until("the first words", async () => (await witness.documentText()).length > 20);
    process.kill(bus);
    expect(await sayso.finish()).toMatchObject(failedWith(/I typed \d+ of|accessibility service/));
    expect(await desk.isAnythingPressed()).toBe(false);

    editor.kill("SIGKILL");
    await witness.open("galculator");
    await witness.control("7");
    expect(await sayso.do("click the 7 button")).toMatchObject({ outcome: "done" });
  },
);
