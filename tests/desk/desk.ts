import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import sharp from "sharp";
import { modelsFolder } from "../../src/store/folders.ts";
import { openPage } from "./browser.ts";
import { findElectron } from "./electron.ts";
import { connectPerson } from "./person.ts";
import { Processes, until } from "./processes.ts";
import { openRoom } from "./room.ts";

const firstLine = async (stream) => String((await once(stream, "data"))[0]).trim();

/**
 * A desktop of its own: display, window manager, session bus, accessibility, sound and home folder. Its environment
 * is built from nothing, so no program on it can find the user's display, sound or settings.
 */
export async function startDesk({ width = 1600, height = 900, scale = 1, compositor = true, sound = {} } = {}) {
  const folder = await mkdtemp(join(tmpdir(), "sayso-desk-"));
  process.env.ELECTRON_OVERRIDE_DIST_PATH = findElectron();
  const env = {
    PATH: process.env.PATH,
    LANG: "C.UTF-8",
    HOME: join(folder, "home"),
    TMPDIR: join(folder, "tmp"),
    XDG_RUNTIME_DIR: join(folder, "run"),
    XDG_SESSION_TYPE: "x11",
    DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${join(folder, "no-system-bus")}`,
    GDK_SCALE: String(scale),
    GSETTINGS_BACKEND: "keyfile",
    SAYSO_HOME: join(folder, "home", "sayso"),
    SAYSO_MODELS: modelsFolder(),
    ELECTRON_OVERRIDE_DIST_PATH: process.env.ELECTRON_OVERRIDE_DIST_PATH,
  };
  for (const path of [env.HOME, env.TMPDIR, env.XDG_RUNTIME_DIR]) await mkdir(path, { mode: 0o700 });
  const processes = new Processes(env);
  const run = async (command, args = []) => (await promisify(execFile)(command, args, { env })).stdout.trim();
  const pages = [];
  let person;

  async function close() {
    for (const page of pages) page.site.close();
    person?.display.client.terminate();
    await processes.endAll(); // Apps that Sayso launched end with their display.
    await rm(folder, { recursive: true, force: true, maxRetries: 10 });
  }

  try {
    const screen = ["-screen", "0", `${width}x${height}x24`, "-dpi", "96"];
    const xvfb = processes.spawn("Xvfb", ["-displayfd", "3", "-nolisten", "tcp", "-noreset", "-wr", ...screen], {
      stdio: ["ignore", "ignore", "ignore", "pipe"],
    });
    env.DISPLAY = `:${await firstLine(xvfb.stdio[3])}`;
    const bus = processes.spawn(
      "dbus-daemon",
      ["--session", "--nofork", "--print-address", `--address=unix:path=${join(env.XDG_RUNTIME_DIR, "bus")}`],
      { stdio: ["ignore", "pipe", "ignore"] },
    );
    env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus.stdout);
    const accessibilityBus = await run("dbus-send", [
      ...["--session", "--print-reply=literal", "--dest=org.a11y.Bus"],
      ...["/org/a11y/bus", "org.a11y.Bus.GetAddress"],
    ]);
    person = await connectPerson(env.DISPLAY);
    const { client, screen: screens } = person.display;
    const call = (request, ...args) => promisify(client[request].bind(client))(...args);
    const { root } = screens[0];

    processes.spawn("xfwm4", [`--compositor=${compositor ? "on" : "off"}`, "--vblank=off", "--sm-client-disable"]);
    // After a test has killed it, Mousepad would offer to restore its tabs.
    await mkdir(join(env.HOME, ".config/glib-2.0/settings"), { recursive: true });
    await writeFile(
      join(env.HOME, ".config/glib-2.0/settings/keyfile"),
      "[org/xfce/mousepad/preferences/file]\nsession-restore='never'\n",
    );
    const room = await openRoom(processes, run, sound);
    const managed = await call("InternAtom", false, "_NET_WORKAREA");
    await until("the window manager", async () => (await call("GetProperty", 0, root, managed, 0, 0, 4)).data.length);

    /** The whole screen as red, green and blue bytes. */
    async function pixels() {
      const { data } = await call("GetImage", 2, root, 0, 0, width, height, 0xffffffff);
      const rgb = Buffer.alloc(width * height * 3);
      for (let pixel = 0; pixel < width * height; pixel++) {
        for (let colour = 0; colour < 3; colour++) rgb[pixel * 3 + colour] = data[pixel * 4 + 2 - colour];
      }
      return rgb;
    }

    return {
      env,
      folder,
      size: { width, height },
      accessibilityBus,
      room,
      mouse: person.mouse,
      keyboard: person.keyboard,
      isAnythingPressed: person.isAnythingPressed,
      spawn: processes.spawn.bind(processes),
      /** Runs a command to its end and gives what it printed. */
      run,
      pixels,
      screenshot: async (file: string) => sharp(await pixels(), { raw: { width, height, channels: 3 } }).toFile(file),
      async openPage(html: string, options?) {
        pages.push(await openPage(processes, html, options));
        return pages.at(-1);
      },
      /** Points this process at the desk, for tests that call the back end or start the overlay themselves. */
      enter() {
        for (const name of Object.keys(process.env)) {
          if (/^(XDG_|WAYLAND_|AT_SPI_|PULSE_|XAUTHORITY)/.test(name)) delete process.env[name];
        }
        // TMPDIR goes with the desk, and the next desk is made in it.
        Object.assign(process.env, env, { TMPDIR: tmpdir() });
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
