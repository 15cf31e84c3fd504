import type { Bridge } from "../bridge.ts";
import { type Capture, capture } from "./capture.ts";
import { type Devices, listDevices } from "./devices.ts";
import { inQuietBatches } from "./quiet-batches.ts";
import { SilenceWatch } from "./silence-watch.ts";

export type MicrophoneChoice = Readonly<{ muted: boolean; name: string | undefined }>;

/** Chromium notices a lost microphone only when asked. */
const checkEveryMs = 1000;
const stalledAfterMs = 2000;
const retrySilentEveryMs = 5000;

const problems = {
  none: "No microphone was found. Plug one in, or type your requests.",
  blocked: "Sayso may not use the microphone. Allow it in your system's privacy settings.",
  broken: "The microphone could not be opened. Close any app that holds it, or choose another in Settings.",
  muted: "The microphone is muted. Unmute it in your system's sound settings.",
  silent: "No sound is coming from the microphone. Check its cable and switch, or choose another in Settings.",
};

/** Keeps the chosen microphone open through unplugging and sleep, and sends on its sound. */
export class Microphone {
  #choice: MicrophoneChoice | undefined;
  #open: Readonly<{ capture: Capture; fingerprint: string; at: number }> | undefined;
  /** Aborted when what is open, or is being opened, may no longer be listened to. */
  #wanted = new AbortController();
  #silence = new SilenceWatch();
  #defaultIsSpeaker = false;
  #reported = "";
  #checkNow = () => {};
  private readonly send: Bridge["send"];

  constructor(send: Bridge["send"]) {
    this.send = send;
  }

  use(choice: MicrophoneChoice): void {
    const before = this.#choice;
    if (choice.muted === before?.muted && choice.name === before.name) return;
    this.#choice = choice;
    this.#reopen();
    if (!before) void this.#watch();
  }

  sourcesChanged(defaultIsSpeaker: boolean): void {
    this.#defaultIsSpeaker = defaultIsSpeaker;
    this.#reopen();
  }

  /** Lets go of the microphone at once, and chooses again. */
  #reopen(): void {
    this.#close();
    this.#silence = new SilenceWatch();
    this.#checkNow();
  }

  async #watch(): Promise<never> {
    for (;;) {
      const due = new Promise<void>((resolve) => {
        this.#checkNow = resolve;
        setTimeout(resolve, checkEveryMs);
      });
      await this.#check().catch((error) =>
        this.#report(false, error?.name === "NotAllowedError" ? problems.blocked : problems.broken),
      );
      await due;
    }
  }

  async #check(): Promise<void> {
    const devices = await listDevices("audioinput", this.#choice?.name);
    if (this.#choice?.muted) return this.#report(false);
    if (devices.fingerprint !== this.#open?.fingerprint) this.#close();
    if (devices.real.length === 0) return this.#report(false, problems.none);

    const { signal } = this.#wanted;
    const open = this.#open ?? (await this.#start(devices, signal));
    const delivering = await open.capture.isDelivering(stalledAfterMs);
    if (signal.aborted) return;
    if (open.capture.track.muted) return this.#report(false, problems.muted);
    if (delivering && !this.#silence.isDead) return this.#report(true);
    this.#report(false, problems.silent);
    if (!delivering || performance.now() - open.at > retrySilentEveryMs) this.#close();
  }

  async #start({ real, chosen, fingerprint }: Devices, wanted: AbortSignal) {
    const onFrame = inQuietBatches((samples) => {
      if (wanted.aborted) return;
      this.#silence.hear(samples);
      this.send({ type: "sound", samples });
    });
    const opened = await capture(chosen ?? (this.#defaultIsSpeaker ? real[0] : undefined), onFrame);
    const open = { capture: opened, fingerprint, at: performance.now() };
    if (wanted.aborted) opened.close();
    else this.#open = open;
    return open;
  }

  #close(): void {
    this.#wanted.abort();
    this.#wanted = new AbortController();
    this.#open?.capture.close();
    this.#open = undefined;
  }

  #report(live: boolean, problem?: string): void {
    if (this.#reported === `${live} ${problem}`) return;
    this.#reported = `${live} ${problem}`;
    this.send({ type: "microphone", live, problem });
  }
}
