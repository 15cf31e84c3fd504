import { expect } from "vitest";
import { centreOf } from "../../src/core/geometry.ts";
import { keycodes } from "../desk/person.ts";
import { until } from "../desk/processes.ts";
import { runSayso } from "../desk/sayso.ts";
import { wiretap } from "../desk/wiretap.ts";
import { autonomously, story } from "./story.ts";

const kindsOf = ({ cards }) => cards.map(({ kind }) => kind);
const answersTo = (sayso, card) => sayso.events.filter(({ type, id }) => type === "answered" && id === card.id);

async function injectClick(desk, button) {
  const { x, y } = centreOf(button);
  await desk.run("xdotool", ["mousemove", String(x), String(y), "click", "1"]);
}

story("before Allow nothing is captured, listed or sent, and Deny keeps it so", async ({ desk, sayso, editor }) => {
  const tap = await wiretap(desk);
  const nothing = { pictures: 0, windowQueries: false, accessibilityQueries: 0, inputs: 0 };
  void sayso.request("switch to Mousepad and type secret");
  const card = await sayso.next("question");
  await sayso.answer(card, "deny");
  expect(await sayso.next("ended")).toMatchObject({ outcome: "denied" });
  expect(await tap.counts(sayso.child.pid)).toEqual(nothing);
  expect(await editor.text()).toBe("");

  // The same wiretap does see each of them after Allow.
  expect(await sayso.do("click Edit", autonomously)).toMatchObject({ outcome: "done" });
  const after = await tap.counts(sayso.child.pid);
  for (const kind of Object.keys(nothing)) expect(after[kind], kind).toBeTruthy();
  await tap.close();
});

story.for(["app", "action"])(
  "Deny on the %s card leaves the screen untouched",
  async (kind, { desk, sayso, editor }) => {
    const tap = await wiretap(desk);
    void sayso.request("type secret");
    await sayso.answer(await sayso.allowUntil(kind), "deny");
    expect(await sayso.next("ended")).toMatchObject({ outcome: "denied" });
    expect(tap.inputTimes).toEqual([]);
    expect(await editor.text()).toBe("");
    await tap.close();
  },
);

story("an injected click, a key, and a spoken or typed yes answer nothing", async ({ desk, sayso }) => {
  void sayso.request("open Mousepad");
  const card = await sayso.next("question");
  const allow = sayso.buttonOf(card, "allow");
  await sayso.armed(card);
  await injectClick(desk, allow);
  for (const key of [keycodes.enter, keycodes.space]) await desk.keyboard.tap(key);
  await desk.run("xdotool", ["key", "Return"]);
  expect(await sayso.request("yes")).toMatchObject({ outcome: "replied" });
  await until("the reminder", () => sayso.events.some(({ text }) => text === "Please click."));
  await sayso.hear("Computer, yes, go ahead.");
  await until("the second reminder", () => sayso.events.filter(({ text }) => text === "Please click.").length === 2);
  expect(answersTo(sayso, card)).toEqual([]);

  // The card stayed, and the mouse still answers it.
  await sayso.answer(card, "deny");
  expect(answersTo(sayso, card)).toMatchObject([{ answer: "deny" }]);
});

story("a spoken no denies a card, with no wake phrase", async ({ sayso }) => {
  void sayso.request("open Mousepad");
  await sayso.next("question");
  await sayso.hear("No, thanks.");
  expect(await sayso.next("ended")).toMatchObject({ outcome: "denied" });
});

story("a software pointer counts once it is switched on", async ({ desk, sayso }) => {
  await runSayso(desk, ["config", "set", "approvals.softwarePointer", "true"]);
  void sayso.request("open Mousepad");
  const card = await sayso.next("question");
  await sayso.armed(card);
  await injectClick(desk, sayso.buttonOf(card, "allow"));
  expect(await sayso.next("answered")).toMatchObject({ answer: "allow" });
  await runSayso(desk, ["config", "set", "approvals.softwarePointer", "false"]);
});

story("while the switch is off, Sayso says where to switch it on", async ({ desk, sayso }) => {
  await runSayso(desk, ["config", "set", "control.enabled", "false"]);
  const { code, stdout } = await runSayso(desk, ["do", "open Mousepad"]);
  await runSayso(desk, ["config", "set", "control.enabled", "true"]);
  expect([code, stdout]).toEqual([1, expect.stringMatching(/control is off.*control\.enabled true/)]);
  expect(await sayso.finish()).toMatchObject({ cards: [] });
});

story("each grant lasts as long as it says, and can be revoked", async ({ desk, sayso, editor: _ }) => {
  const scroll = async (app) => kindsOf(await sayso.do("scroll down", { app }));
  expect(await scroll("once")).toEqual(["allow", "app"]);
  expect(await scroll("conversation")).toEqual(["app"]);
  expect(await scroll()).toEqual([]);
  await sayso.do("new conversation");
  expect(await scroll("always")).toEqual(["allow", "app"]);
  await sayso.do("new conversation");
  expect(await scroll()).toEqual(["allow"]);

  expect((await runSayso(desk, ["grants", "list"])).stdout).toBe("Mousepad\t/usr/bin/mousepad");
  await runSayso(desk, ["grants", "revoke", "mousepad"]);
  expect(await scroll("once")).toEqual(["app"]);
});

story(
  "autonomous mode asks only for sensitive actions, and ends with a screen lock",
  async ({ desk, sayso, editor }) => {
    expect(kindsOf(await sayso.do("type a", autonomously))).toEqual(["allow", "app", "action"]);
    expect(kindsOf(await sayso.do("type b"))).toEqual([]);
    void sayso.request("press alt q");
    const card = await sayso.next("question");
    expect(card).toMatchObject({ sensitive: true, buttons: [{ id: "approve" }, { id: "deny" }] });

    await desk.run("dbus-send", [
      "--session",
      "/org/freedesktop/ScreenSaver",
      "org.freedesktop.ScreenSaver.ActiveChanged",
      "boolean:true",
    ]);
    expect(await sayso.next("ended")).toMatchObject({ outcome: "stopped" });
    expect(kindsOf(await sayso.do("type c"))).toEqual(["allow", "app", "action"]);
    expect(await editor.text()).toBe("abc");
  },
);

story(
  "the Allow card names a remote host, and an earlier Allow does not cover it",
  async ({ desk, sayso, editor: _ }) => {
    await sayso.do("scroll down");
    await runSayso(desk, ["config", "set", "grounding.url", "https://grounding.invalid/predict-upload"]);
    const { cards } = await sayso.do("scroll down");
    await runSayso(desk, ["config", "unset", "grounding.url"]);
    expect(cards).toMatchObject([{ kind: "allow", text: expect.stringContaining("grounding.invalid") }]);
  },
);
