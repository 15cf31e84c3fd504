/** Gives up on `work` the moment the signal is aborted, and does not start it if that has already happened. */
export async function abortable<T>(signal: AbortSignal, work: () => T | Promise<T>): Promise<T> {
  signal.throwIfAborted();
  let onAbort = () => {};
  const aborted = new Promise<never>((_, reject) => {
    onAbort = () => reject(signal.reason);
    signal.addEventListener("abort", onAbort);
  });
  try {
    return await Promise.race([work(), aborted]);
  } finally {
    signal.removeEventListener("abort", onAbort);
  }
}

export class Listeners<T = void> {
  readonly #listeners = new Set<(value: T) => void>();

  /** Returns the function that removes the listener. */
  add(listener: (value: T) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  emit(value: T): void {
    for (const listener of this.#listeners) listener(value);
  }

  /** Resolves with true at the next value that matches, or with false when the time is up. */
  async next(timeoutMs: number, signal: AbortSignal, matches: (value: T) => boolean = () => true): Promise<boolean> {
    let timer: NodeJS.Timeout | undefined;
    let remove = () => {};
    const wait = (resolve: (happened: boolean) => void) => {
      timer = setTimeout(resolve, timeoutMs, false);
      remove = this.add((value) => matches(value) && resolve(true));
    };
    try {
      return await abortable(signal, () => new Promise(wait));
    } finally {
      clearTimeout(timer);
      remove();
    }
  }
}
