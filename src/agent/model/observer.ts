import { Miss, TaskEnded } from "../setbacks.ts";
import type { View } from "../view.ts";
import type { Eyes } from "./eyes.ts";
import type { Note } from "./history.ts";
import { isBlind, type Snapshot, takeSnapshot } from "./snapshot.ts";
import type { Thread } from "./thread.ts";
import { tokensIn } from "./tokens.ts";
import type { CallOf } from "./tools.ts";

/** Tells a model what is on the screen, in the fewest tokens. */
export class Observer {
  /** Why the last look was refused, if it was. */
  refusal: TaskEnded | undefined;

  constructor(
    private readonly view: View,
    private readonly thread: Thread,
    private readonly eyes: Eyes,
  ) {}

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
    const now = await takeSnapshot(this.view, signal);
    // With no window to compare with, the whole of the next is listed.
    this.thread.seen = { controls: [] };
    const others = (await this.view.runningApps(signal)).filter(({ id }) => id !== now.app?.id).map(({ name }) => name);
    const text = others.length > 0 ? `Other open apps: ${others.join(", ")}` : "";
    if (obstacle)
      return { text: [now.app && `${now.app.name} is in front.`, obstacle.message, text].filter(Boolean).join(" ") };
    return this.withPicture({ text, screen: this.changes(now) }, now, given, signal);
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
    return now.window && isWanted ? this.withPicture(note, now, {}, signal) : note;
  }

  private async withPicture(
    note: Note,
    now: Snapshot,
    { question, area }: CallOf<"look">["arguments"],
    signal: AbortSignal,
  ): Promise<Note> {
    const { eyes, view, thread } = this;
    const adding = (words: string) => ({ ...note, text: `${note.text} ${words}`.trim() });
    try {
      if (eyes.senses.pictures === "own") {
        const picture = await eyes.picture(view, area, signal);
        thread.frame = picture.frame;
        return { ...note, picture };
      }
      if (eyes.senses.pictures === "none" || !(question || isBlind(now))) return note;
      return adding(`The picture shows: ${JSON.stringify(await eyes.describe(view, question, signal))}`);
    } catch (error) {
      if (error instanceof Miss) return adding(error.message);
      throw error;
    }
  }

  /** A stretch of a field's text, or of all the words in the window. */
  read({ controls }: Snapshot, from = 0): string {
    const text = controls.flatMap(({ name, value }) => [name, value].filter(Boolean).join(": ") || []).join("\n");
    let end = Math.min(text.length, from + this.thread.listTokens * 4);
    while (tokensIn(text.slice(from, end)) > this.thread.listTokens) end = from + Math.floor((end - from) * 0.8);
    return JSON.stringify(text.slice(from, end)) + (end < text.length ? `\nFor more, read from ${end}.` : "");
  }
}
