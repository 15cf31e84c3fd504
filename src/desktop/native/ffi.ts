import koffi, { type KoffiFunc } from "koffi";

export type Pointer = bigint;

/** Binds a library's functions from their C prototypes. The type argument is what the function returns. */
export function library(path: string) {
  const loaded = koffi.load(path);
  const bind = <Result = number>(prototype: string): KoffiFunc<(...args: unknown[]) => Result> =>
    loaded.func(prototype);
  return Object.assign(bind, { constant: (name: string): Pointer => koffi.decode(loaded.symbol(name), "void *") });
}

/** Runs a call that writes its result through a pointer, and gives the bytes, or nothing if it says that it failed. */
export function written(size: number, call: (out: Buffer) => unknown): Buffer | undefined {
  const out = Buffer.alloc(size);
  return call(out) ? out : undefined;
}

export const pointerIn = (out: Buffer | undefined): Pointer | undefined => out?.readBigUInt64LE() || undefined;

/** Marks Sayso's own input, so that it is never taken for the person's or another program's. */
export const ownInputMark = 0x5a750000 + (process.pid % 0x10000);
