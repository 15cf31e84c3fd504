import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { modelsFolder } from "../../src/store/folders.ts";
import { cached } from "../desk/cache.ts";
import { prepare } from "../desk/prepare.ts";
import { speak } from "../voice/speakers.ts";

// Installs Sayso outside the checkout, from a tarball and from git, and has each copy take the spoken note. It uses
// the Node that runs it. Run as root, it takes the note as a user without rights, in a home folder with a hard name.
const command = "Computer, open Mousepad and type milk, bread and coffee.";
const nobody = 65534;

await prepare();
await speak(command);
const folder = mkdtempSync(join(tmpdir(), "sayso-install-"));
const home = join(folder, "Zoë Тест");
const run = (file, args, options = {}) =>
  execFileSync(file, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], ...options });
// What `npm run` puts in the environment would hand the checkout's .npmrc to the install.
const plainEnv = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));

try {
  const tarball = join(
    folder,
    run("npm", ["pack", "--silent", "--pack-destination", folder]).trim().split("\n").at(-1),
  );
  const sources = { tarball, git: `git+${pathToFileURL(process.cwd())}` };
  for (const [name, source] of Object.entries(sources)) {
    mkdirSync(join(home, name), { recursive: true });
    run("npm", ["install", "--loglevel=error", "--prefix", join(home, name), source], { cwd: folder, env: plainEnv });
  }

  const env = { PATH: process.env.PATH, HOME: home, ELECTRON_OVERRIDE_DIST_PATH: join(home, "electron") };
  cpSync(process.env.ELECTRON_OVERRIDE_DIST_PATH, env.ELECTRON_OVERRIDE_DIST_PATH, { recursive: true });
  cpSync(modelsFolder(), join(home, ".local/share/sayso/models"), { recursive: true });
  cpSync(cached("speech"), join(home, ".cache/sayso-development/speech"), { recursive: true });
  const user = process.getuid() === 0 ? { uid: nobody, gid: nobody } : {};
  if (user.uid) run("chown", ["-R", `${nobody}:${nobody}`, folder]);
  for (const name of Object.keys(sources)) {
    const args = ["tests/install/note.ts", join(home, name, "node_modules/.bin/sayso"), command];
    console.log(`${name}, Node ${process.versions.node}: ${run(process.execPath, args, { env, ...user }).trim()}`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
