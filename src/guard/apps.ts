import type { App } from "../core/screen.ts";

/** A kind of app, known by how the system files it, its executable, its bundle id or its window class. */
export type AppKind = Readonly<{ categories?: readonly string[]; names: RegExp }>;

/** A pattern for any of these whole names, which are separated by white space. */
export const anyOf = (names: string): RegExp => new RegExp(`^(?:${names.trim().split(/\s+/).join("|")})$`, "i");

/** The id, each file name in it with and without its ending, and the window class. Never the title, which can lie. */
function namesOf(app: App, className: string): string[] {
  const files = [...app.id.split(/ (?=\/|[a-z]:\\)/i), ...app.id.split(/(?<=python[\d.]*) /).slice(1)].map(
    (path) => path.split(/[\\/]/).at(-1) ?? path,
  );
  const bare = files.map((file) => file.replace(/(\.(exe|app|appimage|py|jar|js|sh|bin|real|wrapper)|-bin)$/i, ""));
  return [app.id, ...files, ...bare, app.name.replaceAll(" ", "-"), className];
}

export const isKind = ({ categories = [], names }: AppKind, app: App, className = ""): boolean =>
  categories.some((category) => app.categories.includes(category)) ||
  namesOf(app, className).some((name) => names.test(name));

export const browsers: AppKind = {
  categories: ["WebBrowser"],
  names: anyOf(`
    chrome chromium(-browser)? google-chrome.* msedge microsoft-edge.* brave(-browser)? vivaldi.* opera firefox.*
    librewolf waterfox epiphany falkon safari com.apple.safari com.google.chrome org.mozilla.firefox
    com.microsoft.edgemac com.brave.browser company.thebrowser.browser`),
};

/** Apps in which Enter in a document starts a new line, and sends nothing. */
export const editors: AppKind = {
  categories: ["TextEditor", "WordProcessor", "Spreadsheet"],
  names: anyOf(`
    mousepad gedit gnome-text-editor kate kwrite xed pluma featherpad leafpad l3afpad geany abiword soffice
    notepad notepad\\+\\+ wordpad winword excel com.apple.textedit com.apple.notes com.apple.iwork.pages
    com.microsoft.word com.microsoft.excel`),
};

export const wordProcessors: AppKind = {
  categories: ["WordProcessor"],
  names: anyOf("soffice winword com.microsoft.word com.apple.iwork.pages com.apple.textedit com.apple.notes"),
};

export const fileManagers: AppKind = {
  categories: ["FileManager"],
  names: anyOf("thunar xfdesktop nautilus dolphin nemo(-desktop)? caja pcmanfm(-qt)? explorer com.apple.finder"),
};

export const calculators: AppKind = {
  categories: ["Calculator"],
  names: anyOf("galculator gnome-calculator kcalc mate-calc calc calculator(app)? com.apple.calculator"),
};

/** These show file dialogs on behalf of other apps, browsers among them. */
export const filePortals: AppKind = {
  names: anyOf("xdg-desktop-portal.* com.apple.appkit.xpc.openandsavepanelservice"),
};
