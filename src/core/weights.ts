// The safetensors format: the length of a JSON header in 8 bytes, that header, and then the bare values.

/** `start` and `bytes` tell where in the file its values lie. */
export type Weight = Readonly<{ type: "F32" | "I8"; shape: readonly number[]; start: number; bytes: number }>;

type Entry = Readonly<{ dtype: Weight["type"]; shape: readonly number[]; data_offsets: readonly [number, number] }>;

type Readable = Readonly<{ read(part: { buffer: Buffer; position: number }): Promise<{ buffer: Buffer }> }>;

const lengthBytes = 8;
/** So that the values can be used where they lie. */
const alignment = 64;

export async function weightsIn(file: Readable): Promise<Map<string, Weight>> {
  const read = async (position: number, bytes: number) =>
    (await file.read({ buffer: Buffer.alloc(bytes), position })).buffer;
  const headerBytes = (await read(0, lengthBytes)).readInt32LE();
  const { __metadata__, ...entries }: Record<string, Entry> = JSON.parse(String(await read(lengthBytes, headerBytes)));
  return new Map(
    Object.entries(entries).map(([name, { dtype, shape, data_offsets: ends }]) => [
      name,
      { type: dtype, shape, start: lengthBytes + headerBytes + ends[0], bytes: ends[1] - ends[0] },
    ]),
  );
}

/** The start of a file in which the values of these weights follow, in this order. */
export function headerFor(weights: readonly (readonly [name: string, Omit<Weight, "start">])[]): Buffer {
  let end = 0;
  const entries = weights.map(([name, { type, shape, bytes }]): [string, Entry] => {
    end += bytes;
    return [name, { dtype: type, shape, data_offsets: [end - bytes, end] }];
  });
  const json = JSON.stringify(Object.fromEntries(entries));
  const header = Buffer.alloc(Math.ceil((lengthBytes + json.length) / alignment) * alignment, " ");
  header.writeBigUInt64LE(BigInt(header.length - lengthBytes));
  header.write(json, lengthBytes);
  return header;
}
