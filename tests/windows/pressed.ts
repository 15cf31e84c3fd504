import { library } from "../../src/desktop/native/ffi.ts";

const GetAsyncKeyState = library("user32.dll")("int16 GetAsyncKeyState(int)");

/** Whether any key or mouse button is down. */
export const isAnythingPressed = () =>
  Array.from({ length: 254 }, (_, key) => GetAsyncKeyState(key + 1)).some((state) => state < 0);
