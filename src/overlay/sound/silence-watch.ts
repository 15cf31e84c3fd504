import { microphoneRateHz } from "../../core/sound.ts";

const hissSeconds = 10;
const deadSeconds = 3;

/**
 * Notices a microphone that goes dead but still sends. Perfect silence alone proves nothing, since headsets with a
 * noise gate send it all day; it counts only from a microphone that has never been without some hiss.
 */
export class SilenceWatch {
  #soundSeconds = 0;
  #silentSeconds = 0;
  #gated = false;

  get isDead(): boolean {
    return !this.#gated && this.#soundSeconds >= hissSeconds && this.#silentSeconds >= deadSeconds;
  }

  hear(samples: Float32Array): void {
    const seconds = samples.length / microphoneRateHz;
    if (samples.every((sample) => sample === 0)) {
      this.#silentSeconds += seconds;
      return;
    }
    if (this.#silentSeconds > 1 && !this.isDead) this.#gated = true;
    this.#silentSeconds = 0;
    this.#soundSeconds += seconds;
  }
}
