import type { VoiceSettings } from "../../core/voice-settings.ts";
import type { Completeness, Hearing, Overhearing, Words } from "../voice.ts";
import type { Ear } from "./ear.ts";
import { Echo, isEcho } from "./echo.ts";
import { type Frame, frameCutter } from "./frame-cutter.ts";
import { frameMs, framesIn } from "./frames.ts";
import { isStopOver } from "./interruption.ts";
import type { Recognition } from "./recognition.ts";
import { Utterance } from "./utterance.ts";
import type { Vocabulary } from "./vocabulary.ts";

export type ListenerParts = Readonly<{
  ear: Ear;
  settings: VoiceSettings;
  /** Names that a command may hold, until others are given. */
  names: readonly string[];
  /** The spoken punctuation that dictation should expect. */
  marks: readonly string[];
  judgeCompleteness(text: string): Completeness;
  report(hearing: Hearing): void;
}>;

/** Recognition starts after this much silence, so the words are ready by the time the silence is long enough. */
const pauseMs = 96;
/** Then words are checked, with more of the sound after them. A whole command would have to wait, so it is checked only if it is doubtful. */
const checkMs: Record<Completeness, number> = { complete: 192, open: 192, unfinished: 1056 };
/** A long request has pauses for breath, and the check of its first part would hold up the rest. */
const longRequest = { leastMs: 2200, checkMs: 448 };
/** After this much silence, the wake phrase counts again. */
const gapMs = 384;
const requestEndMs: Record<Completeness, number> = { complete: 192, open: 1056, unfinished: 2000 };
const overheardEndMs: Record<Completeness, number> = { complete: 224, open: 576, unfinished: 1056 };
const doubtfulEndMs = 320;
/** The detector loses whole words of a faint voice, which would pass for its end. */
const faintEndMs = 704;
/** A sequel must begin this soon after the last sound of its command. */
const sequelMs = 704;
/** A command that opens with "and" or "then" may begin later still. */
const joinedSequelMs = 1600;
/** Longer than the pause at a comma. */
const inviteMs = 704;
/** How long a request is awaited after the wake phrase. */
const patienceMs = 6000;
const longestRequestMs = 120_000;
/** Nobody is asked to repeat what was overheard, and dictation must not lose words, so only the worst is dropped. */
const mostOverheardDoubt = 2;
/** A second hearing that is this near spares the check. */
const nearEnough = 4;
/** "Untick" and "undo" are often heard so. */
const mayBeItsOpposite = /^((um|uh|er|ok|okay|so|well),? )?and,? (tick|check|do it|do that)\b/i;

/** A request under way. `earlier` holds the words of the sound that has been let go. */
type Request = { type: "request" | "sequel"; sinceMs: number; holdsWakePhrase: boolean; earlier: string };
type Heard = Recognition & Words & Readonly<{ isChecked: boolean }>;

const noCommand = { text: "", endedAtMs: -Infinity };

/** Turns a stream of sound into hearings. Its only clock is the sound, so a file is heard just as a microphone is. */
export class Listener {
  overhearing: Overhearing = "nothing";
  names: readonly string[];

  readonly #parts: ListenerParts;
  readonly #cut: ReturnType<typeof frameCutter>;
  readonly #utterance = new Utterance();
  readonly #echo = new Echo();
  #nowMs = 0;
  #request: Request | undefined;
  /** The words of the utterance, until more of it is spoken. */
  #heard: Heard | undefined;
  /** The command that may still go on, and when its last sound came. */
  #command = noCommand;
  /** How far into the utterance the wake phrase was last listened for. */
  #triedAtMs = 0;
  /** It is to be listened for again at the next pause, however late. */
  #isWakeUndecided = false;

  constructor(parts: ListenerParts) {
    this.#parts = parts;
    this.names = parts.names;
    this.#cut = frameCutter(parts.ear);
  }

  /** Whether a command that has been reported may still go on, or is going on. Sayso's voice would drown the rest. */
  get awaitsSequel(): boolean {
    return this.#gapAfterCommandMs < sequelMs;
  }

  get #gapAfterCommandMs(): number {
    return this.#nowMs - this.#utterance.sinceStartMs - this.#command.endedAtMs;
  }

  /** One call must end before the next begins. */
  async hear(samples: Float32Array): Promise<void> {
    try {
      for (const frame of await this.#cut(samples)) await this.#advance(frame);
    } catch (error) {
      // A request with a hole in it must not be acted on.
      this.#end(this.#request && { type: "lapsed" });
      throw error;
    }
  }

  wake(): void {
    this.#end({ type: "wake" });
    this.#begin("request", false);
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
    if (utterance.sinceStartMs < this.#triedAtMs) this.#triedAtMs = 0;

    if (!this.#request && this.#mayWakeAt(frame)) await this.#listenForWakePhrase();
    const mayBeSequel = this.#gapAfterCommandMs < joinedSequelMs && utterance.silenceMs === pauseMs;
    if (!this.#request && mayBeSequel) await this.#listenForSequel();
    if (this.#request) await this.#followRequest(this.#request);
    else if (this.overhearing !== "nothing") await this.#overhear();
    else if (utterance.silenceMs >= gapMs) this.#end();
    else if (utterance.isTooLong) utterance.cut();
  }

  /** Once the phrase has had time to be said, and at each early pause, since a clatter may have come first. */
  #mayWakeAt({ endsKeyword }: Frame): boolean {
    const { sinceStartMs, silenceMs } = this.#utterance;
    const phraseMs = framesIn(900 + 75 * this.#parts.settings.wakePhrase.length) * frameMs;
    const isEarly = this.#utterance.started && sinceStartMs < phraseMs + 1200;
    if (this.#parts.settings.porcupineKey) return endsKeyword && isEarly;
    return silenceMs === pauseMs
      ? isEarly || (this.#isWakeUndecided && this.#triedAtMs > 0)
      : isEarly && silenceMs === 0 && sinceStartMs >= phraseMs && this.#triedAtMs < phraseMs;
  }

  async #listenForWakePhrase(): Promise<void> {
    const { ear, settings, report } = this.#parts;
    this.#triedAtMs = this.#utterance.sinceStartMs;
    if (isEcho(settings.wakePhrase, this.#ownWords)) return;
    const { sound, silenceMs } = this.#utterance;
    const given = [sound, this.#vocabularyFor(settings.wakePhrase), settings.wakePhrase] as const;
    const rest = await (settings.porcupineKey
      ? ear.use().recognise(...given)
      : ear.use().recogniseIfWoken(...given, silenceMs < pauseMs));
    this.#isWakeUndecided = rest === "undecided";
    if (!rest || rest === "undecided") return;
    this.#begin("request", true);
    this.#utterance.expectsFaintVoice = this.#utterance.isFaint;
    if (silenceMs >= pauseMs) this.#heard = this.#heardIn(sound, rest, settings.wakePhrase);
    report({ type: "wake" });
  }

  async #listenForSequel(): Promise<void> {
    if (this.#utterance.isBlip) return;
    this.#heard = await this.#recognise(this.#utterance.sound);
    const { text, isCommand } = this.#heard;
    const isJoined = /^(and|then)\b/i.test(text);
    if (isJoined || (isCommand && this.awaitsSequel)) this.#begin("sequel", false);
    else this.#command = noCommand;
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
    if (this.#isTimeToCheck(this.#heard, request))
      this.#heard = await this.#checked(this.#heard, utterance.sound, wakePhrase());
    const text = `${request.earlier} ${this.#heard.text}`.trim();
    if (!text || isEcho(text, this.#ownWords)) {
      // If the request follows closely, its first word is heard better with the wake phrase before it.
      if (request.holdsWakePhrase && utterance.silenceMs < inviteMs) return;
      if (request.holdsWakePhrase) report({ type: "awaiting" });
      request.holdsWakePhrase = false;
      return utterance.clear();
    }
    if (utterance.silenceMs === pauseMs && request.type === "request") report({ type: "partial", text });
    const isDoubtful = this.#heard.doubt > 1 || (request.type === "request" && mayBeItsOpposite.test(text));
    const leastEndMs = utterance.expectsFaintVoice ? faintEndMs : isDoubtful ? doubtfulEndMs : 0;
    if (utterance.silenceMs < Math.max(requestEndMs[judgeCompleteness(text)], leastEndMs)) return;
    if (isDoubtful) return this.#end(request.type === "request" ? { type: "unclear" } : undefined);
    const hearAgain = request.earlier ? async () => [] : this.#heard.hearAgain;
    const place =
      request.type === "sequel" ? { type: request.type, follows: this.#command.text } : { type: request.type };
    this.#command = { text, endedAtMs: this.#nowMs - utterance.silenceMs };
    this.#end({ ...place, text, hearAgain });
  }

  async #overhear(): Promise<void> {
    const utterance = this.#utterance;
    if (utterance.isTooLong) this.#reportOverheard(await this.#recognise(utterance.cut()));
    if (utterance.silenceMs < pauseMs) return;

    this.#heard ??= await this.#recognise(utterance.sound);
    const { text, hearAgain } = this.#heard;
    if (utterance.silenceMs === pauseMs && (await isStopOver(this.#ownWords, text, utterance, this.#parts.ear)))
      return this.#end({ type: "overheard", text: "stop", hearAgain });
    if (utterance.silenceMs < overheardEndMs[this.#parts.judgeCompleteness(text)]) return;
    this.#reportOverheard(this.#heard);
    this.#end();
  }

  #reportOverheard({ text, doubt, hearAgain }: Heard): void {
    if (text && doubt <= mostOverheardDoubt && !isEcho(text, this.#ownWords))
      this.#parts.report({ type: "overheard", text, hearAgain });
  }

  async #recognise(sound: Float32Array, wakePhrase?: string): Promise<Heard> {
    const recognition = this.#utterance.isBlip
      ? { text: "", doubt: 0 }
      : await this.#parts.ear.use().recognise(sound, this.#vocabularyFor(wakePhrase), wakePhrase);
    return this.#heardIn(sound, recognition, wakePhrase);
  }

  #isTimeToCheck({ text, doubt, isCommand, isContested, isChecked }: Heard, { earlier }: Request): boolean {
    const completeness = this.#parts.judgeCompleteness(`${earlier} ${text}`.trim());
    const { sinceStartMs, silenceMs } = this.#utterance;
    const isLongAndOpen = completeness === "open" && sinceStartMs - silenceMs >= longRequest.leastMs;
    const isDue = !isChecked && silenceMs === (isLongAndOpen ? longRequest.checkMs : checkMs[completeness]);
    if (!isDue || !text || isEcho(text, this.#ownWords)) return false;
    return doubt > 1 || (completeness !== "complete" && (isContested || !isCommand));
  }

  async #checked(heard: Heard, sound: Float32Array, wakePhrase: string | undefined): Promise<Heard> {
    const { hearAgain: _, ...recognition } = heard;
    const checked = await this.#parts.ear.use().check(recognition, sound, this.#vocabularyFor(wakePhrase), wakePhrase);
    return this.#heardIn(sound, checked ?? recognition, wakePhrase, true);
  }

  #heardIn(sound: Float32Array, recognition: Recognition, wakePhrase: string | undefined, isChecked = false): Heard {
    const hearAgain = async (inView: readonly string[]) => {
      const [ear, vocabulary] = [this.#parts.ear.use(), this.#vocabularyFor(wakePhrase)];
      const closed = { inView, heard: recognition.text.match(/[\p{L}\p{N}']+/gu) ?? [] };
      const near = await ear.nearCommands(sound, { ...vocabulary, closed }, wakePhrase);
      if (isChecked || near.some(({ distance }) => distance <= nearEnough)) return near;
      const checked = await ear.check(recognition, sound, vocabulary, wakePhrase);
      return checked && checked.doubt <= 1 ? [{ text: checked.text, distance: 0 }, ...near] : near;
    };
    return { ...recognition, hearAgain, isChecked };
  }

  #vocabularyFor(wakePhrase: string | undefined): Vocabulary {
    const { settings, marks } = this.#parts;
    const isProse = this.overhearing === "prose" && !wakePhrase && !this.#request;
    return { names: this.names, terms: settings.terms, ...(isProse && { marks }) };
  }

  get #ownWords(): string[] {
    return this.#echo.wordsSince(this.#nowMs - this.#utterance.lengthMs);
  }

  #begin(type: Request["type"], holdsWakePhrase: boolean): void {
    this.#request = { type, sinceMs: this.#nowMs, holdsWakePhrase, earlier: "" };
  }

  #end(hearing?: Hearing): void {
    this.#utterance.clear();
    this.#utterance.expectsFaintVoice = false;
    this.#request = undefined;
    this.#heard = undefined;
    if (hearing) this.#parts.report(hearing);
  }
}
