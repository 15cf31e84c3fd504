import { test } from "vitest";
import { startDesk } from "../desk/desk.ts";
import { until } from "../desk/processes.ts";
import { startSayso } from "../desk/sayso.ts";
import { openWitness } from "../desk/witness.ts";

/** A fixture that is made once for a file, when a test first asks for it. */
const shared = (make) => [make, { scope: "file" }];

/** A test on a private desktop with the real app. Each test starts a new conversation. */
export const story = test.extend({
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
    await use({ text: () => witness.documentText() });
    child.kill("SIGKILL");
    await until("the editor to close", async () => !(await witness.windowOf(/mousepad/)));
  },
});

export const autonomously = { action: "autonomous" };
