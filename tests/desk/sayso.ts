import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { sendCommand } from "../../src/link/commands.ts";
import { speak } from "../voice/speakers.ts";
import { end, hasEnded, until } from "./processes.ts";

export const saysoFile = fileURLToPath(new URL("../../dist/sayso.js", import.meta.url));

/** Runs the `sayso` command on a desk, to its end. */
export async function runSayso(desk, args: string[], env = {}) {
  const child = desk.spawn(process.execPath, [saysoFile, ...args], { stdio: ["ignore", "pipe", "pipe"], env });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { code, stdout: stdout.trim(), stderr: stderr.trim() };
}

/** A server of the test's own that has no model. */
async function addressWithNoModel() {
  const server = createServer((_, response) => response.writeHead(404, { connection: "close" }).end()).unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}/v1`;
}

const yes = { allow: "allow", app: "conversation", action: "approve", paused: "continue" };
const armingMs = 550;

/** Starts the real app on a desk, and plays the person who uses it. It knows only what `sayso --json` prints. */
export async function startSayso(desk, { settings = {}, env = {}, file = saysoFile, onEvent = (_event) => {} } = {}) {
  const home = env.SAYSO_HOME ?? desk.env.SAYSO_HOME;
  await mkdir(home, { recursive: true });
  // Left unset, Sayso would look for model servers on this machine, which are not a test's to talk to.
  const model = { baseUrl: await addressWithNoModel() };
  await writeFile(join(home, "settings.json"), JSON.stringify({ control: { enabled: true }, model, ...settings }));
  const child = desk.spawn(process.execPath, [file, "--json"], { stdio: ["ignore", "pipe", "pipe"], env });
  const events = [];
  let errors = "";
  let cursor = 0;
  child.stderr.on("data", (chunk) => {
    errors += chunk;
  });
  createInterface(child.stdout).on("line", (line) => {
    events.push(JSON.parse(line));
    onEvent(events.at(-1));
  });

  /** Waits, and tells the story so far if it has to give up. */
  const waitFor = (what, probe) =>
    until(what, () => {
      const found = probe();
      if (!found && hasEnded(child)) throw new Error("Sayso ended.");
      return found;
    }).catch((cause) => {
      const lately = events.slice(-12).map((event) => JSON.stringify(event));
      throw new Error([cause.message, errors, ...lately].join("\n"));
    });

  /** The next event of one of these types that has not been taken yet. */
  async function next(...types: string[]) {
    cursor = await waitFor(
      types.join(" or "),
      () => events.findIndex(({ type }, at) => at >= cursor && types.includes(type)) + 1,
    );
    return events[cursor - 1];
  }

  const buttonOf = (card, id) => card.buttons.find((button) => button.id === id);
  const armed = (card) => sleep(Math.max(0, card.at + armingMs - Date.now()));

  /** Clicks a card's button with the person's mouse. */
  async function answer(card, id = yes[card.kind]) {
    await armed(card);
    await desk.mouse.click(buttonOf(card, id));
    await waitFor(`the answer to "${card.text}"`, () =>
      events.some((event) => event.type === "answered" && event.id === card.id),
    );
  }

  /** Says yes to each card until one of this kind, or the end, comes. Gives that event. */
  async function allowUntil(kind?: string, answers = {}) {
    for (;;) {
      const event = await next("question", "ended");
      if (event.type === "ended" || event.kind === kind) return event;
      // A sensitive card has no button for autonomous mode.
      await answer(event, buttonOf(event, answers[event.kind])?.id);
    }
  }

  /** Resolves once Sayso has spoken its last card or result. A plain "Done." may be left unsaid, and else comes at once. */
  async function untilSaid() {
    const last = events.findLastIndex(({ type }) => type === "ended" || type === "question");
    const isDue = last >= 0 && !["Done.", "Stopped."].includes(events[last].summary);
    const hasStarted = () => events.slice(last).some(({ type }) => ["speaking", "answered", "heard"].includes(type));
    if (isDue) await waitFor("Sayso to speak", hasStarted);
    await desk.room.untilQuiet();
  }

  function skipPast() {
    cursor = events.length;
  }

  /** Gives a request as `sayso do` does. The reply is left to be awaited or not. */
  function request(words: string) {
    skipPast();
    const reply = sendCommand(home, { type: "do", text: words });
    reply.catch(() => {});
    return reply;
  }

  /** Says yes to all, and gives the ending with the cards that it took. */
  async function finish(answers = {}) {
    const from = cursor;
    const ending = await allowUntil(undefined, answers);
    return { ...ending, cards: events.slice(from, cursor).filter(({ type }) => type === "question") };
  }

  await next("ready");
  return {
    child,
    events,
    errors: () => errors,
    next,
    armed,
    buttonOf,
    answer,
    allowUntil,
    request,
    finish,
    do(words: string, answers = {}) {
      void request(words);
      return finish(answers);
    },
    /** Speaks in the room, after Sayso or `over` it, and resolves at the last sound. */
    async hear(words: string, { speaker = undefined, over = false } = {}) {
      const clip = await speak(words, speaker);
      if (!over) await untilSaid();
      skipPast();
      await desk.room.play(clip);
    },
    stop: () => sendCommand(home, { type: "stop" }),
    close: () => end(child),
  };
}
