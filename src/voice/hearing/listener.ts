import type { VoiceSettings } from "../../core/voice-settings.ts";
import type { Completeness, Hearing } from "../voice.ts";
import type { Ear } from "./ear.ts";
import { type Frame, frameCutter } from "./frame-cutter.ts";
import { frameMs } from "./frames.ts";
import { Utterance } from "./utterance.ts";

export type ListenerParts = Readonly<{
  ear: Ear;
  settings: VoiceSettings;
  /** Examples of the commands that may be said. */
  commands: readonly string[];
  judgeCompleteness(text: string): Completeness;
  report(hearing: Hearing): void;
}>;

const pauseMs = 128;
const wakeCheckMs = 1280;
const gapMs = 320;
const patienceMs = 6000;
const longestPieceMs = 16_000;
const endingSilenceMs: Record<Completeness, number> = { complete: 256, open: 1088, unfinished: 2000 };

/** Turns a stream of sound into hearings. Its only clock is the sound, so a file is heard just as a microphone is. */
export class Listener {
  overhearing = false;
  names: readonly string[] = [];

  readonly #parts: ListenerParts;
  readonly #cut: (samples: Float32Array) => Promise<Frame[]>;
  readonly #utterance = new Utterance();
  #state: "idle" | "passing" | "request" = "idle";
  #holdsWakePhrase = false;
  #waitedMs = 0;
  #earlier = "";
  #text = "";

  constructor(parts: ListenerParts) {
    this.#parts = parts;
    this.#cut = frameCutter(parts.ear);
  }

  /** One call must end before the next begins. */
  async hear(samples: Float32Array): Promise<void> {
    for (const frame of await this.#cut(samples)) await this.#advance(frame);
  }

  wake(): void {
    this.#utterance.clear();
    this.#become("request");
    this.#parts.report({ type: "wake" });
  }

  async #advance(frame: Frame): Promise<void> {
    const { ear, settings, report, judgeCompleteness } = this.#parts;
    const utterance = this.#utterance;
    utterance.add(frame);
    if (!utterance.started) {
      this.#waitedMs += frameMs;
      if (this.#state === "request" && this.#waitedMs >= patienceMs) this.#end({ type: "lapsed" });
      return;
    }

    const paused = utterance.silenceMs === pauseMs;
    if (this.#state === "idle" && (paused || utterance.lengthMs === wakeCheckMs)) {
      if (await ear.use().startsWith(utterance.sound, settings.wakePhrase)) {
        this.#become("request");
        this.#holdsWakePhrase = true;
        report({ type: "wake" });
      }
    }
    if (this.#state === "idle" && utterance.lengthMs >= wakeCheckMs) this.#state = "passing";

    const isRequest = this.#state === "request";
    if (!isRequest && !this.overhearing) {
      if (utterance.silenceMs >= gapMs) this.#end();
      else if (utterance.lengthMs > longestPieceMs) utterance.cut();
      return;
    }

    if (utterance.lengthMs > longestPieceMs) {
      this.#earlier = await this.#recognise(utterance.cut());
      this.#holdsWakePhrase = false;
    }
    if (paused) {
      this.#text = await this.#recognise(utterance.sound);
      if (isRequest && this.#text) report({ type: "partial", text: this.#text });
    }
    if (utterance.silenceMs < pauseMs) return;
    const text = this.#text;
    if (!text) {
      utterance.clear();
      this.#holdsWakePhrase = false;
      if (!isRequest) this.#end();
    } else if (isRequest) {
      if (utterance.silenceMs >= endingSilenceMs[judgeCompleteness(text)]) this.#end({ type: "request", text });
    } else if (utterance.silenceMs >= (judgeCompleteness(text) === "complete" ? endingSilenceMs.complete : 600)) {
      this.#end({ type: "overheard", text });
    }
  }

  async #recognise(sound: Float32Array): Promise<string> {
    const { ear, settings } = this.#parts;
    const vocabulary = { commands: this.#parts.commands, names: this.names, terms: [] };
    const { text } = await (this.#holdsWakePhrase
      ? ear.use().recogniseAfter(sound, settings.wakePhrase, vocabulary)
      : ear.use().recognise(sound, vocabulary));
    return `${this.#earlier} ${text}`.trim();
  }

  #end(hearing?: Hearing): void {
    this.#utterance.clear();
    this.#become("idle");
    if (hearing) this.#parts.report(hearing);
  }

  #become(state: "idle" | "request"): void {
    this.#state = state;
    this.#holdsWakePhrase = false;
    this.#waitedMs = 0;
    this.#earlier = "";
    this.#text = "";
  }
}
