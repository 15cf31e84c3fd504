import { appendFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import x11 from "x11";
import { parseChord } from "../../../src/core/keys.ts";
import { connectDisplay } from "../../../tests/desk/person.ts";
import { end, until } from "../../../tests/desk/processes.ts";
import { never } from "../../../tests/desk/witness.ts";

const titleAtom = 39;

/** An app in which the click changes the window's title, and `undoKeys` change it back. */
async function openApp({ desk, witness }, command: string, file: string, { target, clickedTitle, undoKeys }) {
  const child = await witness.open(command, [file]);
  const control = await witness.control(target);
  const { id, title } = await witness.front();
  const hasTitle = async (isWanted) => isWanted((await witness.front()).title);

  const { client } = await connectDisplay(desk.env.DISPLAY);
  const changeTimes = [];
  client.on("event", ({ atom }) => atom === titleAtom && changeTimes.push(Date.now()));
  client.ChangeWindowAttributes(id, { eventMask: x11.eventMask.PropertyChange });
  return {
    control,
    async takeClick(since: number) {
      await until("the click", () => hasTitle((now) => clickedTitle.test(now)), 5000);
      const clickedAt = await until("the click's time", () => changeTimes.find((at) => at >= since));
      await witness.desktop.input.press(parseChord(undoKeys), never);
      await until("the first title", () => hasTitle((now) => now === title));
      return clickedAt;
    },
    async close() {
      client.terminate();
      await end(child);
    },
  };
}

async function openEditor(stage) {
  const { HOME } = stage.desk.env;
  // The peers cannot all click a tab, but they can a button.
  await appendFile(
    join(HOME, ".config/glib-2.0/settings/keyfile"),
    "[org/xfce/mousepad/preferences/window]\ntoolbar-visible=true\n",
  );
  const file = join(HOME, "list.txt");
  await writeFile(file, "Milk, bread and coffee.\n".repeat(20));
  return openApp(stage, "mousepad", file, { target: "New", clickedTitle: /Untitled/, undoKeys: "ctrl+w" });
}

async function openFileManager(stage) {
  const folder = join(stage.desk.env.HOME, "letters", "sent");
  await mkdir(folder, { recursive: true });
  for (let letter = 0; letter < 50; letter++) await writeFile(join(folder, `letter ${letter}.txt`), "Hello.");
  return openApp(stage, "thunar", folder, { target: "Open Parent", clickedTitle: /^letters/, undoKeys: "alt+left" });
}

/** `cua-driver` skips an element with very many children and stops after 250, so the page has sections and an early target. */
async function openLinks({ desk, witness }) {
  const links = Array.from({ length: 2000 }, (_, index) => `<a href="/${index}">Page${index}</a>`);
  const sections = Array.from({ length: 40 }, (_, at) => `<p>${links.slice(at * 50, (at + 1) * 50).join("<br>")}</p>`);
  const page = await desk.openPage(`<title>Links</title>${sections.join("")}`);
  await page.evaluate(`window.clickTimes = []; addEventListener("click", (event) => {
    event.preventDefault();
    if (event.target.textContent === "Page12") document.title = "Click " + clickTimes.push(Date.now());
  })`);
  await witness.focus(/chromium/);
  return {
    control: await witness.control("Page12"),
    takeClick: (since: number) =>
      until("the click", () => page.evaluate(`clickTimes.find((at) => at >= ${since})`), 5000),
    close: page.close,
  };
}

/** Each has a `control` to click. `takeClick` gives the time at which the app answered a click on it, and undoes it. */
export const scenes = {
  Mousepad: openEditor,
  "Thunar, 50 files": openFileManager,
  "Chromium, 2,000 links": openLinks,
};
