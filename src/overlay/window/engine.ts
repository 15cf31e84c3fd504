import { useState } from "preact/hooks";
import type { Wish } from "../../core/view.ts";
import type { WindowState } from "../bridge.ts";

const waiting = new Map<number, (problem: string | undefined) => void>();
// From the clock, so that a late reply meant for an earlier window matches nothing here.
let lastId = Date.now();

/** Calls `onState` with all that the window shows, each time that it changes. */
export function connect(onState: (state: WindowState) => void): void {
  let state: WindowState = {};
  sayso.listen((message) => {
    if (message.type === "state") {
      state = { ...state, ...message.change };
      onState(state);
    } else if (message.type === "reply") {
      waiting.get(message.id)?.(message.problem);
      waiting.delete(message.id);
    } else if (message.type === "level") {
      // From -60 dB to full scale, since loudness is heard in decibels.
      const level = Math.max(0, 1 + Math.log10(message.peak) / 3);
      for (const meter of document.querySelectorAll("meter")) meter.value = Math.max(level, meter.value - 0.04);
    }
  });
  sayso.send({ type: "up" });
}

/** Passes wishes to the engine. `make` says whether one was granted, and `problem` why the last was not. */
export function useWish() {
  const [problem, setProblem] = useState<string>();
  const [pending, setPending] = useState(false);
  async function make(wish: Wish): Promise<boolean> {
    setPending(true);
    const id = ++lastId;
    sayso.send({ type: "wish", id, wish });
    const refusal = await new Promise<string | undefined>((resolve) => waiting.set(id, resolve));
    setProblem(refusal);
    setPending(false);
    return refusal === undefined;
  }
  return { make, pending, problem };
}
