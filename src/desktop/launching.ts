import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { PlainError } from "../core/errors.ts";

/** Sayso's own variables, and those that npm and Electron set around it. */
const ownVariable = /^(SAYSO_|ELECTRON_|npm_|NODE_OPTIONS$|NODE$|INIT_CWD$)/i;

/** Chromium and what is built on it show their pages to assistive tools only when told to. */
export const accessibilityFlags = (executable: string): string[] =>
  existsSync(join(dirname(executable), "resources.pak")) || /chrom(e|ium)|brave|vivaldi|msedge/i.test(executable)
    ? ["--force-renderer-accessibility"]
    : [];

/** Starts a program that outlives Sayso, without a shell. A variable given as `undefined` is removed. */
export async function startDetached(
  appName: string,
  [program = "", ...args]: readonly string[],
  { folder = homedir(), variables = {} }: { folder?: string; variables?: NodeJS.ProcessEnv } = {},
): Promise<void> {
  const inherited = Object.entries(process.env).filter(([name]) => !ownVariable.test(name));
  const env = { ...Object.fromEntries(inherited), ...variables };
  try {
    const child = spawn(program, args, { cwd: folder, env, detached: true, stdio: "ignore" });
    child.unref();
    await once(child, "spawn");
  } catch (cause) {
    throw new PlainError(`I couldn't start ${appName}. Check that it opens from the system's menu.`, { cause });
  }
}
