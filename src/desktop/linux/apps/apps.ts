import { readdir, readFile, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import type { App, InstalledApp } from "../../../core/screen.ts";
import { type Owner, unlistedApp } from "../../app-names.ts";
import { uninstalled } from "../../faults.ts";
import { accessibilityFlags, startDetached } from "../../launching.ts";
import { type DesktopEntry, parseDesktopEntry } from "./desktop-entry.ts";
import { idOfCommand, idOfProcess, isElevated } from "./identity.ts";

type Entry = DesktopEntry & Readonly<{ id: string; suite?: string }>;

const accessibilityOn = {
  ACCESSIBILITY_ENABLED: "1", // Chromium and Electron
  GNOME_ACCESSIBILITY: "1", // Firefox
  QT_LINUX_ACCESSIBILITY_ALWAYS_ON: "1",
  NO_AT_BRIDGE: undefined, // GTK 3
  GTK_A11Y: undefined, // GTK 4
};

function applicationFolders(): string[] {
  const { XDG_DATA_HOME, XDG_DATA_DIRS } = process.env;
  const shared = (XDG_DATA_DIRS || "/usr/local/share:/usr/share").split(":");
  return [XDG_DATA_HOME || join(homedir(), ".local/share"), ...shared].map((folder) => join(folder, "applications"));
}

/** The plainest entry comes first, so a program with several, such as an editor and its settings, is named by that. */
async function readEntries(folders: readonly string[]): Promise<Entry[]> {
  const paths = new Map<string, string>();
  for (const folder of folders.toReversed()) {
    const files = await readdir(folder, { recursive: true }).catch(() => []);
    for (const file of files) if (file.endsWith(".desktop")) paths.set(file.replaceAll("/", "-"), join(folder, file));
  }
  const desktops = (process.env.XDG_CURRENT_DESKTOP ?? "").split(":");
  const entries = await Promise.all(
    [...paths.values()].map(async (path) => {
      const entry = parseDesktopEntry(await readFile(path, "utf8").catch(() => ""), desktops);
      const id = entry && (entry.sandboxId ?? (await idOfCommand(entry.command)));
      return entry && id ? [{ ...entry, id }] : [];
    }),
  );
  const isWrapped = ({ id, command }: Entry) => Number(basename(id) !== basename(command[0] ?? ""));
  const sorted = entries
    .flat()
    .sort((a, b) => a.command.length - b.command.length || isWrapped(a) - isWrapped(b) || +b.listed - +a.listed);
  return [...Map.groupBy(sorted, ({ id }) => id).values()].flatMap(asSuite);
}

/**
 * One program's plainest entry stands for all its windows. Others keep a window class only if it is their own, and if
 * they all begin with the same word, as in "LibreOffice Writer", that word names the program.
 */
function asSuite([plainest, ...others]: readonly Entry[]): Entry[] {
  if (!plainest) return [];
  const isApart = ({ listed, windowClass }: Entry) => listed && !!windowClass && windowClass !== plainest.windowClass;
  const [firstWord = ""] = plainest.name.split(" ");
  const isSuite = others.some(isApart) && others.filter(isApart).every(({ name }) => name.startsWith(`${firstWord} `));
  return [
    { ...plainest, windowClass: undefined, ...(isSuite && { suite: firstWord }) },
    ...others.map((entry) => (isApart(entry) ? entry : { ...entry, windowClass: undefined })),
  ];
}

/** The system's list of apps, read again whenever one of its folders has changed. */
export class Apps {
  #read: Readonly<{ stamp: string; entries: Promise<Entry[]> }> | undefined;

  async installed(): Promise<InstalledApp[]> {
    return (await this.#entries())
      .filter(({ listed }) => listed)
      .map(({ id, name, categories, otherNames, command, windowClass }) => ({
        id,
        name,
        categories,
        otherNames: command.length === 1 ? [...otherNames, basename(command[0] ?? "")] : otherNames,
        ...(windowClass && { windowClass }),
      }));
  }

  async ownerOf(pid: number | undefined): Promise<Owner> {
    const [id, elevated] = pid === undefined ? [] : await Promise.all([idOfProcess(pid), isElevated(pid)]);
    return { pid, app: await this.#named(id ?? "unknown"), elevated: elevated ?? false };
  }

  async launch({ id, name }: InstalledApp, signal: AbortSignal): Promise<void> {
    const entry = (await this.#entries()).find((entry) => entry.listed && entry.id === id && entry.name === name);
    if (!entry) throw uninstalled(name);
    signal.throwIfAborted();
    const command = [...entry.command, ...accessibilityFlags(id)];
    await startDetached(name, command, { folder: entry.folder, variables: accessibilityOn });
  }

  async #named(id: string): Promise<App> {
    const entry = (await this.#entries()).find((entry) => entry.id === id);
    return entry ? { id, name: entry.suite ?? entry.name, categories: entry.categories } : unlistedApp(id);
  }

  async #entries(): Promise<Entry[]> {
    const folders = applicationFolders();
    const changedAt = (folder: string) =>
      stat(folder).then(
        ({ mtimeMs }) => mtimeMs,
        () => 0,
      );
    const stamp = (await Promise.all(folders.map(changedAt))).join();
    if (this.#read?.stamp !== stamp) this.#read = { stamp, entries: readEntries(folders) };
    return this.#read.entries;
  }
}
