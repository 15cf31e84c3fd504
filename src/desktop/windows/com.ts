import koffi from "koffi";
import { library, type Pointer, pointerIn, written } from "../native/ffi.ts";
import { comMethods, guids, win } from "./constants.ts";
import { structs } from "./structs.ts";

type Method = keyof typeof comMethods;
export type Variant = number | string | boolean | number[] | undefined;

const [ole32, oleaut32] = [library("ole32.dll"), library("oleaut32.dll")];
const CoInitializeEx = ole32("int CoInitializeEx(void *, uint32)");
const CoCreateInstance = ole32("int CoCreateInstance(void *, void *, uint32, void *, void *)");
const CLSIDFromString = ole32("int CLSIDFromString(str16, void *)");
const CoTaskMemFree = ole32("void CoTaskMemFree(void *)");
const SysFreeString = oleaut32("void SysFreeString(void *)");
const VariantClear = oleaut32("int VariantClear(void *)");

const prototypes = new Map(
  Object.entries(comMethods).map(([name, [, ...types]]) => [name, koffi.proto("int", ["void *", ...types])]),
);

function invoke(object: Pointer, method: Method, args: unknown[]): number {
  const address = koffi.decode(koffi.decode(object, "void *"), comMethods[method][0] * 8, "void *");
  const plain = args.map((argument) => (argument instanceof Com ? argument.address : argument));
  return koffi.call(address, prototypes.get(method) ?? "void", object, ...plain);
}

const releaser = new FinalizationRegistry<Pointer>((object) => invoke(object, "IUnknown.Release", []));

export const joinCom = (apartment: number): void => void CoInitializeEx(null, apartment);
export const guid = (name: keyof typeof guids) => written(16, (out) => CLSIDFromString(`{${guids[name]}}`, out) === 0);

/** A COM object, released when it is collected. A call that fails, as it does once a control has gone, gives nothing. */
export class Com {
  readonly address: Pointer;

  private constructor(address: Pointer) {
    this.address = address;
    releaser.register(this, address);
  }

  /** Takes over the object that `call` writes out. */
  static from(call: (out: Buffer) => boolean): Com | undefined {
    const address = pointerIn(written(8, call));
    return address ? new Com(address) : undefined;
  }

  static create(classId: keyof typeof guids, interfaceId: keyof typeof guids): Com | undefined {
    return Com.from(
      (out) => CoCreateInstance(guid(classId), null, win.CLSCTX_INPROC_SERVER, guid(interfaceId), out) === 0,
    );
  }

  call(method: Method, ...args: unknown[]): boolean {
    return invoke(this.address, method, args) === 0;
  }

  // The methods below pass one more argument, for the result.

  object(method: Method, ...args: unknown[]): Com | undefined {
    return Com.from((out) => this.call(method, ...args, out));
  }

  integer(method: Method, ...args: unknown[]): number | undefined {
    return written(4, (out) => this.call(method, ...args, out))?.readInt32LE();
  }

  string(kind: "BSTR" | "LPWSTR", method: Method, ...args: unknown[]): string {
    const address = pointerIn(written(8, (out) => this.call(method, ...args, out)));
    if (!address) return "";
    const text = koffi.decode.string16(address);
    (kind === "BSTR" ? SysFreeString : CoTaskMemFree)(address);
    return text;
  }

  variant(method: Method, ...args: unknown[]): Variant {
    const variant = written(structs.VARIANT.size, (out) => this.call(method, ...args, out));
    if (!variant) return undefined;
    const value = decodeVariant(variant.readUInt16LE(), variant.subarray(koffi.offsetof(structs.VARIANT, "llVal")));
    VariantClear(variant);
    return value;
  }
}

function decodeVariant(type: number, value: Buffer): Variant {
  if (type === win.VT_I4) return value.readInt32LE();
  if (type === win.VT_R8) return value.readDoubleLE();
  if (type === win.VT_BOOL) return value.readInt16LE() !== 0;
  const address = pointerIn(value);
  if (type === win.VT_BSTR) return address ? koffi.decode.string16(address) : "";
  const item = { [win.VT_ARRAY | win.VT_I4]: "int32", [win.VT_ARRAY | win.VT_R8]: "double" }[type];
  if (!item || !address) return undefined;
  const { pvData, rgsabound } = koffi.decode(address, structs.SAFEARRAY);
  return rgsabound[0] > 0 ? [...koffi.decode(pvData, item, rgsabound[0])] : [];
}
