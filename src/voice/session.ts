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

// Spinning threads would take a core from the app that Sayso is operating.
const withoutSpinning = { intra_op: { allow_spinning: "0" }, inter_op: { allow_spinning: "0" } };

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
    extra: { session: withoutSpinning },
    ...given,
  };
  return typeof model === "string" ? InferenceSession.create(model, options) : InferenceSession.create(model, options);
}

/**
 * For a model whose weights lie in a file in that folder. They are used in place, so it opens at once and frees them all.
 * Packing them would cost more at each opening than it saves in a check.
 */
export const openMapped = (model: Uint8Array, folder: string, threads: number): Promise<InferenceSession> =>
  openSession(model, threads, {
    graphOptimizationLevel: "disabled",
    extra: {
      session: { ...withoutSpinning, disable_prepacking: "1", model_external_initializers_file_folder_path: folder },
    },
  });

export const integers = (values: readonly number[], shape: readonly number[]): Tensor =>
  new Tensor("int64", BigInt64Array.from(values, BigInt), shape);

export function floatsOf(tensor: Tensor | undefined): Float32Array {
  if (tensor?.data instanceof Float32Array) return tensor.data;
  throw new Error("The model's output is not of the kind that Sayso expects.");
}

export function rowOf(tensor: Tensor | undefined, row: number, rows = tensor?.dims[0] ?? 1): Float32Array {
  const values = floatsOf(tensor);
  const length = values.length / rows;
  return values.subarray(row * length, (row + 1) * length);
}
