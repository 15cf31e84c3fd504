import { expect, test } from "vitest";
import { lettersOf } from "../../src/voice/hearing/spelling.ts";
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
 * never the same twice, and a few words in a hundred are misheard; how many is a matter for the benchmarks. Such a test
 * starts again if `expectHeard` finds that, and for no other fault.
 */
export const byEar = { retry: { count: 2, condition: /^Misheard/ } };

/** The next request must be in these very words, but for the wake phrase and punctuation. */
export async function expectHeard(sayso, words: string) {
  const { text } = await sayso.next("heard").catch((cause) => ({ text: cause.message }));
  const lettersIn = (said) => lettersOf(said.replace(/^Computer,|\bcomma\b/gi, ""));
  if (lettersIn(text) !== lettersIn(words)) throw new Error(`Misheard “${words}”: ${text}`);
}

export const autonomously = { action: "autonomous" };

export async function doAll(sayso, requests, answers = {}) {
  for (const request of requests) {
    const { outcome, summary } = await sayso.do(request, answers);
    expect(outcome, `${request}: ${summary}`).toBe("done");
  }
}
