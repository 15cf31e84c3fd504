import { readdir } from "node:fs/promises";
import { until } from "../tests/desk/processes.ts";
import { median, ms, printTable, timed } from "./report.ts";
import { memoryOf, withSession } from "./session.ts";

// biome-ignore format: a list
const mixed = [
  "type a few apples", "replace few with many", "press left twice", "read this", "scroll down",
  "show numbers", "hide numbers", "choose Edit, Select All", "press backspace", "what window is this",
];

async function mustDo(sayso, request) {
  const { outcome, summary } = await sayso.request(request);
  if (outcome !== "done" && outcome !== "replied") throw new Error(`${request.slice(0, 40)}: ${summary}`);
}

/** Whether memory, handles and latency stay flat over a thousand requests. */
export const benchManyRequests = () =>
  withSession(async ({ desk, sayso }) => {
    const rows = [];
    for (let done = 200; done <= 1000; done += 200) {
      const rounds = [];
      for (let round = 0; round < 20; round++) {
        rounds.push(
          await timed(async () => {
            for (const request of mixed) await mustDo(sayso, request);
          }),
        );
      }
      const { engineMb, overlayMb } = await memoryOf(desk, sayso.child.pid);
      const handles = (await readdir(`/proc/${sayso.child.pid}/fd`)).length;
      rows.push([done, ms(median(rounds) / mixed.length), `${engineMb} MB`, `${overlayMb} MB`, handles]);
    }
    printTable("A thousand mixed requests", ["after", "a request", "engine", "overlay", "handles"], rows);
  });

const links = (count) => Array.from({ length: count }, (_, at) => `<a href="#${at}">Entry ${at}</a>`).join("<br>");

async function sizeRows({ desk, sayso, witness }, times) {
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
  await time("typing 1,000 or 10,000 characters", `select all and type ${"abcd efgh ".repeat(100 * times)}`);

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
  printTable("Ten times the size", ["request → result", "5 windows, 1080p", "50 windows, 4K"], rows);
}
