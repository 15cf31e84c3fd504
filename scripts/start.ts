import { spawnSync } from "node:child_process";

const run = (...args: string[]) => spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
const hasDisplay = process.platform !== "linux" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;

if (hasDisplay) {
  await import("./build.ts");
  process.exitCode = run("dist/sayso.js", "models", "pull") || run("dist/sayso.js", ...process.argv.slice(2));
} else {
  console.log("There is no display here, so this runs the demo on a private desktop.\n");
  await import("./demo.ts");
}
