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

/** The next clip is put on the output's clock this long before its turn, since a sentence comes in several. */
const bookingLeadMs = 150;

type Output = { readonly context: AudioContext; readonly fingerprint: string; freeAt: number };
type Booking = Readonly<{ nearlyOver: Promise<unknown>; over: Promise<unknown> }>;

/** Plays clips one after another, with no gap. Sound played here, and only here, is cancelled from the microphone. */
export class Speaker {
  readonly #hushes = new Map<number, AbortController>();
  #queue: Promise<unknown> = Promise.resolve();
  #reported = Promise.resolve();
  #output: Output | undefined;
  #name: string | undefined;
  #missing = false;
  private readonly send: Bridge["send"];

  constructor(send: Bridge["send"]) {
    this.send = send;
  }

  use(name: string | undefined): void {
    this.#name = name;
  }

  play(id: number, clip: Clip): void {
    const hush = new AbortController();
    this.#hushes.set(id, hush);
    const booking = this.#queue.then(() => this.#book(clip, hush.signal)).catch(() => this.#closeOutput());
    this.#queue = booking.then((booked) => booked?.nearlyOver);
    this.#reported = Promise.all([booking, this.#reported]).then(async ([booked]) => {
      if (booked) this.send({ type: "playing", id });
      await booked?.over;
      this.#hushes.delete(id);
      this.send({ type: "played", id });
    });
  }

  hush(id: number): void {
    this.#hushes.get(id)?.abort();
  }

  async #book({ samples, sampleRateHz }: Clip, hushed: AbortSignal): Promise<Booking | undefined> {
    const output = await this.#openOutput();
    if (!output || hushed.aborted || samples.length === 0) return undefined;
    const { context } = output;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: sampleRateHz });
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    // A time that has passed would start it late, and the next clip would overlap it.
    const startsAt = Math.max(context.currentTime + 0.003, output.freeAt);
    source.start(startsAt);
    output.freeAt = startsAt + buffer.duration;

    const remainingMs = (output.freeAt - context.currentTime) * 1000;
    const ended = new Promise((resolve) => {
      source.onended = resolve;
      hushed.onabort = (event) => {
        source.stop();
        output.freeAt = 0;
        resolve(event);
      };
    });
    const endedOrAfter = (ms: number) => Promise.race([ended, new Promise((resolve) => setTimeout(resolve, ms))]);
    return {
      nearlyOver: endedOrAfter(remainingMs - bookingLeadMs),
      over: endedOrAfter(remainingMs + overrunMs).then((event) => event ?? this.#closeOutput()),
    };
  }

  async #openOutput(): Promise<Output | undefined> {
    const { real, chosen, fingerprint } = await listDevices("audiooutput", this.#name);
    if (fingerprint !== this.#output?.fingerprint) this.#closeOutput();
    if (real.length === 0 && !this.#missing) this.send({ type: "problem", text: noSpeaker });
    this.#missing = real.length === 0;
    if (this.#missing) return undefined;
    this.#output ??= { context: new AudioContext({ sinkId: chosen?.deviceId ?? "" }), fingerprint, freeAt: 0 };
    return this.#output;
  }

  #closeOutput(): undefined {
    void this.#output?.context.close();
    this.#output = undefined;
  }
}
