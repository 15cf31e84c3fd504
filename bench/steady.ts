import { until } from "../tests/desk/processes.ts";
import { never } from "../tests/desk/witness.ts";
import { call } from "../tests/model/server.ts";
import { median, ms, printTable, timed } from "./report.ts";
import { resourcesOf, timesToLastInput, withSession } from "./session.ts";

// biome-ignore format: a list
const mixed = [
  "type a few apples", "replace few with many", "press left twice", "read this", "scroll down",
  "show numbers", "could you tell me about this?", "choose Edit, Select All", "press backspace", "what window is this",
];

async function mustDo(sayso, request) {
  const { outcome, summary } = await sayso.request(request);
  if (outcome !== "done" && outcome !== "replied") throw new Error(`${request.slice(0, 40)}: ${summary}`);
}

/** Whether memory, handles and latency stay flat over a thousand requests, one in ten for a model that looks. */
export const benchManyRequests = () =>
  withSession(async ({ desk, sayso, model }) => {
    const rows = [];
    for (let done = 200; done <= 1000; done += 200) {
      const rounds = [];
      for (let round = 0; round < 20; round++) {
        model.script(call("look"), "It is an editor.");
        rounds.push(
          await timed(async () => {
            for (const request of mixed) await mustDo(sayso, request);
          }),
        );
      }
      const { engineMb, overlayMb, handles } = await resourcesOf(desk, sayso.child.pid);
      rows.push([done, ms(median(rounds) / mixed.length), `${engineMb} MB`, `${overlayMb} MB`, handles]);
    }
    printTable("A thousand mixed requests", ["after", "a request", "engine", "overlay", "handles"], rows);
  });

const links = (count) => Array.from({ length: count }, (_, at) => `<a href="#${at}">Entry ${at}</a>`).join("<br>");

/** What the editor itself needs for a text: its keys are sent all at once, with no check. */
async function timeBareKeys({ witness }, text: string) {
  const { sight, input } = witness.desktop;
  const [window, { ref }] = [await witness.front(), await witness.focused()];
  return timed(async () => {
    await input.type(text, never);
    await until("the text", async () => (await sight.caretIn(window, ref, never)) === text.length, 120_000);
  });
}

async function sizeRows(session, times) {
  const { desk, sayso, witness } = session;
  const rows = {};
  const time = async (name, request) => {
    const runs = [];
    for (let run = 0; run < 3; run++) runs.push(await timed(() => mustDo(sayso, request)));
    rows[name] = ms(median(runs));
  };
  for (let count = 0; count < 5 * times; count++) desk.spawn("xterm", ["-geometry", `20x4+1300+${count * 10}`]);
  await until(
    "the windows",
    async () => (await witness.windows()).filter(({ app }) => app.id.endsWith("xterm")).length === 5 * times,
  );
  await witness.focus(/mousepad/);
  const text = "abcd efgh.".repeat(100 * times);
  rows["typing 1,000 or 10,000 characters"] = ms(await timed(() => mustDo(sayso, `type ${text}`)));
  await mustDo(sayso, "select all and press backspace");
  rows["the same keys with no checks, until the editor shows them"] = ms(await timeBareKeys(session, text));
  await mustDo(sayso, "select all and press backspace");
  rows["Stop → last input, the slowest of 5"] = ms(Math.max(...(await timesToLastInput(session, 5, sayso.stop))));

  const page = await desk.openPage(links(2000 * times));
  await witness.focus(/chromium/);
  await witness.control("Entry 3");
  await sayso.do("hover over Entry 1");
  await time("a click by name among 2,000 or 20,000 links", "click Entry 3");
  await time("numbers on that page", "show numbers");
  await page.close();
  return rows;
}

/** The same jobs at the usual size, and at ten times that. */
export async function benchSizes() {
  const columns = [];
  await withSession(async (session) => columns.push(await sizeRows(session, 1)), { width: 1920, height: 1080 });
  await withSession(async (session) => columns.push(await sizeRows(session, 10)), { width: 3840, height: 2160 });
  const rows = Object.keys(columns[0]).map((name) => [name, ...columns.map((column) => column[name])]);
  printTable("Ten times the size", ["measure", "5 windows, 1080p", "50 windows, 4K"], rows);
}
