import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** Waits until `probe` gives something truthy, and returns that. */
export async function until(what: string, probe, timeoutMs = 30_000) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(20)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

// Each process has a group of its own, which Ctrl+C does not reach. Exiting ends them.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

export const hasEnded = (child) => child.exitCode !== null || child.signalCode !== null;

function signalGroup(child, signal: string) {
  try {
    process.kill(-child.pid, signal);
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

/** Ends a process from `Processes.spawn`, and whatever it started in its group. */
export async function end(child) {
  if (child.pid === undefined) return;
  signalGroup(child, "SIGTERM");
  if (!hasEnded(child)) await Promise.race([once(child, "exit"), sleep(3000, undefined, { ref: false })]);
  signalGroup(child, "SIGKILL");
}

/** Starts processes, each in a group of its own, and ends exactly those. */
export class Processes {
  #children = [];
  #onExit = () => {
    for (const child of this.#children) if (child.pid && !hasEnded(child)) signalGroup(child, "SIGTERM");
  };
  readonly env: Record<string, string>;

  constructor(env: Record<string, string>) {
    this.env = env;
    process.on("exit", this.#onExit);
  }

  spawn(command: string, args: string[] = [], { env = {}, ...options } = {}) {
    const child = spawn(command, args, {
      stdio: "ignore",
      cwd: this.env.HOME,
      ...options,
      detached: true,
      env: { ...this.env, ...env },
    });
    this.#children.push(child);
    return child;
  }

  async endAll() {
    for (const child of this.#children.toReversed()) await end(child);
    process.off("exit", this.#onExit);
  }
}
