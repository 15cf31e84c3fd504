import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import type { InstalledApp } from "../../core/screen.ts";
import { type Owner, unlistedApp } from "../app-names.ts";
import { scriptOf } from "../interpreters.ts";
import { library, type Pointer, written } from "../native/ffi.ts";
import { createString, foundation, Handle, type Reference, take } from "./foundation.ts";
import { appOfBundle, argumentsIn, bundleOf } from "./naming.ts";

export type Bundle = InstalledApp & Readonly<{ path: string; isChromium: boolean }>;

const system = library("/usr/lib/libSystem.B.dylib");
const proc_pidpath = system("int proc_pidpath(int, void *, uint32)");
const proc_pidinfo = system("int proc_pidinfo(int, int, uint64, void *, int)");
const sysctl = system("int sysctl(int *, uint32, void *, _Inout_ size_t *, void *, size_t)");
const CFURLCreateWithFileSystemPath = foundation<Pointer>(
  "void *CFURLCreateWithFileSystemPath(void *, void *, long, bool)",
);
const CFBundleCopyInfoDictionaryInDirectory = foundation<Reference>(
  "void *CFBundleCopyInfoDictionaryInDirectory(void *)",
);

const posixPathStyle = 0;
const longestPath = 4096;
/** `PROC_PIDT_SHORTBSDINFO`, and the size of `proc_bsdshortinfo` and the place of its `pbsi_uid`. */
const shortInfo = { flavour: 13, size: 64, uidOffset: 36 };
const [ctlKern, kernProcArgs2, longestArguments] = [1, 49, 1 << 20];

function readBundle(path: string): InstalledApp | undefined {
  const url = new Handle(CFURLCreateWithFileSystemPath(null, createString(path).address, posixPathStyle, true));
  return appOfBundle(path, Object(take(CFBundleCopyInfoDictionaryInDirectory(url.address))));
}

const namesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []);

function bundlesIn(folder: string, depth = 1): string[] {
  return namesIn(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    return path.endsWith(".app") ? [path] : entry.isDirectory() && depth > 0 ? bundlesIn(path, depth - 1) : [];
  });
}

export function installedApps(): Bundle[] {
  const folders = [join(homedir(), "Applications"), "/Applications", "/System/Applications"];
  return [...folders.flatMap((folder) => bundlesIn(folder)), "/System/Library/CoreServices/Finder.app"].flatMap(
    (path) => {
      const app = readBundle(path);
      const isChromium = namesIn(join(path, "Contents/Frameworks")).some(({ name }) =>
        name.endsWith(" Framework.framework"),
      );
      return app ? [{ ...app, path, isChromium }] : [];
    },
  );
}

export function ownerOf(pid: number): Owner {
  const executable =
    written(longestPath, (out) => proc_pidpath(pid, out, longestPath) > 0)
      ?.toString()
      .split("\0")[0] ?? "unknown";
  const info = written(shortInfo.size, (out) => proc_pidinfo(pid, shortInfo.flavour, 0, out, shortInfo.size) > 0);
  const block = written(
    longestArguments,
    (out) => sysctl([ctlKern, kernProcArgs2, pid], 3, out, [longestArguments], null, 0) === 0,
  );
  const script = block && scriptOf(basename(executable), argumentsIn(block));
  const bundle = bundleOf(executable);
  const { id, name, categories } = (bundle && readBundle(bundle)) || unlistedApp(executable);
  return {
    pid,
    app: script ? unlistedApp(`${id} ${script}`) : { id, name, categories },
    elevated: info?.readUInt32LE(shortInfo.uidOffset) === 0 && process.geteuid?.() !== 0,
  };
}
