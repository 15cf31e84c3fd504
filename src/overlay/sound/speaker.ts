import type { Clip } from "../../core/sound.ts";
import type { Bridge } from "../bridge.ts";
import { listDevices } from "./devices.ts";

declare global {
  /** Chromium's, and not yet in TypeScript's library. */
  interface AudioContextOptions {
    sinkId?: string;
  }
}

const noSpeaker = "No speaker was found, so Sayso cannot speak. Plug in a speaker or headphones.";
/** A clip that overruns by this much has met a stalled device. */
const overrunMs = 3000;

/** Plays clips one after another. Sound played here, and only here, is cancelled from the microphone. */
export class Speaker {
  readonly #hushes = new Map<number, AbortController>();
  #queue = Promise.resolve();
  #output: Readonly<{ context: AudioContext; fingerprint: string }> | undefined;
  #name: string | undefined;
  #missing = false;

  constructor(private readonly send: Bridge["send"]) {}

  use(name: string | undefined): void {
    this.#name = name;
  }

  play(id: number, clip: Clip): void {
    const hush = new AbortController();
    this.#hushes.set(id, hush);
    this.#queue = this.#queue
      .then(() => this.#sound(clip, () => this.send({ type: "playing", id }), hush.signal))
      .catch(() => this.#closeOutput())
      .then(() => {
        this.#hushes.delete(id);
        this.send({ type: "played", id });
      });
  }

  hush(id: number): void {
    this.#hushes.get(id)?.abort();
  }

  async #sound({ samples, sampleRateHz }: Clip, onStart: () => void, hushed: AbortSignal): Promise<void> {
    const context = await this.#openOutput();
    if (!context || hushed.aborted || samples.length === 0) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: sampleRateHz });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
    onStart();
    await new Promise((resolve, reject) => {
      source.onended = resolve;
      hushed.onabort = resolve;
      setTimeout(reject, buffer.duration * 1000 + overrunMs);
    });
    source.stop();
  }

  async #openOutput(): Promise<AudioContext | undefined> {
    const { real, chosen, fingerprint } = await listDevices("audiooutput", this.#name);
    if (fingerprint !== this.#output?.fingerprint) this.#closeOutput();
    if (real.length === 0 && !this.#missing) this.send({ type: "problem", text: noSpeaker });
    this.#missing = real.length === 0;
    if (this.#missing) return undefined;
    this.#output ??= { context: new AudioContext({ sinkId: chosen?.deviceId ?? "" }), fingerprint };
    return this.#output.context;
  }

  #closeOutput(): void {
    void this.#output?.context.close();
    this.#output = undefined;
  }
}
