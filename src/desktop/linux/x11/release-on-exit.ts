import { spawn } from "node:child_process";
import type { Point } from "../../../core/geometry.ts";
import type { XServer } from "./server.ts";

const fakeInputOpcode = 2;
const requestBytes = 36;

/**
 * The server leaves a button pressed when the program that pressed it dies. So a shell waits with a copy of the
 * connection, and if this process ends, it moves the pointer back and lets go. Returns the function that calls it off.
 */
export function releaseOnExit(server: XServer, button: number, back: Point): () => void {
  const { xtest } = server.extensions;
  const fakeInput = (type: number, detail: number) => {
    const request = Buffer.alloc(requestBytes);
    request.set([xtest.majorOpcode, fakeInputOpcode, requestBytes / 4, 0, type, detail]);
    request.writeUInt32LE(server.root, 12);
    request.writeInt16LE(back.x, 24);
    request.writeInt16LE(back.y, 26);
    return [...request].map((byte) => `\\${byte.toString(8)}`).join("");
  };
  const requests = fakeInput(xtest.MotionNotify, 0) + fakeInput(xtest.ButtonRelease, button);
  const { stream } = server.client;
  // It stays a moment longer, as the server drops the requests of a connection that has closed.
  const shell = spawn("/bin/sh", ["-c", 'read -r _; printf "$0" >&3; sleep 1', requests], {
    stdio: ["pipe", "ignore", "ignore", stream],
    detached: true,
  }).on("error", () => {});
  stream.resume(); // Lending a socket pauses it.
  return () => void shell.kill("SIGKILL");
}
