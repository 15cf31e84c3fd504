import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { startDesk } from "../tests/desk/desk.ts";
import { end, until } from "../tests/desk/processes.ts";
import { never, openWitness } from "../tests/desk/witness.ts";
import { confineBrowsers } from "./browsers.ts";
import { startSite } from "./site.ts";

/** Thunar's icon view tells assistive tools of no files. */
const thunarSettings = `<channel name="thunar" version="1.0">
  <property name="last-view" type="string" value="ThunarDetailsView"/>
  <property name="last-window-width" type="int" value="900"/>
  <property name="last-window-height" type="int" value="600"/>
</channel>`;

/** A private desktop with what tasks need to set it up, and to judge it from outside Sayso. */
export async function openWorkplace() {
  const desk = await startDesk();
  const witness = await openWitness(desk);
  const site = await startSite();
  const home = desk.env.HOME;
  const browsers = await confineBrowsers(home, site.origin);
  const path = (name = "") => join(home, "Documents", name);
  const children = [];
  const controls = async () => {
    const window = await witness.front();
    return window ? witness.desktop.sight.controls(window, never) : [];
  };

  async function put(file: string, text: string) {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text);
  }
  await put(join(home, ".config/xfce4/xfconf/xfce-perchannel-xml/thunar.xml"), thunarSettings);

  async function start([command, ...args]: string[]) {
    children.push(desk.spawn(command, args, { env: { ACCESSIBILITY_ENABLED: "1", GNOME_ACCESSIBILITY: "1" } }));
    await witness.focus(new RegExp(command));
    await until(`the controls of ${command}`, async () => (await controls()).length > 0);
  }

  return {
    desk,
    site,
    path,
    start,
    controls,
    documentText: witness.documentText,
    write: (name: string, text = "") => put(path(name), text),
    /** A file's text without the line break at its end, if there is such a file. */
    read: async (name: string) => (await readFile(path(name), "utf8").catch(() => undefined))?.trimEnd(),
    list: async (folder = "") => (await readdir(path(folder))).sort().join(),
    async browse(browser: keyof typeof browsers, page: string) {
      await start([...browsers[browser], site.origin + page]);
      const isLoaded = ({ role, name }, at, all) => role === "document" && name && at < all.length - 1;
      await until("the page", async () => (await controls()).some(isLoaded));
    },
    async display() {
      const window = await witness.windowOf(/galculator/);
      const all = window ? await witness.desktop.sight.controls(window, never) : [];
      return all.find(({ role }) => role === "textbox")?.value?.trim();
    },
    /** Ends the desk's apps, also those that Sayso launched, and empties the documents folder. */
    async clear() {
      for (const child of children.splice(0)) await end(child);
      const appPids = async () =>
        (await witness.windows()).flatMap(({ app, pid }) =>
          pid && !/electron/.test(app.id) && existsSync(`/proc/${pid}`) ? pid : [],
        );
      for (const pid of new Set(await appPids())) process.kill(pid, "SIGKILL");
      await until("the apps to end", async () => (await appPids()).length === 0);
      await rm(path(), { recursive: true, force: true });
      await mkdir(path());
      site.posts.length = 0;
    },
    async close() {
      site.close();
      await witness.close();
      await desk.close();
    },
  };
}
