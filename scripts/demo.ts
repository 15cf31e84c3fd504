import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startDesk } from "../tests/desk/desk.ts";
import { prepare } from "../tests/desk/prepare.ts";
import { startSayso } from "../tests/desk/sayso.ts";
import { openWitness } from "../tests/desk/witness.ts";
import { wavOf } from "../tests/voice/speakers.ts";

const command = "Computer, open Mousepad and type milk, bread and coffee.";

const lines = {
  wake: () => "woke",
  heard: ({ text }) => `heard     ${text}`,
  question: ({ kind, text }) =>
    `card      [${kind}] ${text
      .split("\n")
      .slice(0, kind === "action" ? 2 : 1)
      .join("  ")}`,
  answered: ({ answer }) => `clicked   ${answer}`,
  step: ({ text }) => `did       ${text}`,
  ended: ({ outcome }) => `ended     ${outcome}`,
  speaking: ({ text }) => `said      ${text}`,
  problem: ({ text }) => `problem   ${text}`,
};

async function demonstrate(desk) {
  const folder = await mkdtemp(join(tmpdir(), "sayso-demo-"));
  let start = Date.now();
  const onEvent = (event) =>
    lines[event.type] &&
    console.log(`${((event.at - start) / 1000).toFixed(2).padStart(7)} s  ${lines[event.type](event)}`);
  const sayso = await startSayso(desk, { onEvent });

  console.log(`A synthetic voice says: "${command}"\n`);
  start = Date.now();
  await sayso.hear(command);
  const card = await sayso.allowUntil("action");
  if (card.type === "ended") throw new Error(card.summary);
  await sayso.armed(card);
  await desk.screenshot(join(folder, "card.png"));
  await sayso.answer(card);
  const speaker = await desk.room.record();
  const { outcome, summary } = await sayso.next("ended");
  await sayso.next("speaking");
  await desk.screenshot(join(folder, "screen.png"));
  await sleep(1500);
  await writeFile(join(folder, "answer.wav"), wavOf(await speaker.stop()));
  if (outcome !== "done") throw new Error(summary);

  const witness = await openWitness(desk);
  console.log(`
The editor holds: ${await witness.documentText()}
Two pictures and the spoken answer are in ${folder}

Try next:
  node dist/sayso.js explain "open the editor and press control S"
  npm start      on a desktop with a microphone
  npm run bench  for the time that each stage takes`);
  await witness.close();
}

try {
  await prepare();
  const desk = await startDesk({ width: 1280, height: 720 });
  await demonstrate(desk).finally(desk.close);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
