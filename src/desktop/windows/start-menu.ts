import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { library } from "../native/ffi.ts";
import { Com, guid, joinCom } from "./com.ts";
import { win } from "./constants.ts";
import { idOf, splitArguments } from "./naming.ts";
import { wideString } from "./user32.ts";

/** `argumentLine` is as the shortcut has it, since each Windows program splits its own. */
export type StartEntry = Readonly<{ id: string; name: string; program: string; argumentLine: string; folder?: string }>;

const SHCreateItemFromParsingName = library("shell32.dll")(
  "int SHCreateItemFromParsingName(str16, void *, void *, void *)",
);

function shortcutsIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? shortcutsIn(path) : /\.lnk$/i.test(path) ? [path] : [];
  });
}

function readShortcut(path: string): StartEntry[] {
  const link = Com.create("CLSID_ShellLink", "IID_IShellLinkW");
  const file = link?.object("IUnknown.QueryInterface", guid("IID_IPersistFile"));
  if (!link || !file?.call("IPersistFile.Load", path, win.STGM_READ)) return [];
  const program = wideString((out, length) => link.call("IShellLinkW.GetPath", out, length, null, 0));
  const argumentLine = wideString((out, length) => link.call("IShellLinkW.GetArguments", out, length));
  const folder = wideString((out, length) => link.call("IShellLinkW.GetWorkingDirectory", out, length));
  const name = basename(path).slice(0, -4);
  if (!/\.exe$/i.test(program) || !existsSync(program) || /^uninstall/i.test(name)) return [];
  const id = idOf(program, splitArguments(argumentLine));
  return [{ id, name, program, argumentLine, folder: existsSync(folder) ? folder : undefined }];
}

/** Store apps have no shortcut. In the shell's folder of all apps they are the ones whose id holds a "!". */
function readStoreApps(): StartEntry[] {
  const folder = Com.from(
    (out) => SHCreateItemFromParsingName("shell:AppsFolder", null, guid("IID_IShellItem"), out) === 0,
  );
  const items = folder?.object("IShellItem.BindToHandler", null, guid("BHID_EnumItems"), guid("IID_IEnumShellItems"));
  const next = () => items && Com.from((out) => items.call("IEnumShellItems.Next", 1, out, null));
  const program = join(process.env.SystemRoot ?? "C:\\Windows", "explorer.exe");
  const found: StartEntry[] = [];
  for (let item = next(); item; item = next()) {
    const id = item.string("LPWSTR", "IShellItem.GetDisplayName", win.SIGDN_PARENTRELATIVEPARSING);
    const name = item.string("LPWSTR", "IShellItem.GetDisplayName", win.SIGDN_NORMALDISPLAY);
    if (/^[\w.-]+![\w.-]+$/.test(id))
      found.push({ id: id.toLowerCase(), name, program, argumentLine: `shell:AppsFolder\\${id}` });
  }
  return found;
}

/** The plainest entry comes first, so a program with several is named by that. */
export function readStartMenu(): StartEntry[] {
  joinCom(win.COINIT_APARTMENTTHREADED);
  const roots = [process.env.APPDATA, process.env.ProgramData].filter((root) => root !== undefined);
  const shortcuts = roots.flatMap((root) => shortcutsIn(join(root, "Microsoft", "Windows", "Start Menu", "Programs")));
  const programs = shortcuts.flatMap(readShortcut).sort((a, b) => a.argumentLine.length - b.argumentLine.length);
  return [...readStoreApps(), ...programs];
}
