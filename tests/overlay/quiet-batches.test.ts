import { expect, test } from "vitest";
import { joined } from "../../src/core/sound.ts";
import { inQuietBatches } from "../../src/overlay/sound/quiet-batches.ts";

const frames = (count, level) => Array.from({ length: count }, () => new Float32Array(512).fill(level));

test.for([0, 0.001, 0.03])(
  "a room at %s goes in batches; speech and the pause after it go at once; all arrives",
  (room) => {
    const sent = [];
    const hear = inQuietBatches((samples) => sent.push(samples));
    const [quiet, speech] = [frames(200, room), [...frames(30, 0.2), ...frames(65, room)]];
    for (const frame of quiet) hear(frame);
    expect(sent.at(-1)).toHaveLength(16 * 512);
    const before = sent.length;
    for (const frame of speech) hear(frame);
    expect(sent.length - before).toBe(speech.length);
    expect(joined(sent)).toEqual(joined([...quiet, ...speech]));
  },
);
