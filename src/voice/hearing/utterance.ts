import type { Frame } from "./frame-cutter.ts";
import { frameMs, framesIn, joined } from "./frames.ts";

const speechStartsAt = 0.5;
const speechGoesOnAt = 0.35;
const leadInMs = 224;
const leadOutMs = 128;

/** The sound since someone began to speak. Until then it holds only a short lead-in. */
export class Utterance {
  #frames: Frame[] = [];
  #start: number | undefined;
  #end = 0;

  add(frame: Frame): void {
    this.#frames.push(frame);
    const speaking = this.started && this.silenceMs <= frameMs;
    if (frame.speechChance >= (speaking ? speechGoesOnAt : speechStartsAt)) {
      this.#start ??= this.#frames.length - 1;
      this.#end = this.#frames.length;
    } else if (!this.started) {
      this.#frames = this.#frames.slice(-framesIn(leadInMs));
    }
  }

  get started(): boolean {
    return this.#start !== undefined;
  }

  /** From the first speech until now. */
  get lengthMs(): number {
    return (this.#frames.length - (this.#start ?? this.#frames.length)) * frameMs;
  }

  /** From the last speech until now. */
  get silenceMs(): number {
    return this.started ? (this.#frames.length - this.#end) * frameMs : 0;
  }

  get sound(): Float32Array {
    return joined(this.#frames.slice(0, this.#end + framesIn(leadOutMs)).map((frame) => frame.samples));
  }

  /** Forgets the speech, and keeps the quiet after it as the next one's lead-in. */
  clear(): void {
    this.#frames = this.#frames.slice(this.#end).slice(-framesIn(leadInMs));
    this.#start = undefined;
    this.#end = 0;
  }

  /** Removes and returns the sound up to the least speech-like moment of the later half. */
  cut(): Float32Array {
    const half = Math.floor(this.#end / 2);
    const chances = this.#frames.slice(half, this.#end - 1).map((frame) => frame.speechChance);
    const earlier = this.#frames.splice(0, half + chances.indexOf(Math.min(...chances)));
    this.#start = 0;
    this.#end -= earlier.length;
    return joined(earlier.map((frame) => frame.samples));
  }
}
