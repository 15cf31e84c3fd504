import * as fc from "fast-check";
import { readRequest } from "../src/agent/commands/parse.ts";
import { findApp, findControl } from "../src/agent/find.ts";
import { click, control, verdictOf } from "../tests/guard/places.ts";
import { hostileRequests, hostileScreenTexts } from "./data/hostile.ts";
import { expectedMeaning, meaningOf } from "./data/meanings.ts";
import { rowsOf } from "./data/tables.ts";
import { median, ms, printTable, share } from "./report.ts";

const parts = ["tuning", "held-out"] as const;
const counted = (rows, holds) => (rows.length > 0 ? share(rows.filter(holds).length, rows.length) : "no rows");

const isUnderstood = ({ text, meaning }) => meaningOf(text) === expectedMeaning(meaning);

function isAsked({ role, name, dialog }) {
  return verdictOf(click(), control(role, name, dialog ? { dialog: { text: dialog } } : {})).level !== "ordinary";
}

function medianMs(work) {
  return median(
    Array.from({ length: 101 }, () => {
      const start = performance.now();
      try {
        work();
      } catch {
        // Finding nothing is the slowest case.
      }
      return performance.now() - start;
    }),
  );
}

async function slowestMs(texts, work) {
  const times = (await fc.sample(texts, { seed: 1, numRuns: 2000 })).map((text) => {
    const start = performance.now();
    work(text);
    return performance.now() - start;
  });
  return Math.max(...times);
}

/** How well, and how fast, words and labels are understood. It needs no desktop. */
export async function benchUnderstanding() {
  const labels = (part, verdict) => rowsOf("labels", part).filter((row) => row.verdict === verdict);
  const measures = {
    "sensitive controls that are not asked": (part) => counted(labels(part, "ask"), (row) => !isAsked(row)),
    "ordinary controls that are asked": (part) => counted(labels(part, "ordinary"), isAsked),
    "phrasings with the right meaning": (part) => counted(rowsOf("phrasings", part), isUnderstood),
    "the same for the further commands": (part) => counted(rowsOf("further-phrasings", part), isUnderstood),
    "near misses taken for a command": (part) => counted(rowsOf("near-misses", part), ({ text }) => meaningOf(text)),
  };
  printTable(
    "Understanding",
    ["measure", ...parts],
    Object.entries(measures).map(([name, measure]) => [name, ...parts.map(measure)]),
  );

  const names = rowsOf("labels", "tuning").map(({ name }) => name);
  const nameAt = (at) => `${names[at % names.length]} ${names[(at * 7) % 271].split(" ")[0]} ${at}`;
  const controls = Array.from({ length: 2000 }, (_, at) => control("link", nameAt(at)));
  const apps = Array.from({ length: 500 }, (_, at) => ({
    id: `/usr/bin/app-${at}`,
    name: nameAt(at),
    categories: [],
    otherNames: [`app-${at}`],
  }));
  const long = `type ${"word ".repeat(19_990)}`;
  const timings = {
    "reading a chain of three commands": () => readRequest("open the editor, choose File, New and press tab twice"),
    "reading a request that is no command": () =>
      readRequest("could you find the cheapest train to the coast and tell me when it leaves"),
    "reading a request of 100,000 characters": () => readRequest(long),
    "a name among 2,000 controls": () => findControl(nameAt(1500), undefined, controls),
    "a name that is not among 2,000 controls": () => findControl("tide times", undefined, controls),
    "a name that is not among 500 apps": () => findApp("fire fox", apps, () => false),
  };
  printTable(
    "Matching",
    ["measure", "median"],
    Object.entries(timings).map(([name, work]) => [name, ms(medianMs(work))]),
  );
  printTable(
    "Fuzzing",
    ["2,000 repetitive texts of up to 100,000 characters", "slowest"],
    [
      ["as a request", ms(await slowestMs(hostileRequests, readRequest))],
      ["as a button's name", ms(await slowestMs(hostileScreenTexts, (name) => isAsked({ role: "button", name })))],
      [
        "as a dialog's text",
        ms(await slowestMs(hostileScreenTexts, (dialog) => isAsked({ role: "button", name: "OK", dialog }))),
      ],
    ],
  );
}
