import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { writeFile } from "atomically";
import { desktopEntry, iconSvg, type Launch, launchAgent } from "./launcher-formats.ts";

// The files through which the system starts Sayso: from the app menu, and at login.

type Launchers = Readonly<{ menu?: string; login: string; write(file: string, launch: Launch): Promise<void> }>;

const inHome = (variable: string, ...usual: string[]) => process.env[variable] || join(homedir(), ...usual);

function launchers(): Launchers {
  if (process.platform === "darwin") {
    const login = join(homedir(), "Library", "LaunchAgents", "sayso.plist");
    // Permissions belong to Sayso.app, and Node has them only when that starts it.
    const app = join(homedir(), "Applications", "Sayso.app");
    const viaApp = (launch: Launch) => (existsSync(app) ? { ...launch, command: ["/usr/bin/open", app] } : launch);
    return { login, write: (file, launch) => replace(file, launchAgent(viaApp(launch))) };
  }
  if (process.platform === "win32") {
    const programs = join(inHome("APPDATA", "AppData", "Roaming"), "Microsoft", "Windows", "Start Menu", "Programs");
    return { menu: join(programs, "Sayso.lnk"), login: join(programs, "Startup", "Sayso.lnk"), write: writeShortcut };
  }
  const data = inHome("XDG_DATA_HOME", ".local", "share");
  const icon = join(data, "sayso", "sayso.svg");
  return {
    menu: join(data, "applications", "sayso.desktop"),
    login: join(inHome("XDG_CONFIG_HOME", ".config"), "autostart", "sayso.desktop"),
    write: (file, launch) => replace(icon, iconSvg()).then(() => replace(file, desktopEntry(launch, icon))),
  };
}

function thisLaunch(): Launch {
  const program = createRequire(import.meta.url).resolve("#dist/sayso.js");
  const folders = Object.entries(process.env).filter(([name, path]) => path && /^SAYSO_(HOME|MODELS)$/.test(name));
  const env = Object.fromEntries(folders.map(([name, path = ""]) => [name, resolve(path)]));
  return { command: [process.execPath, program, "--no-terminal"], env };
}

async function replace(file: string, text: string): Promise<void> {
  if ((await readFile(file, "utf8").catch(() => undefined)) !== text) await writeFile(file, text);
}

/** A shortcut holds no variables. The paths go in through the environment, so that none is read as a script. */
async function writeShortcut(file: string, { command: [program, ...words] }: Launch): Promise<void> {
  const script = `$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:LINK_FILE)
    $link.TargetPath = $env:LINK_PROGRAM; $link.Arguments = $env:LINK_WORDS; $link.WindowStyle = 7; $link.Save()`;
  const LINK_WORDS = words.map((word) => `"${word}"`).join(" ");
  const env = { ...process.env, LINK_FILE: file, LINK_PROGRAM: program, LINK_WORDS };
  await promisify(execFile)("powershell.exe", ["-NoProfile", "-Command", script], { env, windowsHide: true });
}

/** Puts Sayso in the app menu, and keeps its launchers true after it, or Node, has moved. */
export async function updateLaunchers(): Promise<void> {
  const { menu, login, write } = launchers();
  // A trial with another home folder must not take over the usual one's launchers.
  const isTrial = Boolean(process.env.SAYSO_HOME);
  if (menu && !(isTrial && existsSync(menu))) await write(menu, thisLaunch());
  if (!isTrial && existsSync(login)) await write(login, thisLaunch());
}

export const startsAtLogin = (): boolean => existsSync(launchers().login);

export async function setStartAtLogin(on: boolean): Promise<void> {
  const { login, write } = launchers();
  await (on ? write(login, thisLaunch()) : rm(login, { force: true }));
}
