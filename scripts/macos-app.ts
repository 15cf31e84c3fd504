import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import sharp from "sharp";
import { iconSvg } from "../src/store/launcher-formats.ts";

// Wraps this checkout as ~/Applications/Sayso.app. macOS gives a permission to the app that started a process, so
// without it they go to the terminal. The app is an applet, because a shell script cannot hold permissions.

const app = join(homedir(), "Applications", "Sayso.app");
const program = resolve(import.meta.dirname, "../dist/sayso.js");
const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, { stdio: ["ignore", "ignore", "inherit"] });
const quoted = (path: string) => `quoted form of "${path.replace(/["\\]/g, "\\$&")}"`;

const fault =
  (process.platform !== "darwin" && "Sayso.app can be made only on a Mac.") ||
  (!existsSync(program) && "Sayso is not built yet. Run: npm run build");
if (fault) {
  console.error(fault);
  process.exit(1);
}

rmSync(app, { recursive: true, force: true });
mkdirSync(dirname(app), { recursive: true });
const command = `${quoted(process.execPath)} & " " & ${quoted(program)} & " --no-terminal >/dev/null 2>&1 || true"`;
run("osacompile", "-o", app, "-e", `do shell script ${command}`);

const set = (key: string, type: string, value: string) =>
  run("plutil", "-replace", key, type, value, join(app, "Contents/Info.plist"));
set("CFBundleIdentifier", "-string", "app.sayso.Sayso");
set("NSMicrophoneUsageDescription", "-string", "Sayso listens for your commands. Speech never leaves this Mac.");
set("LSUIElement", "-bool", "true");

const resources = join(app, "Contents/Resources");
const picture = join(resources, "icon.png");
await sharp(Buffer.from(iconSvg()), { density: 1200 }).resize(512, 512).toFile(picture);
run("sips", "--setProperty", "format", "icns", picture, "--out", join(resources, "applet.icns"));
// The catalogue holds the applet's own icon, which would win.
for (const file of [picture, join(resources, "Assets.car")]) rmSync(file, { force: true });

const identity = process.env.SAYSO_SIGNING_IDENTITY;
run("xattr", "-cr", app);
run("codesign", "--force", "--sign", identity || "-", app);
console.log(`Made ${app}, signed ${identity ? `as ${identity}` : "ad hoc"}. Open it from Finder.`);
