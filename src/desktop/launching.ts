import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { PlainError } from "../core/errors.ts";

/** Sayso's own variables, and those that npm and Electron set around it. */
const ownVariable = /^(SAYSO_|ELECTRON_|npm_|NODE_OPTIONS$|NODE$|INIT_CWD$)/i;

/** Chromium and what is built on it show their pages to assistive tools only when told to. */
export const accessibilityFlag = "--force-renderer-accessibility";

export const accessibilityFlags = (executable: string): string[] =>
  existsSync(join(dirname(executable), "resources.pak")) || /chrom(e|ium)|brave|vivaldi|msedge/i.test(executable)
    ? [accessibilityFlag]
    : [];

type Start = Readonly<{
  folder?: string;
  /** One that is given as `undefined` is removed. */
  variables?: NodeJS.ProcessEnv;
  /** On Windows: the arguments are already quoted. */
  verbatim?: boolean;
}>;

/** Starts a program that outlives Sayso, without a shell. */
export async function startDetached(
  appName: string,
  [program = "", ...args]: readonly string[],
  { folder = homedir(), variables = {}, verbatim = false }: Start = {},
): Promise<void> {
  const inherited = Object.entries(process.env).filter(([name]) => !ownVariable.test(name));
  const env = { ...Object.fromEntries(inherited), ...variables };
  const quoting = verbatim && { argv0: `"${program}"`, windowsVerbatimArguments: true };
  try {
    const child = spawn(program, args, { cwd: folder, env, detached: true, stdio: "ignore", ...quoting });
    child.unref();
    await once(child, "spawn");
  } catch (cause) {
    throw new PlainError(`I couldn't start ${appName}. Check that it opens from the system's menu.`, { cause });
  }
}
