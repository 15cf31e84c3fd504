import { execFileSync } from "node:child_process";
import { pullModels } from "../../src/cli/speech/pull.ts";
import { findElectron } from "./electron.ts";
import { deskPackages, installPackages } from "./packages.ts";

/** Gets all that a private desktop needs on a new machine: packages, Electron, speech models and the build. */
export async function prepare(morePackages: readonly string[] = []) {
  installPackages([...deskPackages, ...morePackages]);
  process.env.ELECTRON_OVERRIDE_DIST_PATH = findElectron();
  await pullModels();
  execFileSync("npm", ["run", "--silent", "build"], { stdio: "inherit" });
}
