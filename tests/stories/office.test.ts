import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import { until } from "../desk/processes.ts";
import { autonomously, doAll, story } from "./story.ts";

const noTips = `<oor:items xmlns:oor="http://openoffice.org/2001/registry">
  <item oor:path="/org.openoffice.Office.Common/Misc"><prop oor:name="ShowTipOfTheDay"><value>false</value></prop></item>
</oor:items>`;

const office = story.extend({
  /** An empty document in Writer, in front. */
  async writer({ desk, sayso, witness }, use) {
    if (!(await witness.windowOf(/soffice/))) {
      const profile = join(desk.env.XDG_CONFIG_HOME ?? join(desk.env.HOME, ".config"), "libreoffice/4/user");
      await mkdir(profile, { recursive: true });
      await writeFile(join(profile, "registrymodifications.xcu"), noTips);
    }
    await doAll(sayso, ["open Writer"]);
    await until("the document", async () => (await witness.focused())?.multiline);
    await doAll(sayso, ["select all", "press backspace"], autonomously);
    await use({ text: () => witness.documentText(/soffice/) });
  },
});

office("dictation and its corrections go on across Writer's paragraphs", async ({ sayso, writer }) => {
  await doAll(sayso, [
    "start dictation",
    "Dear Ada comma new line",
    "the cat is well full stop new paragraph it likes the garden",
    "replace cat with dog",
    "select from is to likes",
    "go after garden",
    "and the park",
    "stop dictation",
  ]);
  expect(await writer.text()).toBe("Dear Ada,\nThe dog is well.\n\nIt likes the garden and the park");
  await doAll(sayso, ["select from Ada to dog", "delete that"]);
  expect(await writer.text()).toBe("Dear  is well.\n\nIt likes the garden and the park");
});

office("a dictated sentence about adding something is written down", async ({ sayso, writer }) => {
  await doAll(sayso, ["start dictation", "for one serving comma", "add salt before serving", "stop dictation"]);
  expect(await writer.text()).toBe("For one serving, add salt before serving");
});

office("text that Writer gives capitals and curly quotes counts as typed", async ({ sayso, writer }) => {
  await doAll(sayso, [`type hello, it's "me" again`]);
  expect(await writer.text()).toBe("Hello, it’s “me” again");
  await doAll(sayso, ["delete that"]);
  expect(await writer.text()).toBe("");
});

office("undo after bold takes back the bold, not the correction before it", async ({ sayso, writer }) => {
  await doAll(sayso, ["type A cat sat", "replace cat with dog", "bold the last word", "undo"]);
  expect(await writer.text()).toBe("A dog sat");
});

office("what is out of view in a long document is never written over", async ({ sayso, writer }) => {
  await doAll(sayso, ["type Top", `type ${"\n".repeat(50)}`, "type One\nTwo cats", "replace cats with dogs"]);
  expect(await writer.text()).toMatch(/^\n+One\nTwo dogs$/);
  for (const request of ["go to line two", "delete to the start of the document", "select all and uppercase that"])
    expect((await sayso.do(request)).summary, request).toContain("only the part of this document that is in view");
  await doAll(sayso, ["go to the start of the document"]);
  await expect.poll(writer.text).toMatch(/^Top\n/);
});

office("the apps of one suite are opened, switched to and quit each by itself", async ({ sayso, witness, writer }) => {
  const title = async () => (await witness.front()).title;
  await doAll(sayso, ["type Keep me", "open LibreOffice Calc"]);
  expect(await title()).toMatch(/Calc$/);
  await doAll(sayso, ["switch to Writer"]);
  expect(await title()).toMatch(/Writer$/);
  await doAll(sayso, ["quit LibreOffice Calc"]);
  expect((await witness.windows()).filter(({ title }) => title.endsWith("Calc"))).toEqual([]);
  expect(await writer.text()).toBe("Keep me");
  expect((await sayso.do("what apps are open")).summary).toBe("Open now: LibreOffice.");
});
