import { availableParallelism } from "node:os";
import { InferenceSession, Tensor } from "onnxruntime-node";

/** These models are too small to gain from more. */
export const inferenceThreads = Math.min(availableParallelism(), 4);

/**
 * For a graph of thousands of small nodes. Optimising it takes half a second and gains nothing, and planning which
 * nodes share memory, which is not done for a parallel run, takes another second.
 */
export const unprepared: InferenceSession.SessionOptions = {
  graphOptimizationLevel: "disabled",
  executionMode: "parallel",
  interOpNumThreads: 2,
};

export function openSession(
  model: string | Uint8Array,
  threads: number,
  given: InferenceSession.SessionOptions = {},
): Promise<InferenceSession> {
  const options: InferenceSession.SessionOptions = {
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    // An arena would keep the memory of the longest sentence for ever.
    enableCpuMemArena: false,
    enableMemPattern: false,
    // Spinning threads would take a core from the app that Sayso is operating.
    extra: { session: { intra_op: { allow_spinning: "0" }, inter_op: { allow_spinning: "0" } } },
    ...given,
  };
  return typeof model === "string" ? InferenceSession.create(model, options) : InferenceSession.create(model, options);
}

export const integers = (values: readonly number[], shape: readonly number[]): Tensor =>
  new Tensor("int64", BigInt64Array.from(values, BigInt), shape);

export function floatsOf(tensor: Tensor | undefined): Float32Array {
  if (tensor?.data instanceof Float32Array) return tensor.data;
  throw new Error("The model's output is not of the kind that Sayso expects.");
}
