import { constants } from "node:fs";
import { access, open, readFile, readlink, realpath, stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { scriptOf } from "../../interpreters.ts";
import { flatpakId, snapId, splitCommand } from "./desktop-entry.ts";

const shell = /^(ba|da|z|k)?sh$/;
const deepestWrapping = 5;
const longestWrapperBytes = 32_768;

const orNothing = () => undefined;

async function findProgram(name: string): Promise<string | undefined> {
  for (const folder of name.includes("/") ? ["/"] : (process.env.PATH ?? "").split(":")) {
    const path = resolve(folder, name);
    const runs = await access(path, constants.X_OK).then(async () => (await stat(path)).isFile(), orNothing);
    if (runs) return realpath(path);
  }
  return undefined;
}

async function idOf(executable: string, args: readonly string[], folder: string): Promise<string> {
  const script = scriptOf(basename(executable), args);
  return script ? `${executable} ${await realpath(resolve(folder, script)).catch(() => script)}` : executable;
}

export async function idOfProcess(pid: number): Promise<string | undefined> {
  const read = (file: string) => readFile(`/proc/${pid}/${file}`, "utf8").catch(() => "");
  const [link, folder, commandLine, cgroup] = await Promise.all([
    readlink(`/proc/${pid}/exe`).catch(orNothing),
    readlink(`/proc/${pid}/cwd`).catch(() => "/"),
    read("cmdline"),
    read("cgroup"),
  ]);
  const flatpak = /\/app-flatpak-(.+)-\d+\.scope$/m.exec(cgroup)?.[1];
  if (flatpak) return flatpakId(flatpak.replaceAll("\\x2d", "-"));

  // Chromium and Electron rewrite their arguments as one string.
  const words = commandLine.split("\0").filter(Boolean);
  const [program = "", ...args] = words.length === 1 ? (words[0] ?? "").split(" ") : words;
  // Password managers and other users' processes hide the link. An update leaves it marked as deleted.
  const executable = link?.replace(/ \(deleted\)$/, "") ?? (await findProgram(program)) ?? program;
  const snap = /^\/snap\/([^/]+)\//.exec(executable)?.[1];
  if (snap) return snapId(snap);
  return executable ? idOf(executable, args, folder) : undefined;
}

export async function isElevated(pid: number): Promise<boolean> {
  const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => "");
  return process.geteuid?.() !== 0 && /^Uid:\s+\d+\s+0\s/m.test(status);
}

/** The id that the command's process will have, found by reading any wrapper scripts and never by running them. */
export async function idOfCommand(command: readonly string[], depth = 0): Promise<string | undefined> {
  const [name = "", ...args] = command;
  const program = depth < deepestWrapping ? await findProgram(name) : undefined;
  if (!program) return undefined;
  if (basename(name) === "env") {
    return idOfCommand(args.slice(args.findIndex((word) => !/^-|=/.test(word))), depth + 1);
  }
  if (shell.test(basename(program)) && args[0] === "-c") {
    return idOfCommand(splitCommand(args[1]?.replace(/^exec /, "") ?? ""), depth + 1);
  }

  const script = await readScript(program);
  if (script === undefined) return idOf(program, args, "/");
  const runner = script.slice(2, script.indexOf("\n")).trim().split(/\s+/);
  if (!runner.some((word) => shell.test(basename(word)))) return idOfCommand([...runner, program, ...args], depth + 1);
  for (const wrapped of [[`${program}.bin`], ...wrappedCommands(script, program)]) {
    const id = await idOfCommand(wrapped, depth + 1);
    if (id) return id;
  }
  return program;
}

async function readScript(path: string): Promise<string | undefined> {
  const file = await open(path).catch(orNothing);
  if (!file) return undefined;
  const { buffer, bytesRead } = await file.read(Buffer.alloc(longestWrapperBytes)).finally(() => file.close());
  return buffer.toString("latin1", 0, 2) === "#!" ? buffer.toString("utf8", 0, bytesRead) : undefined;
}

/**
 * The commands that a shell script hands over to with `exec`, the last one first. A variable that is computed is taken
 * for the script's own folder, which it nearly always is.
 */
export function wrappedCommands(script: string, path: string): string[][] {
  const variables = new Map<string, string>();
  const expand = (text: string) =>
    text.replace(/\$\{?([A-Za-z_]\w*)\}?/g, (_, name: string) => variables.get(name) ?? "");
  const commands: string[][] = [];
  for (const line of script.split("\n")) {
    const [, name, value = ""] = /^\s*(?:export +)?(\w+)=(.*)$/.exec(line) ?? [];
    if (name) variables.set(name, /`|\$\(/.test(value) ? dirname(path) : (splitCommand(expand(value))[0] ?? ""));
    const command = /(?:^|[;&|]|then)\s*exec +(?:-a +\S+ +)?(.+)/.exec(line)?.[1];
    if (command) commands.unshift(splitCommand(expand(command)).filter((word) => word && !word.startsWith("$")));
  }
  return commands;
}
