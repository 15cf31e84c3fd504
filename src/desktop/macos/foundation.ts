import koffi from "koffi";
import { library, type Pointer, written } from "../native/ffi.ts";

const framework = (name: string) => library(`/System/Library/Frameworks/${name}.framework/${name}`);
export const [foundation, graphics, services] = [
  framework("CoreFoundation"),
  framework("CoreGraphics"),
  framework("ApplicationServices"),
];

koffi.struct("CGPoint", { x: "double", y: "double" });
koffi.struct("CGRect", { x: "double", y: "double", width: "double", height: "double" });
koffi.struct("CFRange", { location: "long", length: "long" });

export type Reference = Pointer | null;

export const CFRelease = foundation("void CFRelease(void *)");
export const CFEqual = foundation<boolean>("bool CFEqual(void *, void *)");
export const CFHash = foundation<number | bigint>("unsigned long CFHash(void *)");
const CFRetain = foundation<Pointer>("void *CFRetain(void *)");
const CFGetTypeID = foundation("unsigned long CFGetTypeID(void *)");
const CFStringCreateWithCharacters = foundation<Pointer>("void *CFStringCreateWithCharacters(void *, void *, long)");
const CFStringGetLength = foundation("long CFStringGetLength(void *)");
const CFStringGetCharacters = foundation("void CFStringGetCharacters(void *, CFRange, void *)");
const CFNumberGetValue = foundation<boolean>("bool CFNumberGetValue(void *, long, void *)");
const CFBooleanGetValue = foundation<boolean>("bool CFBooleanGetValue(void *)");
const CFURLGetString = foundation<Pointer>("void *CFURLGetString(void *)");
const CFArrayCreate = foundation<Pointer>("void *CFArrayCreate(void *, void *, long, void *)");
const CFArrayGetCount = foundation("long CFArrayGetCount(void *)");
const CFArrayGetValueAtIndex = foundation<Pointer>("void *CFArrayGetValueAtIndex(void *, long)");
const CFDictionaryGetCount = foundation("long CFDictionaryGetCount(void *)");
const CFDictionaryGetKeysAndValues = foundation("void CFDictionaryGetKeysAndValues(void *, void *, void *)");
const AXValueGetType = services("uint32 AXValueGetType(void *)");
const AXValueGetValue = services<boolean>("bool AXValueGetValue(void *, uint32, void *)");

const float64Type = 6;
/** `AXValueType`. Each of these is two numbers of eight bytes. */
export const pairTypes = { point: 1, size: 2, range: 4 } as const;

const releaser = new FinalizationRegistry<Pointer>(CFRelease);

/** An object that has no counterpart in JavaScript, released when it is collected. */
export class Handle {
  readonly address: Pointer;

  /** Takes over a reference that the caller owns. */
  constructor(address: Pointer) {
    this.address = address;
    releaser.register(this, address);
  }
}

export type Value = string | number | boolean | Handle | Value[] | { [key: string]: Value } | undefined;

function decodeString(string: Pointer): string {
  const length = CFStringGetLength(string);
  const units = Buffer.alloc(length * 2 + 2);
  CFStringGetCharacters(string, { location: 0, length }, units);
  return units.toString("utf16le", 0, length * 2);
}

function decodeDictionary(dictionary: Pointer): Value {
  const count = CFDictionaryGetCount(dictionary);
  const [keys, values] = [new BigUint64Array(count), new BigUint64Array(count)];
  if (count > 0) CFDictionaryGetKeysAndValues(dictionary, keys, values);
  return Object.fromEntries([...keys].map((key, index) => [decode(key), decode(values[index])]));
}

/** Also how an attribute that an element lacks comes back, as an error, which gives nothing. */
function decodePair(value: Pointer): Value {
  const type = AXValueGetType(value);
  const isPair = Object.values<number>(pairTypes).includes(type);
  const bytes = isPair ? written(16, (out) => AXValueGetValue(value, type, out)) : undefined;
  return (
    bytes && [0, 8].map((at) => (type === pairTypes.range ? Number(bytes.readBigInt64LE(at)) : bytes.readDoubleLE(at)))
  );
}

const typeId = (bind: typeof foundation, type: string) => bind(`unsigned long ${type}GetTypeID()`)();
const decoders = new Map<number, (object: Pointer) => Value>([
  [typeId(foundation, "CFString"), decodeString],
  [typeId(foundation, "CFBoolean"), CFBooleanGetValue],
  [
    typeId(foundation, "CFNumber"),
    (number) => written(8, (out) => CFNumberGetValue(number, float64Type, out))?.readDoubleLE(),
  ],
  [typeId(foundation, "CFURL"), (url) => decodeString(CFURLGetString(url))],
  [
    typeId(foundation, "CFArray"),
    (array) =>
      Array.from({ length: CFArrayGetCount(array) }, (_, index) => decode(CFArrayGetValueAtIndex(array, index))),
  ],
  [typeId(foundation, "CFDictionary"), decodeDictionary],
  [typeId(services, "AXValue"), decodePair],
]);

function decode(object: Reference | undefined): Value {
  if (!object) return undefined;
  const decoder = decoders.get(CFGetTypeID(object));
  return decoder ? decoder(object) : new Handle(CFRetain(object));
}

/** Decodes what a `Copy` or `Create` function gave, and releases it. */
export function take(object: Reference | undefined): Value {
  const value = decode(object);
  if (object) CFRelease(object);
  return value;
}

export const createString = (text: string): Handle =>
  new Handle(CFStringCreateWithCharacters(null, Buffer.from(`${text}\0`, "utf16le"), text.length));

const names = new Map<string, Handle>();

/** The string for an attribute's name, which is kept for good. */
export const name = (text: string): Pointer => names.getOrInsertComputed(text, createString).address;

/** An array of such names, also kept for good. */
export const nameList = (texts: readonly string[]): Pointer =>
  CFArrayCreate(null, BigUint64Array.from(texts, name), texts.length, null);
