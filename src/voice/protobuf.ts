import { BinaryReader, BinaryWriter, WireType } from "@bufbuild/protobuf/wire";

// Protocol buffers as bare numbered fields, with no schema.

export type Field = Readonly<{ number: number; type: WireType; value: Buffer }>;

const viewOf = ({ buffer, byteOffset, length }: Uint8Array) => Buffer.from(buffer, byteOffset, length);

export function fieldsOf(message: Buffer): Field[] {
  const fields: Field[] = [];
  for (const reader = new BinaryReader(message); reader.pos < reader.len;) {
    const [number, type] = reader.tag();
    const value = type === WireType.LengthDelimited ? reader.bytes() : reader.skip(type);
    fields.push({ number, type, value: viewOf(value) });
  }
  return fields;
}

/** The weights are most of a model, and a writer that grows would copy them over and over. */
export const messageOf = (fields: readonly Field[]): Buffer =>
  Buffer.concat(
    fields.flatMap(({ number, type, value }) => {
      const head = new BinaryWriter().tag(number, type);
      return [(type === WireType.LengthDelimited ? head.uint32(value.length) : head).finish(), value];
    }),
  );

export const fieldOf = (number: number, value: string | Uint8Array): Field => ({
  number,
  type: WireType.LengthDelimited,
  value: typeof value === "string" ? Buffer.from(value) : viewOf(value),
});

export const integerField = (number: number, value: number): Field => ({
  number,
  type: WireType.Varint,
  value: viewOf(new BinaryWriter().int64(value).finish()),
});

export const valuesOf = (fields: readonly Field[], wanted: number): Buffer[] =>
  fields.filter(({ number }) => number === wanted).map(({ value }) => value);

export const changing = (fields: readonly Field[], wanted: number, change: (value: Buffer) => Buffer): Field[] =>
  fields.map((field) => (field.number === wanted ? { ...field, value: change(field.value) } : field));
