declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;

/** 32 ms, the step of the voice activity model. */
const frameLength = 512;

registerProcessor(
  "frames",
  class extends AudioWorkletProcessor {
    readonly #frame = new Float32Array(frameLength);
    #filled = 0;

    process([input]: Float32Array[][]): boolean {
      const block = input?.[0];
      if (!block) return true;
      this.#frame.set(block, this.#filled);
      this.#filled = (this.#filled + block.length) % frameLength;
      if (this.#filled === 0) this.port.postMessage(this.#frame);
      return true;
    }
  },
);

export {};
