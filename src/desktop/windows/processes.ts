import { library, pointerIn, written } from "../native/ffi.ts";
import { win } from "./constants.ts";
import { idOf, splitArguments } from "./naming.ts";
import { wideString } from "./user32.ts";

const [kernel32, advapi32] = [library("kernel32.dll"), library("advapi32.dll")];
const OpenProcess = kernel32("intptr_t OpenProcess(uint32, int, uint32)");
const CloseHandle = kernel32("int CloseHandle(intptr_t)");
const QueryFullProcessImageNameW = kernel32(
  "int QueryFullProcessImageNameW(intptr_t, uint32, void *, _Inout_ uint32 *)",
);
const OpenProcessToken = advapi32("int OpenProcessToken(intptr_t, uint32, void *)");
const GetTokenInformation = advapi32("int GetTokenInformation(intptr_t, int, void *, uint32, void *)");
const NtQueryInformationProcess = library("ntdll.dll")(
  "int NtQueryInformationProcess(intptr_t, int, void *, uint32, void *)",
);

const processCommandLineInformation = 60;
const unicodeStringBytes = 16;

export type Process = Readonly<{ id: string; executable: string; elevated: boolean }>;

/** A process that may not even be asked counts as elevated. */
export function readProcess(pid: number): Process {
  const handle = OpenProcess(win.PROCESS_QUERY_LIMITED_INFORMATION, 0, pid);
  if (!handle) return { id: "unknown", executable: "unknown", elevated: true };
  const executable = wideString((out, length) => QueryFullProcessImageNameW(handle, 0, out, [length]));
  const id = storeIdOf(handle, executable) || idOf(executable, splitArguments(commandLineOf(handle)).slice(1));
  const elevated = isElevated(handle);
  CloseHandle(handle);
  return { id, executable, elevated };
}

/** A Store app's folder changes with each version, so it goes by the id under which the Start menu lists it. */
function storeIdOf(handle: number, executable: string): string {
  if (!/\\(WindowsApps|SystemApps|ImmersiveControlPanel)\\/i.test(executable)) return "";
  const GetApplicationUserModelId = kernel32("int GetApplicationUserModelId(intptr_t, _Inout_ uint32 *, void *)");
  return wideString((out, length) => GetApplicationUserModelId(handle, [length], out)).toLowerCase();
}

/** The answer is a `UNICODE_STRING`, which starts with its length in bytes, and then its text. */
function commandLineOf(handle: number): string {
  const answer = written(
    0x10010,
    (out) => NtQueryInformationProcess(handle, processCommandLineInformation, out, out.length, null) === 0,
  );
  return answer?.toString("utf16le", unicodeStringBytes, unicodeStringBytes + answer.readUInt16LE()) ?? "";
}

function isElevated(handle: number): boolean {
  const token = pointerIn(written(8, (out) => OpenProcessToken(handle, win.TOKEN_QUERY, out)));
  if (!token) return true;
  const answer = written(4, (out) => GetTokenInformation(token, win.TokenElevation, out, 4, Buffer.alloc(4)));
  CloseHandle(token);
  return answer?.readUInt32LE() !== 0;
}
