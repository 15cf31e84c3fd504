import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { confineBrowsers } from "../../eval/browsers.ts";
import { servePages } from "../desk/browser.ts";
import { autonomously, doAll, freshStory } from "./story.ts";

// What each browser does in a way of its own.

const filler = (word) => Array.from({ length: 30 }, (_, at) => `${word} ${at}`);
const countries = ["Peru", "Guinea-Bissau", "Fiji", "Guinea", ...filler("Isle"), ...filler("Cape"), "Åland", "Zambia"];
const html = `<label>Country <select onchange="chosen.push(value)">${countries.map((name) => `<option>${name}`).join("")}</select></label>
  <p><button id="upper">Edit</button><p><button id="lower">Edit</button><script>window.chosen = []</script>
  <div id="mail" contenteditable role="textbox" aria-label="Mail"><div>Hi Bo,</div><div><br></div><div>See <a href="/x">this page</a> and <b>reply</b> soon.</div><div>Bye now</div></div>`;

async function openInFirefox(desk) {
  const site = await servePages();
  onTestFinished(site.close);
  const address = site.add(html);
  const [command, ...args] = (await confineBrowsers(desk.env.HOME, new URL(address).origin)).Firefox;
  // The site is the proxy for all else, but serves its own pages only when asked directly.
  await appendFile(join(args.at(-1), "user.js"), 'user_pref("network.proxy.allow_hijacking_localhost", false);');
  await site.loaded(() => desk.spawn(command, [...args, address], { env: { GNOME_ACCESSIBILITY: "1" } }));
  return site;
}

freshStory.for(["chromium", "firefox"])(
  "a long drop-down and rich text in %s",
  async (browser, { desk, sayso, witness }) => {
    const page = await (browser === "firefox" ? openInFirefox(desk) : desk.openPage(html));
    await witness.focus(new RegExp(browser));
    await witness.control("Country");

    const wanted = ["Guinea", "Zambia", "Isle 1", "Åland"];
    for (const name of wanted) {
      const { outcome, cards } = await sayso.do(`select ${name} in Country`);
      expect([name, outcome, cards.filter(({ kind }) => kind === "action").length]).toEqual([name, "done", 1]);
    }
    const open = "open the Country drop-down";
    await doAll(sayso, [open, "Cape 28", open, "click Fiji", open, "press end"], autonomously);
    await expect.poll(async () => (await witness.focused())?.name).toBe("Zambia");
    expect((await sayso.do("show numbers")).outcome).toBe(browser === "firefox" ? "done" : "failed");
    await doAll(sayso, ["Peru", open, "click the second Edit"]);
    expect(await page.evaluate("[chosen, clicks.at(-1)]")).toEqual([[...wanted, "Cape 28", "Fiji", "Peru"], "lower"]);

    await doAll(sayso, ["go to the Mail field", "type !", "go before See", "type Do ", "select from Bo to page"]);
    expect(await page.evaluate("String(getSelection())")).toMatch(/^Bo,\n+Do\sSee this page$/);
    await doAll(sayso, ["delete from reply to Bye"]);
    expect(await page.evaluate("mail.innerText")).toMatch(/page and\s+now!$/);
    await doAll(sayso, ["delete everything"]);
    expect(await page.evaluate("mail.innerText.trim()")).toBe("");
  },
);
