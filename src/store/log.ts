import { appendFile, rename, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Event } from "../core/events.ts";
import { homeFolder } from "./folders.ts";

const maxBytes = 128 * 1024;

export const logFile = (): string => join(homeFolder(), "sayso.log");

/** Only words from fixed lists, and Sayso's own faults: nothing that was heard, typed, said or seen. */
function lineOf(event: Event): string {
  if (event.type === "question") return `question ${event.kind}${event.sensitive ? " sensitive" : ""}`;
  if (event.type === "answered") return `answered ${event.answer}`;
  if (event.type === "ended") return `ended ${event.outcome}`;
  if (event.type === "problem") return `problem ${JSON.stringify(event.text.slice(0, 300))}`;
  return event.type;
}

let writing = Promise.resolve();

/** Keeps this file and the one before it. Never rejects: a full disk must not stop a task. */
export function log(event: Event): Promise<void> {
  const [file, line] = [logFile(), `${new Date().toISOString()} ${lineOf(event)}\n`];
  const append = async () => {
    await appendFile(file, line, { mode: 0o600 });
    if ((await stat(file)).size > maxBytes) await rename(file, `${file}.1`);
  };
  writing = writing.then(append).catch(() => {});
  return writing;
}
