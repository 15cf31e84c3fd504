import { spawnSync } from "node:child_process";
import { deskPackages, installPackages } from "../desk/packages.ts";
import { winePackages } from "./wine.ts";

installPackages([...deskPackages, ...winePackages]);
const run = (command, args, env = {}) =>
  spawnSync(command, args, { stdio: "inherit", env: { ...process.env, ...env } }).status ?? 1;
process.exitCode =
  run("npm", ["run", "--silent", "build"]) ||
  run("npx", ["vitest", "run", "--config", "tests/desktop/contract.config.ts", ...process.argv.slice(2)], {
    DESKTOP_STAGE: "wine",
  });
