import { startDesk } from "../../tests/desk/desk.ts";
import { openWitness } from "../../tests/desk/witness.ts";
import { median, ms, printTable } from "../report.ts";
import { contenders } from "./looking/contenders.ts";
import { scenes } from "./looking/scenes.ts";
import { outcomeOf, rowOf, timesAsLong, warmRuns } from "./outcome.ts";

const runs = 5;

async function measure({ desk, witness }, scene, start) {
  const window = await witness.front();
  const contender = await start(desk);
  try {
    const results = await warmRuns(runs, async () => {
      const [looking, clicking] = await contender.lookAndClick(window, scene.control);
      const clickedAt = await scene.takeClick(clicking.askedAt);
      const [look, click] = [looking.returnedAt - looking.askedAt, clickedAt - clicking.askedAt];
      return { look, click, both: look + click, after: Math.max(0, clicking.returnedAt - clickedAt) };
    });
    return Object.fromEntries(Object.keys(results[0]).map((span) => [span, median(results.map((run) => run[span]))]));
  } finally {
    await contender.close();
  }
}

/**
 * Each contender runs alone, in a process of its own, and is called as a model would call it: with a pause before
 * each call, so that no look is served from the one before.
 *
 * - look: from the call until the caller holds the encoded picture and the list of controls. For Sayso the caller
 *   is the model's server, and the look also lights the glow and puts up the panel.
 * - click: from the call until the app answers the click, which the page's own clock or the window's title shows. For Sayso
 *   this holds finding the target, the guard, moving the overlay out of the way and the recheck, but no card.
 * - afterwards: from then until the call returns, which is not counted. Sayso waits for the screen to settle, and tells
 *   the model what changed.
 */
export async function benchLookAndClick() {
  const desk = await startDesk();
  const rows = [];
  try {
    const stage = { desk, witness: await openWitness(desk) };
    for (const [place, open] of Object.entries(scenes)) {
      const scene = await open(stage);
      const outcomes = [];
      for (const [name, start] of Object.entries(contenders))
        outcomes.push(await outcomeOf(name, () => measure(stage, scene, start)));
      await scene.close();
      const cellsOf = ({ look, click, both, after }) => [
        ...[look, click, both].map(ms),
        timesAsLong(both, outcomes[0].figures?.both),
        ms(after),
      ];
      rows.push(...outcomes.map((outcome) => [place, ...rowOf(outcome, cellsOf)]));
    }
    await stage.witness.close();
  } finally {
    await desk.close();
  }
  const header = ["window", "who", "look", "click", "look and click", "of Sayso's time", "afterwards"];
  printTable(`One look and one click (medians of ${runs})`, header, rows);
}
