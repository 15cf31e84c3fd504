import { execFileSync, spawnSync } from "node:child_process";

// biome-ignore format: grouped by purpose
/** The private desktop itself, what Electron links to, and the editor of the demo. */
export const deskPackages = [
  "xvfb", "xfwm4", "dbus", "at-spi2-core", "x11-xkb-utils", "xkb-data", "pulseaudio", "pulseaudio-utils",
  "libnss3", "libgbm1", "adwaita-icon-theme", "librsvg2-common", "fonts-dejavu-core", "fonts-inter", "mousepad",
];

/** The real apps and tools that tests and benchmarks drive. */
export const appPackages = [
  "chromium",
  "firefox-esr",
  "galculator",
  "gnome-text-editor",
  "keepassxc",
  "libreoffice-calc",
  "libreoffice-gtk3",
  "libreoffice-writer",
  "procps",
  "sox",
  "thunar",
  "xdotool",
  "xterm",
  "x11-xserver-utils",
];

const isInstalled = (name: string) =>
  spawnSync("dpkg-query", ["--status", name], { encoding: "utf8" }).stdout?.includes("Status: install ok installed");

/** Installs the Debian packages that are missing. Without root, it throws the one command to run. */
export function installPackages(names: readonly string[]) {
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  const install = ["install", "--yes", "--no-install-recommends", ...missing];
  if (process.getuid?.() !== 0) {
    throw new Error(`The private desktop needs some Debian packages. Run: sudo apt-get ${install.join(" ")}`);
  }
  console.error(`Installing ${missing.join(", ")}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  for (const args of [["update"], install]) execFileSync("apt-get", args, { env, maxBuffer: 1 << 26, stdio: "pipe" });
}
