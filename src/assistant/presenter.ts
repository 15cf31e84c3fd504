import type { Overlay } from "../core/overlay.ts";
import type { Voice } from "../voice/voice.ts";
import { initialState, overhearingOf, type State, sceneOf } from "./state.ts";

/** About two frames, in which a key can be checked and sent. */
const soonMs = 35;

/** Holds the state, and keeps the overlay and the ears in step with it. */
export class Presenter {
  private current = initialState;
  private latest: Readonly<{ json: string; shown: Promise<void> }> | undefined;
  private pending: NodeJS.Timeout | undefined;
  private readonly overlay: Overlay;
  private readonly voice: Pick<Voice, "overhear">;

  constructor(overlay: Overlay, voice: Pick<Voice, "overhear">) {
    this.overlay = overlay;
    this.voice = voice;
  }

  get state(): State {
    return this.current;
  }

  /** Resolves once the overlay shows the change. */
  update(change: Partial<State>): Promise<void> {
    this.apply(change);
    clearTimeout(this.pending);
    this.pending = undefined;
    const scene = sceneOf(this.current);
    const json = JSON.stringify(scene);
    if (this.latest?.json !== json) this.latest = { json, shown: this.overlay.show(scene) };
    return this.latest.shown;
  }

  /** The change holds at once, and is drawn with the next update or in a moment. Drawing slows the app and the display. */
  updateSoon(change: Partial<State>): void {
    this.apply(change);
    this.pending ??= setTimeout(() => this.update({}), soonMs);
  }

  private apply(change: Partial<State>): void {
    const before = overhearingOf(this.current);
    this.current = { ...this.current, ...change };
    const overhearing = overhearingOf(this.current);
    if (overhearing !== before) this.voice.overhear(overhearing);
  }
}
