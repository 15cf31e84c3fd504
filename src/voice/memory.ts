import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const everyMs = 5000;

/**
 * The GNU C library keeps what inference has freed, which comes to some 200 MB. This hands it back now and then, until
 * the returned function is called.
 */
export async function keepMemoryTrimmed(): Promise<() => void> {
  if (process.platform !== "linux") return () => {};
  const { default: koffi } = await import("koffi");
  const trim = koffi.load("libc.so.6").func("int malloc_trim(size_t pad)");
  const timer = setInterval(() => trim.async(0, () => {}), everyMs).unref();
  return () => clearInterval(timer);
}

/** Loading a model leaves copies of its file behind, and an idle thread would never collect them. */
export function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
}
