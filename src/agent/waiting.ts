import type { Sight } from "../desktop/desktop.ts";

type Changing = Pick<Sight, "changed">;

/** Accessibility can report a change this long after the screen shows it. */
export const accessibilityLagMs = 2000;
/** A page reports where things are up to this long after they have moved. */
export const positionLagMs = 700;

/** Probes after each change on the screen until something is found or the time is up. */
export async function waitFor<T>(
  sight: Changing,
  timeoutMs: number,
  probe: () => Promise<T | undefined | false>,
  signal: AbortSignal,
): Promise<T | undefined> {
  const deadline = performance.now() + timeoutMs;
  for (let pollMs = 10; ; pollMs = Math.min(pollMs * 2, 100)) {
    const found = await probe();
    if (found) return found;
    if (performance.now() >= deadline) return undefined;
    // A change during the probe, or one that no app announces, is caught by the next poll.
    await sight.changed(pollMs, signal);
  }
}

/** Waits until the screen has been still for a moment. An animation does not hold it up for long. */
export async function waitForStillness(sight: Changing, signal: AbortSignal): Promise<void> {
  const deadline = performance.now() + 400;
  while (performance.now() < deadline && (await sight.changed(40, signal)));
}
