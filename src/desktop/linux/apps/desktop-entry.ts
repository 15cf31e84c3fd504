/** What Sayso uses of a `.desktop` file. */
export type DesktopEntry = Readonly<{
  name: string;
  otherNames: readonly string[];
  categories: readonly string[];
  command: readonly string[];
  folder: string | undefined;
  windowClass: string | undefined;
  /** The id of an app that runs in a sandbox, where its executable's path means nothing. */
  sandboxId: string | undefined;
  /** It is in the desktop's menu, and has a window of its own. */
  listed: boolean;
}>;

export const flatpakId = (name: string) => `/flatpak/${name}`;
export const snapId = (name: string) => `/snap/bin/${name}`;

const escapes: Readonly<Record<string, string>> = { s: " ", n: "\n", t: "\t", r: "\r", "\\": "\\" };

/** The words of an `Exec` value, without the places where files would go. */
export function splitCommand(exec: string): string[] {
  const words = exec.match(/(?:"(?:\\.|[^"\\])*"|'[^']*'|[^\s"'])+/g) ?? [];
  return words
    .map((word) =>
      word.replace(/"((?:\\.|[^"\\])*)"|'([^']*)'/g, (_, double?: string, single = "") =>
        double === undefined ? single : double.replace(/\\(["`$\\])/g, "$1"),
      ),
    )
    .filter((word) => !/%[a-z]/i.test(word.replaceAll("%%", "")))
    .map((word) => word.replaceAll("%%", "%"));
}

/** Names are read untranslated, because Sayso hears English. */
export function parseDesktopEntry(text: string, desktops: readonly string[]): DesktopEntry | undefined {
  const group = text.split(/^(?=\[)/m).find((part) => part.startsWith("[Desktop Entry]")) ?? "";
  const values = new Map(
    Array.from(group.matchAll(/^([\w-]+) *= *(.*)$/gm), ([, key, value = ""]) => [
      key,
      value.trim().replace(/\\([sntr\\])/g, (_, letter: string) => escapes[letter] ?? letter),
    ]),
  );
  const isTrue = (key: string) => values.get(key) === "true";
  const list = (key: string) => values.get(key)?.split(";").filter(Boolean);
  const namesThisDesktop = (key: string) => list(key)?.some((desktop) => desktops.includes(desktop));

  const name = values.get("Name");
  const command = splitCommand(values.get("Exec") ?? "");
  if (!name || command.length === 0 || values.get("Type") !== "Application" || isTrue("Hidden")) return undefined;
  const [flatpak, snap] = [values.get("X-Flatpak"), values.get("X-SnapInstanceName")];
  const inMenu = !isTrue("NoDisplay") && namesThisDesktop("OnlyShowIn") !== false && !namesThisDesktop("NotShowIn");
  return {
    name,
    otherNames: ["GenericName", "X-GNOME-FullName"].flatMap((key) => values.get(key) || []),
    categories: list("Categories") ?? [],
    command,
    folder: values.get("Path") || undefined,
    windowClass: values.get("StartupWMClass")?.toLowerCase() || undefined,
    sandboxId: flatpak ? flatpakId(flatpak) : snap && snapId(snap),
    listed: inMenu && !isTrue("Terminal"),
  };
}
