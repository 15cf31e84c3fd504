import type { Socket } from "node:net";
import * as z from "zod";

const maxMessageLength = 32 * 2 ** 20;

export interface Channel<Out> {
  send(message: Out): void;
}

/**
 * Messages over a socket, as one line of JSON each. A peer that sends anything outside `incoming` is cut off, so
 * the socket's `close` is the one ending to handle.
 */
export function openChannel<In extends z.ZodType, Out extends z.ZodType>(
  socket: Socket,
  schemas: Readonly<{ incoming: In; outgoing: Out }>,
  onMessage: (message: z.output<In>) => void,
): Channel<z.output<Out>> {
  let unfinished = "";
  socket.setEncoding("utf8");
  socket.on("error", () => {});
  socket.on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    if (unfinished.length > maxMessageLength) socket.destroy();
    for (const line of lines) {
      if (socket.destroyed) return;
      const message = parse(schemas.incoming, line);
      if (message === undefined) socket.destroy();
      else onMessage(message);
    }
  });
  socket.resume();
  return { send: (message) => socket.write(`${JSON.stringify(z.encode(schemas.outgoing, message))}\n`) };
}

function parse<Schema extends z.ZodType>(schema: Schema, line: string): z.output<Schema> | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
