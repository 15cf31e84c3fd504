import { microphoneRateHz } from "../../core/sound.ts";
import type { Bridge } from "../bridge.ts";
import { listDevices } from "./devices.ts";

export type MicrophoneChoice = Readonly<{ muted: boolean }>;

/** Chromium notices a lost microphone only when asked, and until then PulseAudio feeds it the speaker's output. */
const checkEveryMs = 1000;

const problems = {
  none: "No microphone was found. Plug one in, or type your requests.",
  blocked: "Sayso may not use the microphone. Allow it in your system's privacy settings.",
  broken: "The microphone could not be opened. Close any app that holds it, or choose another in Settings.",
};

type Capture = Readonly<{ fingerprint: string; working(): boolean; close(): void }>;

/** Keeps the chosen microphone open through unplugging and sleep, and sends on its sound. */
export class Microphone {
  #choice: MicrophoneChoice | undefined;
  #capture: Capture | undefined;
  #checks = Promise.resolve();
  #reported = "";

  constructor(private readonly send: Bridge["send"]) {}

  use(choice: MicrophoneChoice): void {
    if (JSON.stringify(choice) === JSON.stringify(this.#choice)) return;
    if (!this.#choice) setInterval(() => this.#queueCheck(), checkEveryMs);
    this.#choice = choice;
    this.#queueCheck();
  }

  #queueCheck(): void {
    this.#checks = this.#checks
      .then(() => this.#check())
      .catch((error) => this.#close(error?.name === "NotAllowedError" ? problems.blocked : problems.broken));
  }

  async #check(): Promise<void> {
    if (this.#choice?.muted) return this.#close();
    const { real, fingerprint } = await listDevices("audioinput");
    if (real.length === 0) return this.#close(problems.none);
    if (this.#capture?.fingerprint === fingerprint && this.#capture.working()) return;
    this.#capture?.close();
    this.#capture = undefined;
    this.#capture = await capture(fingerprint, (samples) => {
      if (this.#choice?.muted) return;
      this.#report(true);
      this.send({ type: "sound", samples });
    });
  }

  #close(problem?: string): void {
    this.#capture?.close();
    this.#capture = undefined;
    this.#report(false, problem);
  }

  #report(live: boolean, problem?: string): void {
    if (this.#reported === `${live} ${problem}`) return;
    this.#reported = `${live} ${problem}`;
    this.send({ type: "microphone", live, problem });
  }
}

async function capture(fingerprint: string, onFrame: (samples: Float32Array) => void): Promise<Capture> {
  const stream = await navigator.mediaDevices.getUserMedia({
    // Automatic gain would lower the system's microphone volume and leave it so.
    audio: { echoCancellation: true, autoGainControl: false, noiseSuppression: false, channelCount: 1 },
  });
  const context = new AudioContext({ sampleRate: microphoneRateHz });
  await context.audioWorklet.addModule("microphone.worklet.js");
  const frames = new AudioWorkletNode(context, "frames", {
    numberOfOutputs: 0,
    channelCount: 1,
    channelCountMode: "explicit",
  });
  frames.port.onmessage = ({ data }) => onFrame(data);
  context.createMediaStreamSource(stream).connect(frames);
  return {
    fingerprint,
    working: () => stream.active,
    close() {
      frames.port.onmessage = null;
      for (const track of stream.getTracks()) track.stop();
      void context.close();
    },
  };
}
