import { setTimeout as sleep } from "node:timers/promises";
import { startDesk } from "../tests/desk/desk.ts";
import { keycodes } from "../tests/desk/person.ts";
import { until } from "../tests/desk/processes.ts";
import { runSayso, startSayso } from "../tests/desk/sayso.ts";
import { speakers } from "../tests/voice/speakers.ts";
import { median, ms, percentile, printTable, timed } from "./report.ts";
import { resourcesOf, timesToLastInput, withSession } from "./session.ts";

const note = "Computer, open Mousepad and type milk, bread and coffee.";
const shortCommands = ["press Enter", "scroll down", "select all", "go to the end of the line", "press the left arrow"];
const spread = (name, values) => [name, ms(median(values)), ms(percentile(values, 0.95)), values.length];
const header = ["measure", "median", "95th percentile", "runs"];

/** Keeps the times at which a device of the room had sound. */
async function soundTimes(desk, device) {
  const times = [];
  await desk.room.record(
    device,
    (samples) => samples.some((sample) => Math.abs(sample) > 0.01) && times.push(Date.now()),
  );
  return times;
}

/** Speaks, and gives the times of all that follows, counted from the last sound in the room. */
async function timeSpoken({ sayso, tap }, sounds, words, speaker) {
  const inputsBefore = tap.inputTimes.length;
  const eventsBefore = sayso.events.length;
  await sayso.hear(words, { speaker });
  const wasHeard = () => sayso.events.slice(eventsBefore).some(({ type }) => type === "heard");
  if (!(await until("the request", wasHeard, 4000).catch(() => false))) {
    return console.error(`Left out: “${words}” by ${speaker} was not heard.`);
  }
  const heard = await sayso.next("heard");
  const ended = await sayso.next("ended");
  const answeredAt = await until("the answer", () => sounds.speaker.find((at) => at >= ended.at));
  const lastSoundAt = sounds.room.at(-1);
  const times = { heard: heard.at, input: tap.inputTimes[inputsBefore], ended: ended.at, answer: answeredAt };
  if (ended.outcome === "done")
    return Object.fromEntries(Object.entries(times).map(([stage, at]) => [stage, at - lastSoundAt]));
  console.error(`Left out: “${words}” by ${speaker} was heard as “${heard.text}”.`);
}

async function spokenRows(session) {
  const sounds = { room: await soundTimes(session.desk, "room"), speaker: await soundTimes(session.desk, "speaker") };
  async function timeAll(requests) {
    const runs = [];
    for (const speaker of speakers)
      for (const words of requests) runs.push(await timeSpoken(session, sounds, words, speaker));
    return (stage) => runs.flatMap((run) => run?.[stage] ?? []);
  }
  const notes = await timeAll([note, note]);
  const short = await timeAll(shortCommands.map((command) => `Computer, ${command}.`));

  const answers = [];
  for (const request of [
    "what window is this",
    "what can I click",
    "what can I say",
    "list my routines",
    "read this",
  ]) {
    await session.sayso.stop();
    await session.desk.room.untilQuiet();
    const { at } = await session.sayso.do(request);
    answers.push((await until("the answer", () => sounds.speaker.find((time) => time >= at))) - at);
  }
  await session.sayso.stop();
  return [
    spread("the note: last sound → understood", notes("heard")),
    spread("the note: last sound → first key", notes("input")),
    spread("the note: last sound → typed and read back", notes("ended")),
    spread("the note: last sound → first sound of the result", notes("answer")),
    spread("a short command: last sound → first input", short("input")),
    spread("text of a new answer → its first sound", answers),
  ];
}

/** Ten times from giving a request to its first input. `prepare` is not timed. */
async function timesToFirstInput({ tap }, give, prepare = async () => {}) {
  const times = [];
  for (let run = 0; run < 10; run++) {
    await prepare();
    const [count, start] = [tap.inputTimes.length, Date.now()];
    await give();
    times.push((await until("the input", () => tap.inputTimes[count])) - start);
  }
  return times;
}

async function typedRows(session) {
  const { desk, sayso } = session;
  const overSocket = await timesToFirstInput(session, () => sayso.request("press end"));
  const byCommand = await timesToFirstInput(session, () => runSayso(desk, ["do", "press end"]));
  return [spread("a typed request → first input", overSocket), spread("the same through `sayso do`", byCommand)];
}

/** Sayso's window has the focus, so this includes handing that back to the editor. */
async function windowRow(session) {
  const { desk, sayso, witness, tap, pages } = session;
  await runSayso(desk, []);
  await (await pages.surface("panel")).click("Type");
  const window = await pages.window();
  async function write() {
    await witness.focus(/electron/);
    await window.click("Request");
    await desk.run("xdotool", ["key", "ctrl+a", "type", "press end"]);
    return window.withControl("Request", `control.value === "press end"`);
  }
  async function writeRequest() {
    await sayso.stop();
    await until("the request", write);
    await tap.counts(); // By then the tap has seen those keys.
  }
  async function pressEnter() {
    await desk.keyboard.tap(keycodes.enter);
    await sayso.next("ended");
  }
  return spread(
    "Enter in the conversation window → first input",
    await timesToFirstInput(session, pressEnter, writeRequest),
  );
}

async function stoppingRows(session) {
  const moveMouse = (run) => session.desk.mouse.move({ x: 700 + (run % 2) * 100, y: 300 });
  return [
    spread("Stop → last input", await timesToLastInput(session, 10, session.sayso.stop)),
    spread("a mouse move → last input", await timesToLastInput(session, 10, moveMouse)),
  ];
}

async function benchStarting() {
  const desk = await startDesk();
  try {
    const times = [];
    let sayso;
    for (let run = 0; run < 5; run++) {
      await sayso?.close();
      times.push(await timed(async () => (sayso = await startSayso(desk))));
    }
    await sleep(10_000);
    return { times, ...(await resourcesOf(desk, sayso.child.pid)) };
  } finally {
    await desk.close();
  }
}

/** The waits that a person notices, through each way in. Sound and input are timed outside Sayso's processes. */
export async function benchLatency() {
  const { times, engineMb, overlayMb } = await benchStarting();
  await withSession(async (session) => {
    const rows = [
      ...(await spokenRows(session)),
      ...(await typedRows(session)),
      ...(await stoppingRows(session)),
      await windowRow(session),
    ];
    printTable("Waiting", header, [...rows, spread("launch → `ready`", times)]);
  });
  printTable(
    "Memory at rest",
    ["engine", "overlay", "together"],
    [[engineMb, overlayMb, engineMb + overlayMb].map((size) => `${size} MB`)],
  );
}
