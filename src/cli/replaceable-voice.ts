import { isDeepStrictEqual } from "node:util";
import type { VoiceSettings } from "../core/voice-settings.ts";
import type { Hearing, Overhearing, Sentence, Voice } from "../voice/voice.ts";

/** A voice that can be used before its models are in, and that takes new settings by starting afresh. */
export class ReplaceableVoice implements Voice {
  readonly #listeners = new Set<(hearing: Hearing) => void>();
  #voice: Voice | undefined;
  #loading: Readonly<{ settings: VoiceSettings; superseded: AbortController; done: Promise<void> }> | undefined;
  #overhearing: Overhearing = "nothing";
  #names: readonly string[] = [];
  private readonly open: (settings: VoiceSettings, signal: AbortSignal) => Promise<Voice>;

  constructor(open: (settings: VoiceSettings, signal: AbortSignal) => Promise<Voice>) {
    this.open = open;
  }

  /** Resolves once the latest settings are in use. Until then, and if they fail, the voice before them goes on. */
  use(settings: VoiceSettings): Promise<void> {
    if (this.#loading && isDeepStrictEqual(settings, this.#loading.settings)) return this.#loading.done;
    this.#loading?.superseded.abort();
    const superseded = new AbortController();
    // In turn, so that two downloads never write to one file.
    const before = this.#loading?.done.catch(() => {});
    const done = Promise.resolve(before).then(() => this.#replace(settings, superseded.signal));
    this.#loading = { settings, superseded, done };
    return done;
  }

  async #replace(settings: VoiceSettings, superseded: AbortSignal): Promise<void> {
    if (superseded.aborted) return;
    const voice = await this.open(settings, superseded).catch((error) => {
      if (!superseded.aborted) throw error;
    });
    if (!voice) return;
    voice.onHearing((hearing) => {
      for (const listener of this.#listeners) listener(hearing);
    });
    voice.overhear(this.#overhearing);
    voice.expect(this.#names);
    const old = this.#voice;
    this.#voice = voice;
    await old?.close();
  }

  hear(samples: Float32Array): void {
    this.#voice?.hear(samples);
  }

  wake(): void {
    this.#voice?.wake();
  }

  overhear(what: Overhearing): void {
    this.#overhearing = what;
    this.#voice?.overhear(what);
  }

  expect(names: readonly string[]): void {
    this.#names = names;
    this.#voice?.expect(names);
  }

  onHearing(listener: (hearing: Hearing) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  ignore(sentence: string): () => void {
    return this.#voice?.ignore(sentence) ?? (() => {});
  }

  async *synthesise(text: string, signal: AbortSignal): AsyncIterable<Sentence> {
    if (this.#voice) yield* this.#voice.synthesise(text, signal);
  }

  async close(): Promise<void> {
    this.#loading?.superseded.abort();
    await this.#loading?.done.catch(() => {});
    await this.#voice?.close();
  }
}
