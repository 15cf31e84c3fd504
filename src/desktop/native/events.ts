import { once } from "node:events";
import { parentPort, receiveMessageOnPort, type Worker, workerData } from "node:worker_threads";
import { messageOf, PlainError } from "../../core/errors.ts";
import type { Activity } from "../desktop.ts";
import { Listeners } from "../waiting.ts";
import { startWorker } from "./threads.ts";

export type Topic = "activity" | "changes";
type Report = Activity | Readonly<{ kind: "ready" | "change" }>;

const changesApartMs = 10;

/** What the person does and what changes on the screen, each from a worker that runs the system's event loop. */
export class Events {
  readonly activity = new Listeners<Activity>();
  readonly #changes = new Listeners();
  readonly #workers = new Map<Topic, Readonly<{ worker: Worker; ready: Promise<unknown> }>>();
  private readonly workerName: string;

  constructor(workerName: string) {
    this.workerName = workerName;
  }

  /** Resolves once the system is reporting. */
  async listen(topic: Topic): Promise<void> {
    const running = this.#workers.getOrInsertComputed(topic, () => this.#start(topic));
    await running.ready.catch((cause) => {
      throw new PlainError(messageOf(cause), { cause });
    });
  }

  async changed(timeoutMs: number, signal: AbortSignal): Promise<boolean> {
    signal.throwIfAborted();
    const [happened] = await Promise.all([this.#changes.next(timeoutMs, signal), this.listen("changes")]);
    return happened;
  }

  async close(): Promise<void> {
    const workers = [...this.#workers.values()].map(({ worker }) => worker);
    this.#workers.clear();
    for (const worker of workers) worker.postMessage("leave");
    await Promise.allSettled(workers.map((worker) => once(worker, "exit")));
  }

  #start(topic: Topic) {
    const worker = startWorker(this.workerName, topic);
    worker.on("message", (report: Report) => {
      if (report.kind === "change") this.#changes.emit();
      else if (report.kind !== "ready") this.activity.emit(report as Activity);
    });
    worker.on("error", (error) => {
      this.#workers.delete(topic);
      if (topic === "activity") this.activity.emit({ kind: "lost", reason: messageOf(error) });
    });
    return { worker, ready: once(worker, "message") };
  }
}

export const report = (message: Report): void => parentPort?.postMessage(message);

/**
 * The worker's side. Each topic's function subscribes, and returns one turn of the system's event loop, which waits at
 * most a moment. `noteChange` may be called in floods.
 */
export function runEventLoop(topics: Record<Topic, (noteChange: () => void) => () => void>): void {
  let changed = false;
  const turn = topics[workerData as Topic](() => {
    changed = true;
  });
  report({ kind: "ready" });
  const pause = new Int32Array(new SharedArrayBuffer(4));
  while (parentPort && !receiveMessageOnPort(parentPort)) {
    turn();
    if (!changed) continue;
    changed = false;
    report({ kind: "change" });
    Atomics.wait(pause, 0, 0, changesApartMs);
  }
}
