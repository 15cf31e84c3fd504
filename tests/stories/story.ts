import { test } from "vitest";
import { startDesk } from "../desk/desk.ts";
import { until } from "../desk/processes.ts";
import { startSayso } from "../desk/sayso.ts";
import { openWitness } from "../desk/witness.ts";

/** `shared` marks the fixtures that are costly to make. */
const fixtures = (shared) => ({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
  desk: shared(async ({}, use) => {
    const desk = await startDesk();
    await use(desk);
    await desk.close();
  }),
  witness: shared(async ({ desk }, use) => {
    const witness = await openWitness(desk);
    await use(witness);
    await witness.close();
  }),
  engine: shared(async ({ desk }, use) => use(await startSayso(desk))),
  browser: shared(async ({ desk }, use) => use(await desk.openPage("<title>Start</title>"))),

  async sayso({ engine }, use) {
    await engine.do("new conversation");
    await use(engine);
    await engine.stop();
  },

  /** Shows a page in the browser, in front, and waits until accessibility knows it. */
  async openPage({ browser, witness }, use) {
    await use(async (html) => {
      await witness.focus(/chromium/);
      await browser.show(`<body style="margin: 40px; font: 18px sans-serif">${html}`);
      const address = await browser.evaluate("location.href");
      await until("the page's accessibility", async () => (await witness.focused())?.pageUrl === address);
      return browser;
    });
  },

  /** A new, empty Mousepad in front. */
  async editor({ witness }, use) {
    const child = await witness.open("mousepad", ["--disable-server"]);
    await until("the editor's document", async () => (await witness.focused())?.multiline);
    await use({ pid: child.pid, text: () => witness.documentText() });
    child.kill("SIGKILL");
    await until("the editor to close", async () => !(await witness.windowOf(/mousepad/)));
  },
});

/** A test on a private desktop with the real app, both shared by its file. Each test starts a new conversation. */
export const story = test.extend(fixtures((make) => [make, { scope: "file" }]));

/** The same, on a desktop of its own. */
export const freshStory = test.extend(fixtures((make) => make));

/**
 * For tests that need the recogniser to get every word right. Sound that crosses the room and the echo canceller is
 * never the same twice, and a few words in a hundred are misheard; how many is a matter for the benchmarks.
 */
export const byEar = { retry: 2, timeout: 240_000 };

export const autonomously = { action: "autonomous" };
