import { joined } from "../../core/sound.ts";
import type { Frame } from "./frame-cutter.ts";
import { frameMs, framesIn } from "./frames.ts";

const speechStartsAt = 0.5;
const speechGoesOnAt = 0.35;
const faintSpeechAt = 0.15;
const leadInMs = 224;
/** It may hold a soft ending that the detector missed. */
const longestLeadOutMs = 192;
/** The recogniser's time grows with the sound's length, and it loses its place in a very long one. */
const longestMs = 12_000;
const surelySpeechAt = 0.8;

/** The sound since someone began to speak. Until then it holds only a short lead-in. */
export class Utterance {
  /** While this is set, much less counts as speech. */
  expectsFaintVoice = false;

  #frames: Frame[] = [];
  /** The index after the last frame of speech. */
  #end = 0;
  #framesSinceStart = 0;
  #bestChance = 0;

  add(frame: Frame): void {
    const isSpeaking = this.started && this.silenceMs === 0;
    this.#frames.push(frame);
    const least = this.expectsFaintVoice ? faintSpeechAt : isSpeaking ? speechGoesOnAt : speechStartsAt;
    if (frame.speechChance >= least) {
      this.#end = this.#frames.length;
      this.#bestChance = Math.max(this.#bestChance, frame.speechChance);
    }
    if (this.started) this.#framesSinceStart++;
    else this.#frames = this.#frames.slice(-framesIn(leadInMs));
  }

  get started(): boolean {
    return this.#bestChance > 0;
  }

  /** Only a little like speech: a clatter, or a note of music. */
  get isBlip(): boolean {
    return this.#bestChance < (this.expectsFaintVoice ? speechStartsAt : surelySpeechAt);
  }

  /** A whisper, or a soft voice in noise. The detector is sure of nearly all of any other voice. */
  get isFaint(): boolean {
    const framesFrom = (least: number) => this.#frames.filter(({ speechChance }) => speechChance >= least).length;
    return framesFrom(0.95) < 0.65 * framesFrom(speechGoesOnAt);
  }

  /** Whether it is time to `cut`. */
  get isTooLong(): boolean {
    return this.silenceMs === 0 && this.lengthMs > longestMs;
  }

  /** Of the sound that is held. */
  get lengthMs(): number {
    return this.#frames.length * frameMs;
  }

  get sinceStartMs(): number {
    return this.#framesSinceStart * frameMs;
  }

  get silenceMs(): number {
    return this.started ? (this.#frames.length - this.#end) * frameMs : 0;
  }

  get sound(): Float32Array {
    return soundOf(this.#frames.slice(0, this.#end + framesIn(longestLeadOutMs)));
  }

  /** Forgets the speech, and keeps the quiet after it as the next one's lead-in. */
  clear(): void {
    this.#frames = this.#frames.slice(this.#end).slice(-framesIn(leadInMs));
    this.#end = 0;
    this.#framesSinceStart = 0;
    this.#bestChance = 0;
  }

  /** Removes and returns the sound up to the best gap between words in its later part. */
  cut(): Float32Array {
    const from = Math.floor(this.#end * 0.4);
    const loudness = this.#frames.slice(from, this.#end - framesIn(500)).map(loudnessOf);
    const around = loudness.map((_, at) =>
      [-1, 0, 1].reduce((sum, step) => sum + (loudness[at + step] ?? Infinity), 0),
    );
    const earlier = this.#frames.splice(0, from + around.indexOf(Math.min(...around)) + 1);
    this.#end -= earlier.length;
    return soundOf(earlier);
  }
}

const soundOf = (frames: readonly Frame[]) => joined(frames.map(({ samples }) => samples));

/** The detector misses the shortest gaps, and a quiet consonant is no gap, so both signs count. */
const loudnessOf = ({ samples, speechChance }: Frame) => Math.hypot(...samples) * (0.05 + speechChance);
