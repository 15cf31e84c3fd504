import type { VoiceSettings } from "../../core/voice-settings.ts";
import type { Completeness, Hearing } from "../voice.ts";
import type { Ear } from "./ear.ts";
import { Echo, isEcho, strangeWords } from "./echo.ts";
import { type Frame, frameCutter } from "./frame-cutter.ts";
import { frameMs, framesIn } from "./frames.ts";
import type { Recognition } from "./recogniser.ts";
import { Utterance } from "./utterance.ts";
import type { Vocabulary } from "./vocabulary.ts";

export type ListenerParts = Readonly<{
  ear: Ear;
  settings: VoiceSettings;
  /** Names that a command may hold, until others are given. */
  names: readonly string[];
  judgeCompleteness(text: string): Completeness;
  report(hearing: Hearing): void;
}>;

/** Recognition starts after this much silence, so the words are ready by the time the silence is long enough. */
const pauseMs = 96;
/** After this much silence, the wake phrase counts again. */
const gapMs = 384;
const requestEndMs: Record<Completeness, number> = { complete: 224, open: 1056, unfinished: 2000 };
const overheardEndMs: Record<Completeness, number> = { complete: 224, open: 576, unfinished: 1056 };
const quietBatchMs = 192;
/** Longer than the pause at a comma. */
const inviteMs = 704;
/** How long a request is awaited after the wake phrase. */
const patienceMs = 6000;
const longestRequestMs = 120_000;
/** With its lead-in and the pause after it. */
const shortWordMs = 1000;
/** Nobody is asked to repeat what was overheard, and dictation must not lose words, so only the worst is dropped. */
const mostOverheardDoubt = 2;

/** A request under way. `earlier` holds the words of the sound that has been let go. */
type Request = { sinceMs: number; holdsWakePhrase: boolean; earlier: string };

const nothing: Recognition = { text: "", doubt: 0 };

/** Turns a stream of sound into hearings. Its only clock is the sound, so a file is heard just as a microphone is. */
export class Listener {
  overhearing = false;
  names: readonly string[];

  readonly #parts: ListenerParts;
  readonly #cut: ReturnType<typeof frameCutter>;
  readonly #utterance = new Utterance();
  readonly #echo = new Echo();
  #nowMs = 0;
  #request: Request | undefined;
  /** The words of the utterance, until more of it is spoken. */
  #heard: Recognition | undefined;

  constructor(parts: ListenerParts) {
    this.#parts = parts;
    this.names = parts.names;
    this.#cut = frameCutter(parts.ear);
  }

  /** One call must end before the next begins. */
  async hear(samples: Float32Array): Promise<void> {
    try {
      // In a quiet room, waking the worker costs more than its work, and no one is waiting for an answer.
      const leastFrames = this.#utterance.started ? 1 : framesIn(quietBatchMs);
      for (const frame of await this.#cut(samples, leastFrames)) await this.#advance(frame);
    } catch (error) {
      // A request with a hole in it must not be acted on.
      this.#end(this.#request && { type: "lapsed" });
      throw error;
    }
  }

  wake(): void {
    this.#end({ type: "wake" });
    this.#request = { sinceMs: this.#nowMs, holdsWakePhrase: false, earlier: "" };
    this.#parts.report({ type: "awaiting" });
  }

  /** Sayso is saying this itself, until the returned function is called. */
  ignore(sentence: string): () => void {
    const end = this.#echo.begin(sentence, this.#nowMs);
    return () => end(this.#nowMs);
  }

  async #advance(frame: Frame): Promise<void> {
    const utterance = this.#utterance;
    this.#nowMs += frameMs;
    utterance.add(frame);
    if (utterance.silenceMs === 0) this.#heard = undefined;

    if (!this.#request && this.#mayWakeAt(frame)) await this.#listenForWakePhrase();
    if (this.#request) await this.#followRequest(this.#request);
    else if (this.overhearing) await this.#overhear();
    else if (utterance.silenceMs >= gapMs) this.#end();
    else if (utterance.isTooLong) utterance.cut();
  }

  /** Once the phrase has had time to be said, and at each early pause, since a clatter may have come first. */
  #mayWakeAt({ endsKeyword }: Frame): boolean {
    const { sinceStartMs, silenceMs } = this.#utterance;
    const phraseMs = framesIn(900 + 75 * this.#parts.settings.wakePhrase.length) * frameMs;
    const isEarly = this.#utterance.started && sinceStartMs < phraseMs + 1200;
    if (this.#parts.settings.porcupineKey) return endsKeyword && isEarly;
    return silenceMs === pauseMs ? isEarly : silenceMs < pauseMs && sinceStartMs === phraseMs;
  }

  async #listenForWakePhrase(): Promise<void> {
    const { ear, settings, report } = this.#parts;
    if (isEcho(settings.wakePhrase, this.#ownWords)) return;
    const recognise = settings.porcupineKey ? ear.use().recognise : ear.use().recogniseIfWoken;
    const rest = await recognise(this.#utterance.sound, this.#vocabulary, settings.wakePhrase);
    if (!rest) return;
    this.#request = { sinceMs: this.#nowMs, holdsWakePhrase: true, earlier: "" };
    if (this.#utterance.silenceMs >= pauseMs) this.#heard = rest;
    report({ type: "wake" });
  }

  async #followRequest(request: Request): Promise<void> {
    const { settings, judgeCompleteness, report } = this.#parts;
    const utterance = this.#utterance;
    const wakePhrase = () => (request.holdsWakePhrase ? settings.wakePhrase : undefined);
    if (this.#nowMs - request.sinceMs > longestRequestMs) return this.#end({ type: "unclear" });
    if (!utterance.started && this.#nowMs - request.sinceMs > patienceMs) return this.#end({ type: "lapsed" });
    if (utterance.isTooLong) {
      request.earlier += ` ${(await this.#recognise(utterance.cut(), wakePhrase())).text}`;
      request.holdsWakePhrase = false;
    }
    if (utterance.silenceMs < pauseMs) return;

    this.#heard ??= await this.#recognise(utterance.sound, wakePhrase());
    const text = `${request.earlier} ${this.#heard.text}`.trim();
    if (!text || isEcho(text, this.#ownWords)) {
      // If the request follows closely, its first word is heard better with the wake phrase before it.
      if (request.holdsWakePhrase && utterance.silenceMs < inviteMs) return;
      if (request.holdsWakePhrase) report({ type: "awaiting" });
      request.holdsWakePhrase = false;
      return utterance.clear();
    }
    if (utterance.silenceMs === pauseMs) report({ type: "partial", text });
    if (utterance.silenceMs < requestEndMs[judgeCompleteness(text)]) return;
    this.#end(this.#heard.doubt > 1 ? { type: "unclear" } : { type: "request", text });
  }

  async #overhear(): Promise<void> {
    const utterance = this.#utterance;
    if (utterance.isTooLong) this.#reportOverheard(await this.#recognise(utterance.cut()));
    if (utterance.silenceMs < pauseMs) return;

    if (!this.#heard) {
      this.#heard = await this.#recognise(utterance.sound);
      if (await this.#isStopOverOwnVoice(this.#heard.text)) return this.#end({ type: "overheard", text: "stop" });
    }
    if (utterance.silenceMs < overheardEndMs[this.#parts.judgeCompleteness(this.#heard.text)]) return;
    this.#reportOverheard(this.#heard);
    this.#end();
  }

  #reportOverheard({ text, doubt }: Recognition): void {
    if (text && doubt <= mostOverheardDoubt && !isEcho(text, this.#ownWords))
      this.#parts.report({ type: "overheard", text });
  }

  async #isStopOverOwnVoice(text: string): Promise<boolean> {
    const own = this.#ownWords;
    if (own.length === 0 || isEcho("stop", own)) return false;
    const strange = strangeWords(text, own);
    if (strange.at(-1) === "stop") return strange.length <= 3 && !/\b(don't|not)\b/i.test(text);
    // "No" stops Sayso too, unless a card is up, which it denies.
    if (strange[0] === "no") return false;
    // The echo canceller leaves little of a short word but its vowel, so anything short that could be "stop" is.
    const { sound, isBlip, lengthMs } = this.#utterance;
    return !isBlip && strange.length > 0 && lengthMs < shortWordMs && this.#parts.ear.use().couldEndIn(sound, "stop");
  }

  async #recognise(sound: Float32Array, wakePhrase?: string): Promise<Recognition> {
    return this.#utterance.isBlip ? nothing : this.#parts.ear.use().recognise(sound, this.#vocabulary, wakePhrase);
  }

  get #vocabulary(): Vocabulary {
    return { names: this.names, terms: this.#parts.settings.terms };
  }

  get #ownWords(): string[] {
    return this.#echo.wordsSince(this.#nowMs - this.#utterance.lengthMs);
  }

  #end(hearing?: Hearing): void {
    this.#utterance.clear();
    this.#request = undefined;
    this.#heard = undefined;
    if (hearing) this.#parts.report(hearing);
  }
}
