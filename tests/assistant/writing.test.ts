import { setTimeout as sleep, setImmediate as tick } from "node:timers/promises";
import { expect, test } from "vitest";
import { Assistant } from "../../src/assistant/assistant.ts";
import { onActivity, onOverlayReport } from "../../src/assistant/senses.ts";
import { spellChord } from "../../src/core/keys.ts";
import { settingsSchema } from "../../src/core/settings.ts";
import { apps, control, windowOf } from "../guard/places.ts";

// The assistant, the cards, the action path and the guard are real. The editor and the person are played here.

function openEditor() {
  const editor = { text: "", selection: { start: 0, end: 0 }, chords: [], delayMs: 0 };
  const write = (text) => {
    const { start, end } = editor.selection;
    editor.text = editor.text.slice(0, start) + text + editor.text.slice(end);
    editor.selection = { start: start + text.length, end: start + text.length };
  };
  const bounds = { x: 0, y: 0, width: 1600, height: 900 };
  const field = async () => control("textbox", "Text", { multiline: true, focused: true });
  const sight = {
    displays: async () => [{ bounds, workArea: bounds, scale: 1 }],
    windows: async () => [windowOf(apps.editor)],
    focusedControl: field,
    inspect: field,
    readText: async () => ({ text: editor.text, selection: editor.selection }),
    caretIn: async () => editor.selection.end,
    changed: async () => false,
  };
  const input = {
    async type(text, signal) {
      await sleep(editor.delayMs, undefined, { signal });
      write(text);
    },
    async press(chord) {
      editor.chords.push(spellChord(chord));
      if (chord.key === "enter") write("\n");
    },
    async select(_window, _ref, { start, end }) {
      editor.selection = { start, end };
    },
  };
  return { editor, desktop: { system: "linux", sight, input } };
}

/** An assistant at an editor, with a person who says yes to every card. */
function start() {
  const { editor, desktop } = openEditor();
  let settings = settingsSchema.parse({ control: { enabled: true } });
  const voice = { overhear() {}, wake() {}, playback() {}, async *synthesise() {} };
  const report = (news) => onOverlayReport(assistant, voice, news);
  const answered = new Set();
  async function approve({ id, buttons }) {
    answered.add(id);
    await tick();
    const answer = ["allow", "conversation", "approve"].find((each) => buttons.includes(each));
    report({ type: "card-shown", id, buttons: [{ id: answer, x: 1000, y: 800, width: 90, height: 40 }] });
    // A card ignores presses in its first half second.
    await sleep(520);
    onActivity(assistant, { kind: "press", source: "physical", point: { x: 1005, y: 805 } });
    report({ type: "card-clicked", id, answer });
  }
  const overlay = {
    async show({ card }) {
      if (card && !answered.has(card.id)) void approve(card);
    },
  };
  const surroundings = {
    desktop,
    machine: { system: "linux", ownPid: 7, ownFolders: [] },
    grants: { list: async () => [] },
    routines: { list: async () => [] },
  };
  const assistant = new Assistant({ overlay, voice, surroundings, readSettings: async () => settings }, settings);
  return {
    editor,
    ask: async (text) => (await assistant.request({ text, via: "typed" })).outcome,
    limitTo(limits) {
      settings = settingsSchema.parse({ control: { enabled: true }, limits });
    },
  };
}

test("dictation goes on past the limit of steps, which ends a chain of commands", async () => {
  const { editor, ask, limitTo } = start();
  limitTo({ steps: 1 });
  expect(await ask("press home and press end")).toBe("limit");

  await ask("start dictation");
  for (const phrase of ["One", "two", "three", "replace two with 2"]) expect(await ask(phrase)).toBe("done");
  await ask("stop dictation");
  expect(editor.text).toBe("One 2 three");
});

test("a dictated phrase outlasts the limit of time, which ends a typed request", async () => {
  const { editor, ask, limitTo } = start();
  await ask("start dictation");
  limitTo({ minutes: 0.001 });
  editor.delayMs = 100;
  expect(await ask("A long phrase")).toBe("done");
  await ask("stop dictation");

  expect(await ask("type and another")).toBe("limit");
  expect(editor.text).toBe("A long phrase");
});

test("typing, dictating and correcting send characters, and never copy or paste", async () => {
  const { editor, ask } = start();
  const text = `${"Été 日本語 😀 ".repeat(20)}\nthe cat`;
  await ask(`type ${text}`);
  await ask("start dictation");
  for (const phrase of ["sat down", "replace cat with dog", "uppercase the previous word"]) await ask(phrase);
  await ask("stop dictation");

  expect(editor.text).toBe(`${text.replace("cat", "dog")} sat DOWN`);
  expect(editor.chords).toEqual(["enter"]);
});
