import { execFileSync } from "node:child_process";
import { findElectron } from "./desk/electron.ts";
import { appPackages, deskPackages, installPackages } from "./desk/packages.ts";

export default function setup() {
  installPackages([...deskPackages, ...appPackages]);
  process.env.ELECTRON_OVERRIDE_DIST_PATH = findElectron();
  execFileSync("npm", ["run", "--silent", "build"], { stdio: "inherit" });
}
