import { microphoneRateHz } from "../../core/sound.ts";

/** The activity detector's step, and so the tick of the listener's clock. */
export const frameLength = 512;
export const frameMs = (frameLength / microphoneRateHz) * 1000;

export const framesIn = (ms: number): number => Math.round(ms / frameMs);

export const silence = (ms: number): Float32Array => new Float32Array(Math.round((ms * microphoneRateHz) / 1000));
