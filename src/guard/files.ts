import type { Inspection } from "../core/screen.ts";

const startUpFolders =
  /^(autostart|start ?-?up|launchagents|launchdaemons|startupitems|appdata|%\w+%|\$\w+|shell:.*)$/i;

function partsOf(path: string): string[] {
  const parts: string[] = [];
  for (const part of path
    .toLowerCase()
    .split(/[\\/]/)
    .map((each) => each.trim())) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts;
}

/** Whether a path, or a piece of one, is hidden, starts programs at login, or is Sayso's own. */
export function isForbiddenPath(path: string, ownFolders: readonly string[]): boolean {
  const parts = partsOf(path);
  const isOwn = ownFolders.some((folder) => `/${parts.join("/")}/`.includes(`/${partsOf(folder).join("/")}/`));
  // Some dialogs show only the last parts of a path, so Sayso's folder is known by its usual name too.
  return isOwn || parts.some((part) => part.startsWith(".") || startUpFolders.test(part) || part === "sayso");
}

const runnable =
  /\.(exe|msi|msix|appx|bat|cmd|ps1|vbs|js|jse|wsf|hta|scr|reg|lnk|url|sh|bash|run|bin|py|pl|rb|jar|desktop|appimage|deb|rpm|flatpakref|snap|app|pkg|dmg|command|scpt|workflow)($|[,\s])/i;
const documents =
  /\.(txt|md|rtf|pdf|docx?|xlsx?|pptx?|od[tsp]|csv|json|xml|log|html?|png|jpe?g|gif|svg|webp|heic|mp[34]|wav|flac|ogg|mkv|mov|webm|zip|epub)$/i;
const usualFolders = /^(home|desktop|documents|downloads|music|pictures|videos|movies|public|templates)$/i;

export const isProgram = ({ name }: Inspection): boolean => runnable.test(name);

/** A file manager's item may be a program unless its name shows otherwise: programs need no ending, and endings can be hidden. */
export const mayBeProgram = ({ name }: Inspection): boolean => !documents.test(name) && !usualFolders.test(name);
