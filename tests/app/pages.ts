import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { until } from "../desk/processes.ts";

const axeSource = await readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

// Runs in a page. It finds a control as a screen reader's user would: by its name.
const findControl = `(name) => [...document.querySelectorAll("button, input, select, textarea, meter, progress")].find((control) => {
  const label = document.getElementById(control.getAttribute("aria-labelledby"));
  return (control.ariaLabel ?? (label ?? control).innerText).trim().split("\\n")[0] === name;
})`;

/**
 * Lets a test read the overlay's pages, through an Electron that has Chromium's debugging port open. Clicks and keys
 * still come from the desk's mouse and keyboard. Start Sayso with `env`.
 */
export async function watchPages(desk) {
  const folder = join(desk.folder, "watched-electron");
  const output = join(folder, "output");
  await mkdir(folder);
  const electron = join(desk.env.ELECTRON_OVERRIDE_DIST_PATH, "electron");
  const script = `#!/bin/sh\nexec '${electron}' --remote-debugging-port=0 "$@" 2>'${output}'\n`;
  await writeFile(join(folder, "electron"), script, { mode: 0o700 });

  async function addressOf(title) {
    const [, host] = /listening on ws:\/\/([^/]+)/.exec(await readFile(output, "utf8").catch(() => "")) ?? [];
    const targets = host ? await (await fetch(`http://${host}/json`)).json() : [];
    return targets.find(({ url, title: its }) => (title ? its === title : url.endsWith("window.html")))
      ?.webSocketDebuggerUrl;
  }

  return {
    env: { ELECTRON_OVERRIDE_DIST_PATH: folder },
    window: async () => drive(desk, await until("Sayso's window", () => addressOf())),
    surface: async (name) => drive(desk, await until(`the ${name}`, () => addressOf(`Sayso ${name}`))),
  };
}

async function drive(desk, address) {
  const socket = new WebSocket(address);
  await once(socket, "open");
  const waiting = [];
  socket.onmessage = ({ data }) => {
    const { id, result } = JSON.parse(data);
    waiting[id]?.(result);
  };
  const call = (method, params) =>
    new Promise((resolve) => socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params })));
  async function evaluate(expression) {
    const { result, exceptionDetails } = await call("Runtime.evaluate", {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }
  const withControl = (name, use) =>
    evaluate(`(async (control) => control && (${use}))((${findControl})(${JSON.stringify(name)}))`);
  const painted = "await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))";

  /** Where a control is on the screen, once it has been scrolled into view. */
  const placeOf = (name) =>
    until(`the control "${name}"`, () =>
      withControl(
        name,
        `control.scrollIntoView({ block: "nearest" }), ${painted}, (({ x, y, width, height }) =>
          ({ x: screenX + x, y: screenY + y, width, height }))(control.getBoundingClientRect())`,
      ),
    );
  const click = async (name) => desk.mouse.click(await placeOf(name));

  await until("the page to draw", () => evaluate("!!document.body"));
  return {
    evaluate,
    withControl,
    placeOf,
    click,
    text: () => evaluate("document.body.innerText"),
    /** Replaces a field's text, and presses Enter. */
    async enter(name, text) {
      await click(name);
      await until("the focus", () => withControl(name, "document.hasFocus() && document.activeElement === control"));
      await desk.run("xdotool", ["key", "ctrl+a", "type", "--delay=1", `${text}\n`]);
    },
    /** What axe finds wrong, in the light theme and in the dark one. */
    async violations() {
      await evaluate(`void (window.axe ?? (() => { ${axeSource} })())`);
      const found = [];
      for (const theme of ["dark", "light"]) {
        await this.useTheme(theme);
        const { violations } = await evaluate(`axe.run({ preload: false, resultTypes: ["violations"] })`);
        found.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme} ${id}: ${html}`)));
      }
      return found;
    },
    useTheme: (value) => call("Emulation.setEmulatedMedia", { features: [{ name: "prefers-color-scheme", value }] }),
  };
}
