import { PlainError } from "../core/errors.ts";
import type { Desktop } from "./desktop.ts";

/** Loads this system's back end, and no other's. */
export async function connectDesktop(): Promise<Desktop> {
  if (process.platform === "linux") return (await import("./linux/linux.ts")).connectLinux();
  if (process.platform === "win32") return (await import("./windows/windows.ts")).connectWindows();
  if (process.platform === "darwin") return (await import("./macos/macos.ts")).connectMacos();
  throw new PlainError("I can't control this system's screen. Run Sayso on Linux, Windows or macOS.");
}
