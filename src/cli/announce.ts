import { setTimeout as sleep } from "node:timers/promises";
import { initialState, sceneOf } from "../assistant/state.ts";
import { startOverlay } from "../link/overlay-process.ts";

const shownMs = 10_000;

/** Shows why Sayso cannot run to someone who has no terminal to read it in. */
export async function announce(problem: string): Promise<void> {
  const overlay = await startOverlay();
  await overlay.show({
    ...sceneOf({ ...initialState, muted: true }),
    status: "failed",
    notice: { text: problem, tone: "bad" },
  });
  await sleep(shownMs);
  await overlay.close();
}
