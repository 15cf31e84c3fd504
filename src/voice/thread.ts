import { once } from "node:events";
import { createRequire } from "node:module";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { type BirpcReturn, createBirpc } from "birpc";
import { messageOf, PlainError } from "../core/errors.ts";
import { collectGarbage } from "./memory.ts";

type Service = Record<string, (...args: never[]) => Promise<unknown>>;

export type Thread<Api extends Service> = Readonly<{
  /** The worker's functions. A worker that has died is started again. */
  use(): BirpcReturn<Api>;
  close(): Promise<void>;
}>;

const leave = "leave";
const noTimeout = -1;

/** Starts dist/NAME.worker.js, and resolves once it has loaded and warmed its models. */
export async function startThread<Api extends Service>(name: string, setup: unknown): Promise<Thread<Api>> {
  const file = createRequire(import.meta.url).resolve(`#dist/${name}.worker.js`);
  // ONNX Runtime would keep a device id and report to its maker. Native code sees only the main thread's variables.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  let running: { worker: Worker; api: BirpcReturn<Api> } | undefined;
  let closed = false;

  function start() {
    const worker = new Worker(file, {
      workerData: setup,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    const api = createBirpc<Api>(
      {},
      { post: (call) => worker.postMessage(call), on: (reply) => worker.on("message", reply), timeout: noTimeout },
    );
    let cause: unknown = "it ended";
    worker.on("error", (error) => {
      cause = error;
    });
    worker.on("exit", () => {
      running = undefined;
      const message = `A speech model stopped (${messageOf(cause)}). If it happens again, run "sayso models pull".`;
      const isPlain = cause instanceof Error && cause.name === "PlainError";
      api.$close(new PlainError(isPlain ? messageOf(cause) : message, { cause }));
    });
    return { worker, api };
  }

  function use() {
    if (closed) throw new Error(`The ${name} thread is closed.`);
    running ??= start();
    return running.api;
  }

  await use().$callRaw({ method: "ready", args: [] });
  return {
    use,
    async close() {
      closed = true;
      // Terminating a worker in the middle of a native call would crash the process, so it is asked to leave.
      running?.worker.postMessage(leave);
      if (running) await once(running.worker, "exit");
    },
  };
}

/** The worker's side of `startThread`. Calls wait until `load` has finished. */
export async function serve<Setup>(load: (setup: Setup) => Promise<Service>): Promise<void> {
  const service = await load(workerData);
  setImmediate(collectGarbage);
  createBirpc(
    { ...service, ready: () => {} },
    {
      post: (reply) => parentPort?.postMessage(reply),
      on: (call) => parentPort?.on("message", (message) => (message === leave ? process.exit() : call(message))),
    },
  );
}
