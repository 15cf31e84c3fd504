import { denial, TaskEnded } from "../agent/setbacks.ts";
import type { Question, Stage, Work } from "../agent/stage.ts";
import { messageOf, PlainError } from "../core/errors.ts";
import type { Ending, Event } from "../core/events.ts";
import type { Point } from "../core/geometry.ts";
import type { Answer, Mode } from "../core/scene.ts";
import type { Bitmap } from "../core/screen.ts";
import type { Cards } from "./cards.ts";
import type { Presenter } from "./presenter.ts";
import type { Speech } from "./speech.ts";

export type TurnPorts = Readonly<{
  cards: Cards;
  presenter: Pick<Presenter, "update" | "updateSoon">;
  speech: Pick<Speech, "say" | "hush">;
  emit(event: Event): void;
  mode(): Mode;
  wantsPictures(): boolean;
  onPointer(point: Point): void;
  onPicture(picture: Bitmap): void;
  /** Takes the requests that came while this turn was paused. */
  takeInstructions(): string[];
  isAwaited(): boolean;
}>;

export const stopped: Ending = { outcome: "stopped", summary: "Stopped." };

/** One request from start to end: its cards, its pauses and its Stop. */
export class Turn implements Stage {
  pauses = 0;
  /** What was spoken ahead of the result. */
  readonly said: string[] = [];
  private readonly stopping = new AbortController();
  private readonly steps: string[] = [];
  private resumed: Promise<void> | undefined;
  private readonly ports: TurnPorts;

  constructor(ports: TurnPorts) {
    this.ports = ports;
  }

  get isPaused(): boolean {
    return this.resumed !== undefined;
  }

  get wantsPictures(): boolean {
    return this.ports.wantsPictures();
  }

  get isAwaited(): boolean {
    return this.ports.isAwaited();
  }

  /** Never rejects, and ends at once on Stop, whatever the work is waiting for. */
  async run(work: (signal: AbortSignal) => Promise<Ending>): Promise<Ending> {
    const { signal } = this.stopping;
    const aborted = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    try {
      const ending = await Promise.race([work(signal), aborted]);
      this.stop(ending);
      return ending;
    } catch (error) {
      if (signal.aborted) return (signal.reason as TaskEnded).ending;
      const summary = error instanceof PlainError ? error.message : `Something went wrong: ${messageOf(error)}`;
      const ending: Ending = error instanceof TaskEnded ? error.ending : { outcome: "failed", summary };
      this.stop(ending);
      return ending;
    }
  }

  stop(ending = stopped): void {
    this.stopping.abort(new TaskEnded(ending));
  }

  limitTo(minutes: number): void {
    const summary = `I stopped at the limit of ${minutes} ${minutes === 1 ? "minute" : "minutes"}.`;
    const timer = setTimeout(() => this.stop({ outcome: "limit", summary }), minutes * 60_000);
    this.stopping.signal.addEventListener("abort", () => clearTimeout(timer));
  }

  /** With no overlay there is no card, no glow and no Stop button. */
  loseOverlay(): void {
    const { cards } = this.ports;
    const wasAsking = cards.kind !== undefined && !this.isPaused;
    cards.decline();
    const summary = "My overlay closed, so I stopped.";
    this.stop(wasAsking ? denial(summary).ending : { ...stopped, summary });
  }

  async ask(question: Question, signal: AbortSignal): Promise<Answer | undefined> {
    if (await this.checkpoint(signal)) return undefined;
    return this.isPaused ? undefined : this.ports.cards.ask(question, signal);
  }

  async show(work: Work): Promise<void> {
    if (!this.stopping.signal.aborted) await this.ports.presenter.update({ ...work, mode: this.ports.mode() });
  }

  showSoon(work: Work): void {
    if (!this.stopping.signal.aborted) this.ports.presenter.updateSoon({ ...work, mode: this.ports.mode() });
  }

  movesPointer(point: Point): void {
    this.ports.onPointer(point);
  }

  tookStep(text: string): void {
    if (this.stopping.signal.aborted) return;
    this.steps.push(text);
    this.ports.emit({ type: "step", text });
  }

  sawPicture(picture: Bitmap): void {
    this.ports.onPicture(picture);
  }

  say(sentence: string): void {
    if (this.stopping.signal.aborted) return;
    this.said.push(sentence);
    this.ports.speech.say(sentence);
  }

  pause(reason: string): void {
    const { cards, presenter, speech, emit } = this.ports;
    const { signal } = this.stopping;
    if (this.isPaused || signal.aborted) return;
    this.pauses++;
    speech.hush();
    emit({ type: "paused", reason });
    void presenter.update({ turn: "paused", target: undefined });
    const details = this.steps.length > 0 ? this.steps.slice(-8) : ["Nothing was done so far."];
    this.resumed = cards
      .ask({ kind: "paused", text: `Paused. ${reason}`, details, buttons: ["continue", "take-over"] }, signal)
      .then(
        (answer) => {
          if (answer !== "continue") return this.stop({ ...stopped, summary: "You took over." });
          this.resumed = undefined;
          void presenter.update({ turn: "running" });
        },
        () => {}, // It was stopped, which `checkpoint` reports.
      );
  }

  async checkpoint(signal: AbortSignal): Promise<boolean> {
    const wasPaused = this.isPaused;
    while (this.resumed && !signal.aborted) await this.resumed;
    signal.throwIfAborted();
    return wasPaused;
  }

  takeInstructions(): string[] {
    return this.ports.takeInstructions();
  }
}
