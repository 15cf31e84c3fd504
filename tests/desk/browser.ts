import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { end, type Processes, until } from "./processes.ts";

// Runs in each page: it takes scripts from the test, and records clicks and submitted forms.
const pageScript = `
  window.clicks = [];
  window.submits = 0;
  addEventListener("click", ({ target }) => clicks.push(target.id || target.innerText || target.value), true);
  addEventListener("submit", (event) => { event.preventDefault(); submits++; });
  const scripts = new EventSource("/scripts");
  addEventListener("pagehide", () => scripts.close());
  scripts.onmessage = async ({ data }) => {
    const { id, script } = JSON.parse(data);
    const reply = await (async () => ({ value: await (0, eval)(script) }))().catch((error) => ({ error: String(error) }));
    fetch("/replies", { method: "POST", body: JSON.stringify({ id, ...reply }) });
  };`;

/** Serves pages on a loopback port, and runs scripts in the one that was loaded last. */
export async function servePages() {
  const pages = new Map();
  const waiting = new Map();
  let scripts;
  let count = 0;
  const server = createServer(async (request, response) => {
    if (request.url === "/scripts") {
      scripts = response.writeHead(200, { "content-type": "text/event-stream" });
      response.flushHeaders();
    } else if (request.url === "/replies") {
      const reply = JSON.parse(await text(request));
      waiting.get(reply.id)(reply);
      response.end();
    } else {
      const html = pages.get(request.url.split("?")[0]);
      response.writeHead(html === undefined ? 404 : 200, { "content-type": "text/html; charset=utf-8" });
      response.end(html === undefined ? "" : `<!doctype html><html lang="en"><script>${pageScript}</script>${html}`);
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const evaluate = (script: string) =>
    new Promise((resolve, reject) => {
      waiting.set(++count, ({ value, error }) => (error ? reject(new Error(error)) : resolve(value)));
      scripts.write(`data: ${JSON.stringify({ id: count, script })}\n\n`);
    });

  return {
    evaluate,
    /** Gives the address of a new page. */
    add(html: string) {
      const path = `/page-${++count}`;
      pages.set(path, html);
      return `http://127.0.0.1:${server.address().port}${path}`;
    },
    /** Resolves once the page that `navigate` leads to is painted. */
    async loaded(navigate) {
      const previous = scripts;
      await navigate();
      await until("the page", () => scripts !== previous);
      await evaluate("new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)))");
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Flags that keep Chromium off the network and out of the user's keyring. */
export const chromiumFlags = [
  ...["--no-first-run", "--no-default-browser-check", "--disable-gpu", "--disable-quic", "--disable-sync"],
  ...["--disable-background-networking", "--disable-component-update", "--password-store=basic", "--test-type"],
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** Opens a page in a real Chromium window. */
export async function openPage(processes: Processes, html: string, { accessibility = true, flags = [] } = {}) {
  const site = await servePages();
  let browser;
  await site.loaded(() => {
    browser = processes.spawn(
      "chromium",
      [
        ...chromiumFlags,
        ...(accessibility ? ["--force-renderer-accessibility"] : []),
        `--user-data-dir=${join(processes.env.HOME, `chromium-${Date.now()}`)}`,
        ...["--window-position=40,40", "--window-size=1000,760"],
        ...flags,
        site.add(html),
      ],
      { env: accessibility ? { ACCESSIBILITY_ENABLED: "1" } : {} },
    );
  });
  return {
    site,
    browser,
    evaluate: site.evaluate,
    /** The id, else the text, of each element that was clicked. */
    clicks: () => site.evaluate("clicks"),
    /** Replaces the page, which is much quicker than opening another window. */
    show: (next: string) =>
      site.loaded(() => site.evaluate(`void setTimeout(() => location.assign("${site.add(next)}"))`)),
    async close() {
      await end(browser);
      site.close();
    },
  };
}
