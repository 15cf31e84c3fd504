import type { Request } from "../agent/carry-out.ts";
import type { Ending } from "../core/events.ts";
import { stopped } from "./turn.ts";

export type Queued = Readonly<{
  request: Request;
  /** It came while the running task was paused. */
  isInstruction: boolean;
  abandoned: AbortSignal | undefined;
}>;

type Waiting = Queued & Readonly<{ settle(ending: Ending | Promise<Ending>): void }>;

/** Runs requests one at a time, in the order in which they came. */
export class RequestQueue {
  private waiting: Waiting[] = [];
  private running: Promise<Ending> | undefined;
  private readonly run: (queued: Queued) => Promise<Ending>;

  constructor(run: (queued: Queued) => Promise<Ending>) {
    this.run = run;
  }

  get hasWaiting(): boolean {
    return this.waiting.length > 0;
  }

  add(request: Request, options: Omit<Queued, "request">): Promise<Ending> {
    return new Promise((settle) => {
      this.waiting.push({ request, ...options, settle });
      void this.runNext();
    });
  }

  async idle(): Promise<void> {
    while (this.running) await this.running;
  }

  /** The instructions become part of the running task, and share its ending. */
  takeInstructions(): string[] {
    const taken = this.remove(({ isInstruction }) => isInstruction);
    for (const { settle } of taken) settle(this.running ?? stopped);
    return taken.map(({ request }) => request.text);
  }

  /** Ends the waiting requests, or only the instructions among them, without running them. Gives how many. */
  drop(which: "all" | "instructions"): number {
    const dropped = this.remove(({ isInstruction }) => isInstruction || which === "all");
    for (const { settle } of dropped) settle(stopped);
    return dropped.length;
  }

  private remove(isChosen: (waiting: Waiting) => boolean): Waiting[] {
    const chosen = this.waiting.filter(isChosen);
    this.waiting = this.waiting.filter((each) => !isChosen(each));
    return chosen;
  }

  private async runNext(): Promise<void> {
    const next = this.running ? undefined : this.waiting.shift();
    if (!next) return;
    this.running = next.abandoned?.aborted ? Promise.resolve(stopped) : this.run(next);
    next.settle(await this.running);
    this.running = undefined;
    await this.runNext();
  }
}
