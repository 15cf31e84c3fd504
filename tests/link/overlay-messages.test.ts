import fc from "fast-check";
import { expect, test } from "vitest";
import { newsSchema, orderSchema } from "../../src/link/overlay-messages.ts";

test("sound crosses the link bit for bit, also as a view into a larger buffer", () => {
  const survives = (whole) => {
    const news = { type: "sound", samples: whole.subarray(1) };
    expect(newsSchema.parse(JSON.parse(JSON.stringify(newsSchema.encode(news))))).toEqual(news);
  };
  fc.assert(fc.property(fc.float32Array({ noNaN: true }), survives), { seed: 1 });
});

test("no message, however odd, makes a parser throw", () => {
  const type = fc.constantFrom("sound", "play", "scene", "card-shown", "card-clicked", "command", "shown");
  const field = fc.oneof(fc.jsonValue(), fc.base64String());
  const message = fc.record({ type, id: field, samples: field, scene: field, buttons: field, answer: field });
  const parses = (raw) => {
    for (const schema of [newsSchema, orderSchema]) expect(() => schema.safeParse(raw)).not.toThrow();
  };
  fc.assert(fc.property(message, parses), { seed: 1, numRuns: 1000 });
});
