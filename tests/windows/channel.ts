import { createInterface } from "node:readline";
import { createBirpc } from "birpc";

const encode = (_key, value) => {
  if (value instanceof Uint8Array) return { bytes: Buffer.from(value).toString("base64") };
  return value instanceof Error ? { error: value.stack } : value;
};
const decode = (_key, value) => {
  if (value?.bytes !== undefined) return new Uint8Array(Buffer.from(value.bytes, "base64"));
  return value?.error ? new Error(value.error) : value;
};

/** Calls between the tests and the Windows process, as lines of JSON. */
export function openChannel(socket, functions) {
  const channel = createBirpc(functions, {
    post: (message) => socket.write(`${JSON.stringify(message, encode)}\n`),
    on: (receive) => createInterface({ input: socket }).on("line", (line) => receive(JSON.parse(line, decode))),
    timeout: -1,
  });
  socket
    .setNoDelay()
    .on("error", () => {})
    .on("close", () => channel.$close());
  return channel;
}
