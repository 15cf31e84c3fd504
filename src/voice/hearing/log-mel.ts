import { Tensor } from "onnxruntime-node";
import { joined, microphoneRateHz } from "../../core/sound.ts";
import { createModelWriter } from "../onnx-writer.ts";
import { floatsOf, openSession } from "../session.ts";

// The picture of a sound that Whisper was trained on: its power in 80 bands, every 10 ms.

const bands = 80;
const windowLength = 400;
const hop = 160;
export const framesPerSecond = microphoneRateHz / hop;
const bins = windowLength / 2 + 1;
/** In powers of ten. */
const range = 8;

const listOf = <T>(length: number, itemAt: (at: number) => T): T[] => Array.from({ length }, (_, at) => itemAt(at));
const turn = (2 * Math.PI) / windowLength;

/** Slaney's scale: even up to 1 kHz, and logarithmic above. */
function bandWeights(): Float32Array[] {
  const step = Math.log(6.4) / 27;
  const highest = 15 + Math.log(microphoneRateHz / 2 / 1000) / step;
  const edge = (at: number) => {
    const mel = (highest * at) / (bands + 1);
    return mel < 15 ? (mel * 1000) / 15 : 1000 * Math.exp((mel - 15) * step);
  };
  return listOf(bands, (band) => {
    const [low, peak, high] = [edge(band), edge(band + 1), edge(band + 2)];
    const heightAt = (hertz: number) => Math.min((hertz - low) / (peak - low), (high - hertz) / (high - peak));
    const weightOf = (bin: number) => Math.max(0, heightAt((bin * microphoneRateHz) / windowLength));
    return Float32Array.from(listOf(bins, (bin) => (weightOf(bin) * 2) / (high - low)));
  });
}

function powerGraph(): Buffer {
  const { node, finish } = createModelWriter();
  const squares = ["cosines", "sines"].map((waves) => {
    const part = node("Conv", ["samples", waves], { strides: [hop] });
    return node("Mul", [part, part]);
  });
  const power = node("MatMul", ["weights", node("Add", squares)]);
  return finish({ samples: "F32", cosines: "F32", sines: "F32", weights: "F32" }, { power });
}

/** Gives a function that makes a row of that many frames for each band. Silence fills what the sound does not. */
export async function createLogMel(): Promise<(samples: Float32Array, frames: number) => Promise<Tensor>> {
  const session = await openSession(powerGraph(), 1);
  const windowed = (wave: (angle: number) => number) => {
    const heightAt = (bin: number, at: number) => wave(turn * bin * at) * Math.sin((turn * at) / 2) ** 2;
    const waves = listOf(bins, (bin) => new Float32Array(windowLength).map((_, at) => heightAt(bin, at)));
    return new Tensor(joined(waves), [bins, 1, windowLength]);
  };
  const weights = new Tensor(joined(bandWeights()), [bands, bins]);
  const tables = { cosines: windowed(Math.cos), sines: windowed(Math.sin), weights };

  return async (samples, frames) => {
    const padded = new Float32Array((frames - 1) * hop + windowLength);
    padded.set(samples.subarray(0, frames * hop), windowLength / 2);
    const { power } = await session.run({ ...tables, samples: new Tensor(padded, [1, 1, padded.length]) });
    const levels = floatsOf(power).map((each) => Math.log10(each + 1e-10));
    const lowest = levels.reduce((most, level) => Math.max(most, level)) - range;
    return new Tensor(
      levels.map((level) => Math.max(level, lowest) / 4 + 1),
      [1, bands, frames],
    );
  };
}
