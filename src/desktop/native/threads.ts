import { createRequire } from "node:module";
import { parentPort, Worker } from "node:worker_threads";
import { createBirpc } from "birpc";
import { messageOf, PlainError } from "../../core/errors.ts";
import { notResponding, patienceMs } from "../faults.ts";
import { abortable } from "../waiting.ts";

// Native calls block, and Stop must never wait behind one, so they are made in workers.

type Method = (...args: never[]) => unknown;
type Remote = { call(method: string, args: unknown[]): unknown };

export const startWorker = (name: string, workerData?: unknown): Worker =>
  new Worker(createRequire(import.meta.url).resolve(`#dist/${name}.worker.js`), { workerData, execArgv: [] });

/** A worker's methods. It starts at the first call, and another takes over from one that hangs or dies. */
export class Service<Api extends Record<keyof Api, Method>> {
  #running: Readonly<{ worker: Worker; remote: ReturnType<typeof createBirpc<Remote>> }> | undefined;
  private readonly name: string;

  constructor(name: string) {
    this.name = name;
  }

  call<Name extends keyof Api & string>(signal: AbortSignal, method: Name, ...args: Parameters<Api[Name]>) {
    return abortable(signal, async () => {
      this.#running ??= this.#start();
      const { worker, remote } = this.#running;
      using _watchdog = setTimeout(() => this.#abandon(worker, notResponding()), 2 * patienceMs);
      try {
        return (await remote.call(method, args)) as ReturnType<Api[Name]>;
      } catch (cause) {
        throw new PlainError(messageOf(cause), { cause });
      }
    });
  }

  close(): void {
    if (this.#running) this.#abandon(this.#running.worker, new Error("The desktop was closed."));
  }

  #start() {
    const worker = startWorker(this.name);
    worker.on("error", (error: Error) => this.#abandon(worker, error));
    const remote = createBirpc<Remote>(
      {},
      { post: (call) => worker.postMessage(call), on: (reply) => worker.on("message", reply), timeout: -1 },
    );
    return { worker, remote };
  }

  #abandon(worker: Worker, reason: Error): void {
    if (this.#running?.worker !== worker) return;
    this.#running.remote.$close(reason);
    this.#running = undefined;
    // It ends when its native call returns.
    worker.postMessage("leave");
    worker.unref();
  }
}

/** The worker's side of a `Service`. */
export function serve<Api extends Record<keyof Api, Method>>(api: Api): void {
  createBirpc(
    { call: (method: keyof Api, args: never[]) => api[method](...args) },
    {
      post: (reply) => parentPort?.postMessage(reply),
      on: (call) => parentPort?.on("message", (message) => (message === "leave" ? process.exit() : call(message))),
    },
  );
}
