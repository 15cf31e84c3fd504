import { addAbortListener } from "node:events";

/** Gives up on `work` the moment the signal is aborted, and does not start it if that has already happened. */
export async function abortable<T>(signal: AbortSignal, work: () => T | Promise<T>): Promise<T> {
  signal.throwIfAborted();
  const aborted = Promise.withResolvers<never>();
  using _listening = addAbortListener(signal, () => aborted.reject(signal.reason));
  return await Promise.race([work(), aborted.promise]);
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
    const { promise, resolve } = Promise.withResolvers<boolean>();
    using _timer = setTimeout(resolve, timeoutMs, false);
    const remove = this.add((value) => matches(value) && resolve(true));
    return await abortable(signal, () => promise).finally(remove);
  }
}
