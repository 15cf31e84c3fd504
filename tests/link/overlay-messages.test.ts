import { PassThrough } from "node:stream";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { openChannel } from "../../src/link/channel.ts";
import { newsSchema, orderSchema } from "../../src/link/overlay-messages.ts";
import { fromPageSchema } from "../../src/overlay/bridge.ts";

test("sound crosses the link bit for bit, also as a view into a larger buffer", async () => {
  const survives = (whole) => {
    const news = { type: "sound", samples: whole.subarray(1) };
    expect(newsSchema.parse(JSON.parse(JSON.stringify(newsSchema.encode(news))))).toEqual(news);
  };
  await fc.assert(fc.property(fc.float32Array({ noNaN: true }), survives), { seed: 1 });
});

test("no message, however odd, makes a parser throw", async () => {
  const type = fc.constantFrom("sound", "play", "scene", "card-shown", "card-clicked", "command", "shown");
  const field = fc.oneof(fc.jsonValue(), fc.base64String());
  const message = fc.record({ type, id: field, samples: field, scene: field, buttons: field, answer: field });
  const parses = (raw) => {
    for (const schema of [newsSchema, orderSchema, fromPageSchema]) expect(() => schema.safeParse(raw)).not.toThrow();
  };
  await fc.assert(fc.property(message, parses), { seed: 1, numRuns: 1000 });
});

const news = fc.oneof(
  fc.record({ type: fc.constant("shown"), id: fc.nat() }),
  fc.record({ type: fc.constant("problem"), text: fc.string({ unit: "binary" }) }),
  fc.record({ type: fc.constant("card-clicked"), id: fc.string(), answer: fc.constantFrom("approve", "deny") }),
);
const lineOf = (message) => `${JSON.stringify(message)}\n`;

/** Feeds bytes to the engine's end of the link, cut at these places. */
async function receive(bytes: Buffer, cuts: number[]) {
  const socket = new PassThrough();
  const messages = [];
  openChannel(socket, { incoming: newsSchema, outgoing: orderSchema }, (message) => messages.push(message));
  const ends = [...cuts.map((cut) => cut % bytes.length).sort((a, b) => a - b), bytes.length];
  for (const [at, end] of ends.entries()) socket.write(bytes.subarray(ends[at - 1] ?? 0, end));
  await new Promise(setImmediate);
  return { messages, isCutOff: socket.destroyed };
}

test("messages arrive whole and in order, wherever their bytes are cut", async () => {
  const arrive = async (messages, cuts) => {
    expect(await receive(Buffer.from(messages.map(lineOf).join("")), cuts)).toEqual({ messages, isCutOff: false });
  };
  await fc.assert(fc.property(fc.array(news, { minLength: 1 }), fc.array(fc.nat()), arrive), { seed: 2 });
});

test("after a line that is no message, the overlay is cut off and nothing more is heard", async () => {
  const garbled = fc.oneof(
    fc.json(),
    fc.string(),
    fc
      .tuple(news, fc.nat())
      .map(([message, at]) => JSON.stringify(message).slice(0, at % JSON.stringify(message).length)),
    news.map((message) => JSON.stringify({ ...message, id: [], text: null })),
    fc.constant("[".repeat(100_000)),
  );
  const cutsOff = async (messages, line, after, cuts) => {
    const bytes = Buffer.from(`${messages.map(lineOf).join("")}${line}\n${lineOf(after)}`);
    expect(await receive(bytes, cuts)).toEqual({ messages, isCutOff: true });
  };
  await fc.assert(fc.property(fc.array(news), garbled, news, fc.array(fc.nat()), cutsOff), {
    seed: 3,
    numRuns: 300,
  });
});
