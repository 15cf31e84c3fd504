import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { cached } from "../../tests/desk/cache.ts";

/** Switches off the telemetry and the update checks of every peer and installer. */
export const privacy = {
  DO_NOT_TRACK: "1",
  CUA_DRIVER_RS_TELEMETRY_ENABLED: "false",
  CUA_DRIVER_RS_UPDATE_CHECK: "false",
  HF_HUB_DISABLE_TELEMETRY: "1",
  HF_HUB_DISABLE_UPDATE_CHECK: "1",
  ORT_DISABLE_TELEMETRY: "1",
  PIP_DISABLE_PIP_VERSION_CHECK: "1",
  npm_config_update_notifier: "false",
};

// Read once, before this process enters a private desktop, whose home folder has no settings for the installers.
const env = { ...process.env, ...privacy };

export const run = (command: string, ...args: string[]) =>
  promisify(execFile)(command, args, { env, maxBuffer: 1 << 26 });

/** A folder of the development cache, which `fill` fills the first time. */
export async function installed(name: string, fill: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = cached(name.replace("@", "").replaceAll("/", "-"));
  const receipt = join(folder, ".complete");
  if (existsSync(receipt)) return folder;
  console.error(`Installing ${name}…`);
  await rm(folder, { recursive: true, force: true });
  await mkdir(cached(""), { recursive: true });
  await fill(folder);
  await writeFile(receipt, "");
  return folder;
}

/** Gives the package's own folder. `build` does what its install scripts, which are not run, leave undone. */
export async function fromNpm(name: string, version: string, build = async (_folder: string) => {}) {
  const packageIn = (folder: string) => join(folder, "node_modules", name);
  const folder = await installed(`${name}-${version}`, async (prefix) => {
    await run("npm", "install", "--prefix", prefix, "--no-audit", "--ignore-scripts", `${name}@${version}`);
    await build(packageIn(prefix));
  });
  return packageIn(folder);
}

/** Gives the folder of the environment's programs. */
export async function fromPyPi(name: string, version: string, ...others: string[]) {
  const folder = await installed(`${name}-${version}`, async (prefix) => {
    await run("python3", "-m", "venv", prefix);
    await run(join(prefix, "bin", "pip"), "install", `${name}==${version}`, ...others);
  });
  return join(folder, "bin");
}

/** Gives the folder of the environment's programs. */
export async function fromCondaForge(name: string, version: string) {
  const folder = await installed(`${name}-${version}`, (prefix) =>
    run("micromamba", "create", "--yes", "--prefix", prefix, "--channel", "conda-forge", `${name}=${version}`),
  );
  return join(folder, "bin");
}
