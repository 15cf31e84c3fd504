import { availableParallelism } from "node:os";
import { InferenceSession, Tensor } from "onnxruntime-node";

/** These models are too small to gain from more. */
export const inferenceThreads = Math.min(availableParallelism(), 4);

export function openSession(file: string, threads: number): Promise<InferenceSession> {
  return InferenceSession.create(file, {
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    extra: {
      session: {
        // Spinning threads would take a core from the app that Sayso is operating.
        intra_op: { allow_spinning: "0" },
        // Unpacks the recogniser's output weights once, and not for every token.
        disable_quant_qdq: "1",
      },
    },
  });
}

export const integers = (values: readonly number[], shape: readonly number[]): Tensor =>
  new Tensor("int64", BigInt64Array.from(values, BigInt), shape);

export function floatsOf(tensor: Tensor | undefined): Float32Array {
  if (tensor?.data instanceof Float32Array) return tensor.data;
  throw new Error("The model's output is not of the kind that Sayso expects.");
}
