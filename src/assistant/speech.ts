import { messageOf } from "../core/errors.ts";
import type { Event } from "../core/events.ts";
import type { Overlay } from "../core/overlay.ts";
import type { Sentence, Voice } from "../voice/voice.ts";
import type { Presenter } from "./presenter.ts";

/** Says things one after another, and falls silent at once when hushed. */
export class Speech {
  /** For "say that again". */
  lastSaid = "I have not said anything yet.";
  private hushing = new AbortController();
  private queue = Promise.resolve();
  private readonly voice: Voice;
  private readonly overlay: Overlay;
  private readonly presenter: Presenter;
  private readonly emit: (event: Event) => void;

  constructor(voice: Voice, overlay: Overlay, presenter: Presenter, emit: (event: Event) => void) {
    this.voice = voice;
    this.overlay = overlay;
    this.presenter = presenter;
    this.emit = emit;
  }

  say(text: string): void {
    const { signal } = this.hushing;
    this.lastSaid = text;
    void this.presenter.update({ speaking: true });
    const spoken = this.queue
      .then(() => this.speak(text, signal))
      .catch((error) => {
        if (!signal.aborted) this.emit({ type: "problem", text: `I could not speak. ${messageOf(error)}` });
      })
      .then(() => {
        if (this.queue === spoken) void this.presenter.update({ speaking: false });
      });
    this.queue = spoken;
  }

  /** Resolves once all is said, with false if it was cut short. */
  async finished(): Promise<boolean> {
    const { signal } = this.hushing;
    await this.queue;
    return !signal.aborted;
  }

  hush(): void {
    this.hushing.abort();
    this.hushing = new AbortController();
  }

  private async speak(text: string, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    let announce = () => this.emit({ type: "speaking", text });
    let playing: Promise<void> | undefined;
    for await (const clip of this.voice.synthesise(text, signal)) {
      // One clip waits behind the one that plays, so that there is no gap and a long text is not made in vain.
      const queued = this.play(clip, announce, signal);
      announce = () => {};
      await playing;
      playing = queued;
    }
    await playing;
  }

  private async play(sentence: Sentence, onStart: () => void, signal: AbortSignal): Promise<void> {
    let stopIgnoring = () => {};
    const start = () => {
      stopIgnoring = this.voice.ignore(sentence.text);
      onStart();
    };
    await this.overlay.play(sentence, start, signal).finally(() => stopIgnoring());
  }
}
