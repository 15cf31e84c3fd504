import { Miss, TaskEnded } from "../setbacks.ts";
import type { View } from "../view.ts";
import type { Eyes } from "./eyes.ts";
import type { Quarter } from "./frame.ts";
import type { Note } from "./history.ts";
import type { Picture } from "./pictures.ts";
import { isBlind, type Snapshot, takeSnapshot } from "./snapshot.ts";
import type { Thread } from "./thread.ts";
import { tokensIn } from "./tokens.ts";
import type { CallOf } from "./tools.ts";

/** A picture, or words in its place: what it shows, or why there is none. */
type Sighting = Picture | string | undefined;

function explainMiss(error: unknown): string {
  if (error instanceof Miss) return error.message;
  throw error;
}

/** Tells a model what is on the screen, in the fewest tokens. */
export class Observer {
  /** Why the last look was refused, if it was. */
  refusal: TaskEnded | undefined;
  private readonly view: View;
  private readonly thread: Thread;
  private readonly eyes: Eyes;

  constructor(view: View, thread: Thread, eyes: Eyes) {
    this.view = view;
    this.thread = thread;
    this.eyes = eyes;
  }

  /** The whole window in front, asking for its app if need be. */
  async look(given: CallOf<"look">["arguments"], signal: AbortSignal): Promise<Note> {
    const obstacle = await this.view.front(signal).then(
      () => undefined,
      (error: unknown) => {
        // A request is often given from a terminal, and is about another app.
        if (error instanceof Miss || (error instanceof TaskEnded && error.ending.outcome === "refused")) return error;
        throw error;
      },
    );
    this.refusal = obstacle instanceof TaskEnded ? obstacle : undefined;
    const [now, picture] = await Promise.all([
      takeSnapshot(this.view, signal),
      obstacle ? undefined : this.ownPicture(given.area, signal),
    ]);
    // With no window to compare with, the whole of the next is listed.
    this.thread.seen = { controls: [] };
    const others = (await this.view.runningApps(signal)).filter(({ id }) => id !== now.app?.id).map(({ name }) => name);
    const text = others.length > 0 ? `Other open apps: ${others.join(", ")}` : "";
    if (obstacle)
      return { text: [now.app && `${now.app.name} is in front.`, obstacle.message, text].filter(Boolean).join(" ") };
    const note = { text, screen: this.changes(now) };
    return this.adding(note, picture ?? (await this.description(now, given.question, signal)));
  }

  /** What has changed since the model was last told. */
  changes(now: Snapshot): string {
    const { thread } = this;
    const changes = thread.listing.changes(thread.seen, now, thread.listTokens);
    if (thread.seen?.window?.id !== now.window?.id) thread.frame = undefined;
    thread.seen = now;
    return changes;
  }

  /** The changes that actions made. A picture comes with them only where the list does not tell enough. */
  async report(text: string, now: Snapshot, signal: AbortSignal): Promise<Note> {
    const screen = this.changes(now);
    const note = { text: screen || isBlind(now) ? text : `${text} The list shows no change.`, screen };
    const isWanted = isBlind(now) || (this.eyes.senses.pictures === "own" && (!screen || !this.thread.frame));
    if (!now.window || !isWanted) return note;
    const picture = await this.ownPicture(undefined, signal);
    return this.adding(note, picture ?? (await this.description(now, undefined, signal)));
  }

  private async ownPicture(area: Quarter | undefined, signal: AbortSignal): Promise<Sighting> {
    const { eyes, view } = this;
    return eyes.senses.pictures === "own" ? eyes.picture(view, area, signal).catch(explainMiss) : undefined;
  }

  private async description(now: Snapshot, question: string | undefined, signal: AbortSignal): Promise<Sighting> {
    const { eyes, view } = this;
    if (eyes.senses.pictures !== "told" || !(question || isBlind(now))) return undefined;
    return eyes
      .describe(view, question, signal)
      .then((words) => `The picture shows: ${JSON.stringify(words)}`, explainMiss);
  }

  private adding(note: Note, sighting: Sighting): Note {
    if (typeof sighting !== "object") return { ...note, text: `${note.text} ${sighting ?? ""}`.trim() };
    this.thread.frame = sighting.frame;
    return { ...note, picture: sighting };
  }

  /** A stretch of a field's text, or of all the words in the window. */
  read({ controls }: Snapshot, from = 0): string {
    const text = controls.flatMap(({ name, value }) => [name, value].filter(Boolean).join(": ") || []).join("\n");
    let end = Math.min(text.length, from + this.thread.listTokens * 4);
    while (tokensIn(text.slice(from, end)) > this.thread.listTokens) end = from + Math.floor((end - from) * 0.8);
    return JSON.stringify(text.slice(from, end)) + (end < text.length ? `\nFor more, read from ${end}.` : "");
  }
}
