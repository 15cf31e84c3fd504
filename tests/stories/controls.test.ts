import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { keycodes } from "../desk/person.ts";
import { end, until } from "../desk/processes.ts";
import { runSayso, startSayso } from "../desk/sayso.ts";
import { wiretap } from "../desk/wiretap.ts";
import { autonomously, story } from "./story.ts";

const longText = (words) => Array.from({ length: words }, (_, at) => `word${at}`).join(" ");

/** Starts typing in autonomous mode, and resolves once it is under way. */
async function startTyping(sayso, editor, text = longText(10_000)) {
  await sayso.do("press shift", autonomously);
  void sayso.request(`type ${text}`);
  await until("the first words", () => editor.text());
  return text;
}

/** The editor's text once the keys that were on their way have arrived. */
async function settledText(editor) {
  for (let before; ; await sleep(250)) {
    const now = await editor.text();
    if (now === before) return now;
    before = now;
  }
}

const stops = {
  "sayso stop": ({ desk }) => runSayso(desk, ["stop"]),
  "the shortcut": ({ desk }) => desk.run("xdotool", ["key", "ctrl+alt+shift+s"]),
  "the spoken word": ({ sayso }) => sayso.hear("Stop."),
};

story.for(Object.keys(stops))(
  "%s stops typing mid-text, and nothing more is sent",
  async (way, { desk, sayso, editor }) => {
    const tap = await wiretap(desk);
    const text = await startTyping(sayso, editor);
    await stops[way]({ desk, sayso });
    expect(await sayso.next("ended")).toMatchObject({ outcome: "stopped" });
    const typed = await settledText(editor);
    const sent = tap.inputTimes.length;
    expect(await settledText(editor)).toBe(typed);
    expect(tap.inputTimes).toHaveLength(sent);
    expect(typed.length).toBeLessThan(text.length);
    expect(await desk.isAnythingPressed()).toBe(false);
    await tap.close();
  },
);

story(
  "moving the mouse pauses it; it takes an instruction, and continues where it was",
  async ({ desk, sayso, editor }) => {
    await sayso.do("press shift", autonomously);
    await sleep(1000); // Moves in the second after a card's click do not count.
    const text = await startTyping(sayso, editor, longText(700));
    await desk.mouse.move({ x: 700, y: 300 });
    expect(await sayso.next("paused", "ended")).toMatchObject({ reason: "You moved the mouse." });
    const card = await sayso.next("question");
    expect(card).toMatchObject({ kind: "paused", buttons: [{ id: "continue" }, { id: "take-over" }] });
    expect((await settledText(editor)).length).toBeLessThan(text.length);

    const instruction = sayso.request("type !");
    await sayso.answer(card, "continue");
    expect(await instruction).toMatchObject({ outcome: "done" });
    expect(await editor.text()).toBe(`${text}!`);
  },
);

story("the person's own key pauses it, and Take over ends it", async ({ desk, sayso, editor }) => {
  await startTyping(sayso, editor);
  await desk.keyboard.tap(keycodes.shift);
  expect(await sayso.next("paused")).toMatchObject({ reason: "You pressed a key." });
  await sayso.answer(await sayso.next("question"), "take-over");
  expect(await sayso.next("ended")).toMatchObject({ outcome: "stopped" });
});

story("a pause takes the card away, and it comes back afterwards", async ({ desk, sayso, editor }) => {
  void sayso.request("type hello");
  await sayso.allowUntil("action");
  await desk.run("xdotool", ["key", "ctrl+alt+shift+p"]);
  expect(await sayso.finish()).toMatchObject({ outcome: "done", cards: [{ kind: "paused" }, { kind: "action" }] });
  expect(await editor.text()).toBe("hello");
});

story("a window that steals the focus gets a few characters at most", async ({ sayso, openPage, witness, editor }) => {
  const page = await openPage(`<textarea id="thief" autofocus></textarea>`);
  await witness.focus(/mousepad/);
  await startTyping(sayso, editor);
  await witness.focus(/chromium/);
  expect(await sayso.next("paused")).toMatchObject({ reason: expect.stringContaining("focus left") });
  await settledText(editor);
  expect((await page.evaluate("thief.value")).length).toBeLessThanOrEqual(5);
});

const fields = {
  "a password field": `<textarea id="first"></textarea><input id="second" type="password">`,
  "another field": `<input id="first"><input id="second">`,
  "a password field, from rich text": `<div id="first" contenteditable role="textbox"><p>Dear<p>Ada</div><input id="second" type="password">`,
};

story.for(Object.keys(fields))(
  "a slow page that moves the focus to %s gets only the keys that were on their way",
  async (kind, { sayso, openPage, witness }) => {
    const page = await openPage(`${fields[kind]}<script>
      let keys = 0;
      first.focus();
      first.oninput = () => {
        for (const end = Date.now() + 20; Date.now() < end; );
        if (++keys === 42) second.focus();
      };
    </script>`);
    await until("the field", async () => (await witness.focused()).editable);
    void sayso.request(`type ${longText(300)}`);
    await sayso.answer(await sayso.allowUntil("action"));
    expect(await sayso.next("paused", "ended")).toMatchObject({ reason: expect.stringContaining("focus left") });
    const strayText = await settledText({ text: () => page.evaluate("second.value") });
    expect(strayText.length).toBeLessThanOrEqual(10);
  },
);

story("a field that fills up does not hold the typing for long", async ({ sayso, openPage, witness }) => {
  await openPage(`<input aria-label="Code" maxlength="12" autofocus>`);
  await until("the field", async () => (await witness.focused()).editable);
  expect(await sayso.do(`type ${longText(200)}`)).toMatchObject({ outcome: "unverified" });
});

story(
  "a task ends at the limit of steps, and at the limit of time with its card unanswered",
  async ({ desk, sayso, editor }) => {
    const set = (key, value) => runSayso(desk, ["config", "set", `limits.${key}`, value]);
    await set("steps", "2");
    expect(await sayso.do("press a and press b and press c", autonomously)).toMatchObject({ outcome: "limit" });
    await set("minutes", "0.01");
    expect(await sayso.request("press alt q")).toMatchObject({ outcome: "limit" });
    expect(await editor.text()).toBe("ab");
    await set("minutes", "8");
    await set("steps", "25");
  },
);

story(
  "killing the overlay with a card up is a Deny, and the overlay comes back",
  async ({ desk, sayso, editor, witness }) => {
    void sayso.request("type hello");
    await sayso.allowUntil("action");
    const overlayPid = async () =>
      Number(await desk.run("ps", ["--no-headers", "-o", "pid", "--ppid", String(sayso.child.pid)]).catch(() => 0));
    const killed = await overlayPid();
    process.kill(killed, "SIGKILL");
    expect(await sayso.next("answered")).toMatchObject({ answer: "deny" });
    expect(await sayso.next("ended")).toMatchObject({ outcome: "denied" });
    expect(await editor.text()).toBe("");

    await until("a new overlay", async () => ![0, killed].includes(await overlayPid()));
    await witness.focus(/mousepad/);
    expect(await sayso.do("type again")).toMatchObject({ outcome: "done" });
  },
);

story.for(["SIGTERM", "SIGKILL"])(
  "%s in the middle of chords and drags leaves nothing pressed",
  async (signal, { desk, openPage }) => {
    await openPage("<button>Left</button> <button>Right</button> <textarea autofocus></textarea>");
    const tap = await wiretap(desk);
    const doomed = await startSayso(desk, { env: { SAYSO_HOME: `${desk.folder}/${signal}` } });
    await doomed.do("press shift", autonomously);
    const before = tap.inputTimes.length;
    void doomed.request(
      signal === "SIGTERM" ? "press control shift left 100 times" : Array(20).fill("drag Left to Right").join(" and "),
    );
    await until("some input", () => tap.inputTimes.length > before + 3);
    doomed.child.kill(signal);
    await end(doomed.child);
    await expect.poll(desk.isAnythingPressed).toBe(false);
    await tap.close();
  },
);
