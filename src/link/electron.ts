import { type ChildProcessByStdio, execFile, spawn } from "node:child_process";
import { createRequire } from "node:module";
import type { Readable } from "node:stream";
import { promisify } from "node:util";
import { PlainError } from "../core/errors.ts";
import { type Launch, launchVariable } from "./overlay-messages.ts";

const require = createRequire(import.meta.url);

/** The path of Electron's program, which is downloaded on first use. */
export async function findElectron(): Promise<string> {
  // In a process of its own, because the download blocks and prints to standard output.
  const script = ["--print", "require(process.argv[1])", require.resolve("electron")];
  try {
    const { stdout } = await promisify(execFile)(process.execPath, script);
    return stdout.trim().split("\n").at(-1) ?? "";
  } catch (cause) {
    throw new PlainError(
      "Electron, which draws Sayso's windows, could not be downloaded. Check your connection and start Sayso again.",
      { cause },
    );
  }
}

/** Each of Chromium's services would take a process, and its memory. Sound keeps its own, or no echo is cancelled. */
const fewerProcesses = [
  "--in-process-gpu",
  "--no-unsandboxed-zygote",
  "--enable-features=NetworkServiceInProcess,NetworkServiceInProcess2,RunVideoCaptureServiceInBrowserProcess",
];

export function spawnOverlay(electron: string, launch: Launch): ChildProcessByStdio<null, null, Readable> {
  const flags = [
    ...fewerProcesses,
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), // Chromium's sandbox refuses to start as root.
    ...(process.platform === "linux" ? ["--ozone-platform=x11"] : []),
  ];
  // Editors built on Electron leave this set in their terminals, and it turns Electron into plain Node.
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  return spawn(electron, [...flags, require.resolve("#dist/overlay/main.cjs")], {
    env: { ...env, [launchVariable]: JSON.stringify(launch) },
    stdio: ["ignore", "ignore", "pipe"],
    // Ctrl+C is for the engine, which then closes the overlay. Reaching both, it would look like a crash.
    detached: process.platform !== "win32",
  });
}

const knownFaults: readonly (readonly [RegExp, string])[] = [
  [/ENOENT/, "Electron is not where it should be. Check ELECTRON_OVERRIDE_DIST_PATH, or install Sayso again."],
  [/shared libraries: ([^:]+)/, "Sayso's windows need the library $1. Install the package that has it."],
  [
    /SUID sandbox|No usable sandbox/,
    "This system blocks Electron's sandbox. Make root the owner of chrome-sandbox in Electron's folder, with mode 4755.",
  ],
  [/Missing X server/, "Sayso cannot open the display. Start it from a desktop session."],
];

/** One sentence with the fix, from what Electron printed before it died. */
export function explainDeath(output: string): string {
  for (const [pattern, sentence] of knownFaults) {
    const found = pattern.exec(output);
    if (found) return found[0].replace(pattern, sentence);
  }
  return "Sayso's windows closed unexpectedly. Start Sayso again, and run sayso doctor if this goes on.";
}
