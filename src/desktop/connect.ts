import { PlainError } from "../core/errors.ts";
import type { Desktop } from "./desktop.ts";

/** Loads this system's back end, and no other's. */
export async function connectDesktop(): Promise<Desktop> {
  if (process.platform === "linux") return (await import("./linux/linux.ts")).connectLinux();
  throw new PlainError("I can't control this system's screen. Run Sayso on Linux with X11.");
}
