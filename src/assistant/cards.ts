import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Question } from "../agent/stage.ts";
import type { Event } from "../core/events.ts";
import type { Point, Rect } from "../core/geometry.ts";
import type { CardButton } from "../core/overlay.ts";
import type { Answer, Card } from "../core/scene.ts";
import type { InputSource } from "../desktop/desktop.ts";
import type { Presenter } from "./presenter.ts";
import { belongsTo, hints, objectionTo, type Press } from "./presses.ts";
import type { Speech } from "./speech.ts";

type OpenCard = {
  readonly card: Card;
  readonly settle: (answer: Answer | undefined) => void;
  shown?: Readonly<{ buttons: readonly CardButton[]; atMs: number }>;
};

export type CardPorts = Readonly<{
  presenter: Pick<Presenter, "update">;
  speech: Pick<Speech, "say" | "hush">;
  emit(event: Event): void;
  acceptsSoftwarePointer(): boolean;
}>;

/** The one card that is up. A yes needs both the overlay's click and the desktop's physical press on that button. */
export class Cards {
  /** Where and when the mouse last answered. */
  lastAnswer: Readonly<{ button: Rect; atMs: number }> | undefined;
  private open: OpenCard | undefined;
  private lastPress: Press | undefined;
  private readonly ports: CardPorts;

  constructor(ports: CardPorts) {
    this.ports = ports;
  }

  get kind(): Card["kind"] | undefined {
    return this.open?.card.kind;
  }

  /** Gives `undefined` if the card is withdrawn, as it is by the next one. */
  async ask(question: Question, signal: AbortSignal): Promise<Answer | undefined> {
    signal.throwIfAborted();
    this.withdraw();
    const card = { ...question, id: randomUUID() };
    const withdraw = () => this.open?.card === card && this.withdraw();
    signal.addEventListener("abort", withdraw);
    const answer = await new Promise<Answer | undefined>((settle) => {
      this.open = { card, settle };
      void this.ports.presenter.update({ card });
    });
    signal.removeEventListener("abort", withdraw);
    signal.throwIfAborted();
    return answer;
  }

  withdraw(): void {
    this.close(undefined);
  }

  /** A no needs no mouse. */
  decline(): void {
    this.close(this.kind === "paused" ? "take-over" : "deny");
  }

  remindToClick(): void {
    this.hint(hints.spoken);
    this.ports.speech.hush();
    this.ports.speech.say("Please click.");
  }

  addDetail(detail: string): void {
    if (!this.open) return;
    const { card } = this.open;
    card.details.push(detail);
    void this.ports.presenter.update({ card: { ...card } });
  }

  sawPress(source: InputSource, point: Point): void {
    this.lastPress = { source, point, atMs: performance.now() };
  }

  wasShown(id: string, buttons: readonly CardButton[]): void {
    const { open } = this;
    if (open?.card.id !== id || JSON.stringify(buttons) === JSON.stringify(open.shown?.buttons)) return;
    const { kind, text, quote, warning, details } = open.card;
    const isFirst = !open.shown;
    open.shown = { buttons, atMs: performance.now() };
    const whole = [text, quote, warning, ...details].filter(Boolean).join("\n");
    this.ports.emit({ type: "question", id, kind, text: whole, sensitive: warning !== undefined, buttons });
    if (isFirst) this.ports.speech.say([text, warning].filter(Boolean).join(" "));
  }

  async wasClicked(id: string, answer: Answer): Promise<void> {
    const { open } = this;
    const button =
      open?.card.id === id &&
      open.card.buttons.includes(answer) &&
      open.shown?.buttons.find((each) => each.id === answer);
    if (!button || !open.shown) return;
    const objection = await this.objectionToClickOn(button, open.shown.atMs);
    if (this.open !== open) return;
    if (objection) return this.hint(objection);
    this.lastAnswer = { button, atMs: performance.now() };
    this.close(answer);
  }

  /** Whether the person's own mouse just clicked a button of the overlay that is on no card. */
  async isPersonsClick(button: Rect): Promise<boolean> {
    if (await this.objectionToClickOn(button, Number.NEGATIVE_INFINITY)) return false;
    this.lastAnswer = { button, atMs: performance.now() };
    return true;
  }

  private async objectionToClickOn(button: Rect, shownAtMs: number): Promise<string | undefined> {
    const click = { button, shownAtMs, atMs: performance.now() };
    // The two reports come by different ways, so the press may arrive second.
    for (let waitedMs = 0; waitedMs < 300 && !belongsTo(this.lastPress, click); waitedMs += 5) await sleep(5);
    const objection = objectionTo(click, this.lastPress, this.ports.acceptsSoftwarePointer());
    this.lastPress = undefined;
    return objection;
  }

  private hint(hint: string): void {
    if (this.open) void this.ports.presenter.update({ card: { ...this.open.card, hint } });
  }

  private close(answer: Answer | undefined): void {
    const { open } = this;
    if (!open) return;
    this.open = undefined;
    this.ports.speech.hush();
    if (answer) this.ports.emit({ type: "answered", id: open.card.id, answer });
    void this.ports.presenter.update({ card: undefined });
    open.settle(answer);
  }
}
