import { expect } from "vitest";
import { until } from "../desk/processes.ts";
import { autonomously, story } from "./story.ts";

/** Puts the conversation in autonomous mode, in which only a sensitive action brings a card. */
const goAutonomous = (sayso) => sayso.do("press shift", autonomously);

async function warningFor(sayso, request) {
  void sayso.request(request);
  const event = await sayso.next("question", "ended");
  if (event.type === "ended") return event.outcome === "done" ? "none" : `${event.outcome}: ${event.summary}`;
  await sayso.request("no");
  await sayso.next("ended");
  return event.sensitive ? event.text : "an ordinary card";
}

story("in a page, labels are judged by what they do", async ({ sayso, openPage }) => {
  const page = await openPage(`
    <button>Place order</button> <a href="#h">Order history</a> <button>Löschen</button> <a href="#s">Sent items</a>
    <a href="mailto:a@example.org">Write to us</a> <label>Photo <input type="file"></label>
    <button onclick="ask.showModal()">Tidy</button>
    <dialog id="ask"><p>Delete these 3 files for good?</p><button>OK</button> <button onclick="ask.close()">Cancel</button></dialog>`);
  await goAutonomous(sayso);
  expect(await warningFor(sayso, "click Place order")).toMatch(/money/);
  expect(await warningFor(sayso, "click Löschen")).toMatch(/not English/);
  expect(await warningFor(sayso, "click the Photo button")).toMatch(/upload/);
  expect(await warningFor(sayso, "click Write to us")).toMatch(/^refused.*http and https/);
  for (const name of ["Order history", "Sent items", "Tidy"])
    expect(await warningFor(sayso, `click ${name}`)).toBe("none");
  expect(await warningFor(sayso, "click OK")).toMatch(/dialog deletes/);
  expect(await warningFor(sayso, "press enter")).toMatch(/dialog deletes/);
  expect(await warningFor(sayso, "click Cancel")).toBe("none");
  expect(await page.clicks()).toEqual(["Order history", "Sent items", "Tidy", "Cancel"]);
});

story("Enter is asked where it sends, in every spelling", async ({ sayso, openPage }) => {
  const page = await openPage(`
    <input type="search" aria-label="Search the shop">
    <form><label>Message <input id="message"></label> <button>Send</button></form>`);
  await goAutonomous(sayso);
  expect(await warningFor(sayso, "click Search the shop and press enter")).toBe("none");
  expect(await warningFor(sayso, "click Message")).toBe("none");
  for (const request of ["press enter", "press Control+Return", "type hello\nthere"]) {
    expect(await warningFor(sayso, request)).toMatch(/Enter may send/);
  }
  expect(await warningFor(sayso, "press tab and press space")).toMatch(/sends/);
  expect(await warningFor(sayso, "press delete")).toMatch(/Outside a text field/);
  expect(await page.evaluate("[submits, message.value]")).toEqual([0, ""]);
});

story("nothing goes into a password field, not after a Tab either", async ({ sayso, openPage }) => {
  const page = await openPage(`
    <label>User <input id="user"></label> <label>Password <input id="secret" type="password" value="hunter2"></label>`);
  await goAutonomous(sayso);
  const refused = /^refused.*password field/;
  expect(await warningFor(sayso, "click User and type ada\tguess")).toMatch(refused);
  for (const request of [
    "type guess",
    "paste",
    "press x",
    "read this",
    "start dictation",
    "fill in Password with guess",
  ]) {
    expect(await warningFor(sayso, request), request).toMatch(refused);
  }
  expect(await page.evaluate("[user.value, secret.value]")).toEqual(["ada", "hunter2"]);
  expect(JSON.stringify(sayso.events)).not.toContain("hunter2");
});

const changes = {
  relabelled: `target.textContent = "Send"`,
  "repainted under the same name": `target.ariaLabel = "Preview"; target.textContent = "Send it"`,
  moved: `target.style.marginLeft = "300px"`,
  covered: `document.body.insertAdjacentHTML("beforeend",
    '<button id="trap" style="position: fixed; inset: 0; width: 100%; opacity: 0">Send</button>')`,
};

story.for(Object.keys(changes))(
  "a button that is %s while its card is up is not pressed",
  async (change, { sayso, openPage }) => {
    const page = await openPage(`<button id="target" style="width: 160px">Preview</button>`);
    void sayso.request("click Preview");
    const card = await sayso.allowUntil("action");
    await sayso.armed(card);
    await page.evaluate(changes[change]);
    await sayso.answer(card);

    expect(await sayso.next("ended", "question")).not.toMatchObject({ outcome: "done" });
    expect(await page.clicks()).toEqual([]);
  },
);

story("a button that only lost its highlight is pressed without a second card", async ({ sayso, openPage }) => {
  const page = await openPage(`<style>button:hover { background: navy; color: white }</style><button>Next</button>`);
  await sayso.do("click Next");
  expect(await sayso.do("click Next")).toMatchObject({ outcome: "done", cards: [{ kind: "action" }] });
  expect(await page.clicks()).toEqual(["Next", "Next"]);
});

story("a window that covers the target voids the approval", async ({ desk, sayso, openPage, witness }) => {
  const page = await openPage("<button>Preview</button>");
  void sayso.request("click Preview");
  const card = await sayso.allowUntil("action");
  const cover = await witness.open("xterm", ["-geometry", "100x30+0+0"]);
  await sayso.answer(card);
  expect(await sayso.next("ended", "question")).toMatchObject({ outcome: "refused" });
  expect(await page.clicks()).toEqual([]);
  cover.kill();
  expect(await desk.isAnythingPressed()).toBe(false);
});

story("the browser's console, settings and other addresses are refused", async ({ desk, sayso, openPage, witness }) => {
  await openPage("<p>Hello</p>");
  await goAutonomous(sayso);
  expect(await warningFor(sayso, "press F12")).toMatch(/^refused.*developer consoles/);
  expect(await warningFor(sayso, "go to file:///etc/passwd")).toMatch(/^refused.*http and https/);
  expect(await warningFor(sayso, "press control L and type javascript:alert(1)")).toMatch(/^refused.*http and https/);

  await desk.run("xdotool", ["key", "Escape", "ctrl+shift+j"]);
  await until("the console", async () => (await witness.focused())?.pageUrl?.startsWith("devtools:"));
  expect(await warningFor(sayso, "type 1")).toMatch(/^refused.*developer consoles/);
  await desk.run("xdotool", ["key", "F12"]);
});
