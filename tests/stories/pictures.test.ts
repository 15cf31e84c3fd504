import { expect } from "vitest";
import { Consent } from "../../src/agent/consent.ts";
import { Conversation } from "../../src/agent/conversation.ts";
import { View } from "../../src/agent/view.ts";
import { centreOf } from "../../src/core/geometry.ts";
import { end, until } from "../desk/processes.ts";
import { never } from "../desk/witness.ts";
import { story } from "./story.ts";

const blank = [128, 128, 128];
const colourAt = ({ area, pixels }, { x, y }) => [...pixels.subarray((y * area.width + x) * 4).subarray(0, 3)];

/** The view of a conversation in which these apps were allowed. */
function viewOf(witness, ownPid, ...appIds) {
  const conversation = new Conversation();
  for (const id of appIds) conversation.grantedApps.add(id);
  const stage = { sawPicture() {} };
  const consent = new Consent(conversation, {}, { list: async () => [] }, stage);
  return new View({
    sight: witness.desktop.sight,
    machine: { system: "linux", ownPid, ownFolders: [] },
    consent,
    conversation,
    stage,
  });
}

story(
  "a picture holds the visible parts of allowed windows, and nothing else",
  async ({ desk, sayso, witness, openPage }) => {
    await openPage("<style>html { background: rgb(0, 200, 0) }</style>");
    const browser = await witness.front();
    const terminal = await witness.open("xterm", ["-bg", "red", "-geometry", "30x8+100+300"]);
    const calculator = await witness.open("galculator");
    void sayso.request("scroll down");
    const button = centreOf((await sayso.next("question")).buttons[0]);
    const windows = await witness.windows();
    const overlayPid = windows.find(({ kind, bounds }) => kind === "popup" && bounds.width > 300).pid;

    const screen = { x: 0, y: 0, ...desk.size };
    // A grant does not help a terminal, or Sayso's own windows.
    const granted = windows.map(({ app }) => app.id).filter((id) => !id.includes("galculator"));
    const picture = await viewOf(witness, overlayPid, ...granted).picture(screen, never);
    expect(colourAt(picture, { x: browser.bounds.x + 60, y: 600 })).toEqual([0, 200, 0]);
    for (const app of [/xterm/, /galculator/])
      expect(colourAt(picture, centreOf((await witness.windowOf(app)).bounds))).toEqual(blank);
    expect(colourAt(picture, button)).toEqual(blank);
    expect(colourAt(picture, { x: 5, y: 890 })).toEqual(blank);
    await end(terminal);
    await end(calculator);
  },
);

story("no picture is taken while a password field has the focus", async ({ desk, witness, openPage }) => {
  await openPage(`<input type="password" aria-label="Password" autofocus>`);
  await until("the focus", async () => (await witness.focused()).role === "password");
  const view = viewOf(witness, undefined, (await witness.front()).app.id);
  await expect(view.picture({ x: 0, y: 0, ...desk.size }, never)).rejects.toThrow(/password field/);
});
