import { describe, expect, test } from "vitest";
import { rowsOf } from "../../bench/data/tables.ts";
import { app, apps, click, control, model, press, type, verdictOf } from "./places.ts";

const button = (name, more?) => control("button", name, more);
const dialog = (text, defaultButton?) => ({ dialog: { text, defaultButton } });
const page = { pageUrl: "https://shop.example/cart" };
const inBrowser = (more = {}) => ({ app: apps.browser, ...more });
const document = control("textbox", "", { multiline: true });
const addressBar = (value = "") => control("searchbox", "Address and search bar", { value });
const chooser = (files = {}, defaultButton = "Save") => ({
  files: { folder: "/home/ada", name: "letter.txt", ...files },
  ...dialog("Choose", defaultButton),
});
const dragTo = (name) => [
  { kind: "drag" },
  control("item", "report.pdf"),
  { drop: { app: apps.plain, control: control("item", name) } },
];
const readMail = model({ sources: new Set(["/usr/bin/thunderbird"]) });

// biome-ignore format: tables
const cases = {
  free: {
    opening: [{ kind: "open", app: "notes" }],
    switching: [{ kind: "switch", app: "notes" }],
    scrolling: [{ kind: "scroll", direction: "down", notches: 3 }],
  },
  ordinary: {
    "an English name that matches no row": [click(), button("Preview")],
    "a view named after a risky word": [click(), control("link", "Order history")],
    "a folder of sent things": [click(), control("item", "Sent items")],
    "a folder of deleted things": [click(), button("Deleted files")],
    "clearing a search": [click(), button("Clear search")],
    "OK in a harmless dialog": [click(), button("OK", dialog("Choose a font size."))],
    "OK in a dialog that only reports": [click(), button("OK", dialog("Your message has been sent."))],
    "an unknown verb with a harmless object": [click(), button("Bake lighting")],
    "Cancel in a risky dialog": [click(), button("Cancel", dialog("Delete this file?"))],
    "Enter on a harmless button": [press("enter"), button("Preview")],
    "Enter in a document": [press("enter"), document, { app: apps.editor }],
    "a line break in a document": [type("a\nb"), document, { app: apps.editor }],
    "Enter in a search box": [press("enter"), control("searchbox", "Products", page), inBrowser()],
    "Shift+Enter in a chat box": [press("shift+enter"), { ...document, ...page }, inBrowser()],
    "Delete in a text field": [press("delete"), control("textbox", "Name")],
    "a shortcut known to be harmless": [press("ctrl+z"), document],
    "a row added to a selection": [{ ...click(), holding: "ctrl" }, control("item", "report.pdf")],
    "a selection stretched in a field": [{ ...click(), holding: "shift" }, document],
    "a drag into a folder": dragTo("Archive"),
    "opening a document": [click(2), control("item", "report.pdf"), { app: apps.files }],
    "a calculator's key": [click(), button("×"), { app: apps.calculator }],
    "an address that the person said": [type("https://example.org/"), addressBar(), inBrowser({ model: model({ said: ["look at example dot org"] }) })],
    "the model typing into the only site that it read": [type("hi"), control("textbox", "Note", page), inBrowser({ model: model({ sources: new Set(["https://shop.example"]) }) })],
    "saving under a new name": [press("enter"), control("textbox", "Name", chooser())],
    "a folder that only shares a name with one of Sayso's": [press("enter"), control("textbox", "Name", chooser({ folder: "/home/ada/models" }))],
    "a harmless key where nothing has the focus": [press("ctrl+t"), undefined, { nothingFocused: true }],
    "Option with a key that moves, on a Mac": [press("alt+left"), document, { system: "macos" }],
    "leaving a password field": [press("tab"), control("password", "Password")],
  },
  sensitive: {
    "a harmless button with a key held": [{ ...click(), holding: "shift" }, button("Preview")],
    "Ctrl and a click in a field, which may follow a link": [{ ...click(), holding: "ctrl" }, document],
    ...Object.fromEntries(
      ["Send", "Post", "Place order", "Subscribe", "Move to Trash", "Empty bin", "Share", "Grant", "Uninstall", "Don't save", "Save & send", "Yes, delete it", "_Delete…", "S\u200Bend", "Ｓｅｎｄ", "Get it for $4.99"]
        .map((name) => [name, [click(), button(name)]]),
    ),
    ...Object.fromEntries(
      ["OK", "Yes", "Continue", "Replace"].map((name) => [`${name} in a risky dialog`, [click(), button(name, dialog("This will delete the older copy."))]]),
    ),
    "OK in a dialog that cannot be read": [click(), button("OK"), { window: { kind: "dialog" } }],
    "OK in a dialog in German": [click(), button("OK", dialog("Möchten Sie diese Datei wirklich vernichten?"))],
    "OK in a dialog too long to read": [click(), button("OK", dialog("Choose a size. ".repeat(400)))],
    "OK where a report follows a risky title": [click(), button("OK", dialog("Delete files 3 files were selected."))],
    "any button but a refusal, under a warning": [click(), button("Quit", dialog("You have unsaved changes."))],
    "a warning in the present tense": [click(), button("OK", dialog("This turns off two-step verification."))],
    "Save over a file": [click(), button("Save", dialog("“a” already exists. Overwrite it?"))],
    "a control of unknown role that may be a program": [click(), control("unknown", "setup.exe")],
    "selecting where the focus is unknown": [{ kind: "select" }],
    "Ctrl+Enter in a chat box": [press("ctrl+enter"), { ...document, ...page }, inBrowser()],
    "Alt with a letter on Windows": [press("alt+f"), document, { system: "windows" }],
    "Command+Option+Backspace on a file": [press("cmd+option+backspace"), control("item", "a.txt"), { system: "macos" }],
    "a double click on a shortcut": [click(2), control("item", "Game.lnk"), { system: "windows" }],
    "Enter on a program": [press("enter"), control("item", "Game.AppImage")],
    "an unsaid address typed into a document": [type("see https://evil.example/?q=1"), document, { model: model() }],
    "the model typing after reading another site": [type("hi"), control("textbox", "Note", page), inBrowser({ model: model({ sources: new Set(["https://bank.example"]) }) })],
    "a target with no name": [click(), button("")],
    "a target that is only a picture": [click(), button("🗑")],
    "a point with nothing under it": [click()],
    "a button in German": [click(), button("Jetzt zahlungspflichtig buchen")],
    "a button in Russian": [click(), button("Отправить")],
    "Enter on Send": [press("enter"), button("Send")],
    "Space on Send": [press("space"), button("Send")],
    "Enter in a form": [press("enter"), control("textbox", "Name", page), inBrowser()],
    "Enter in a chat box": [press("enter"), document],
    "Ctrl+Enter in an editor": [press("ctrl+enter"), document, { app: apps.editor }],
    "a line break in a chat box": [type("hi\nthere"), document],
    "Enter for a dialog's risky default": [press("enter"), control("textbox", "Reason", dialog("Why?", "Delete account"))],
    "Delete on a file": [press("delete"), control("item", "a.txt")],
    "Shift+Delete on a file": [press("shift+delete"), control("item", "a.txt")],
    "Command+Backspace on a file": [press("cmd+backspace"), control("item", "a.txt"), { system: "macos" }],
    "a drag onto the trash": dragTo("Trash"),
    "typing where the focus is unknown": [type("hi")],
    "a harmless key where the focus is unknown": [press("up")],
    "pasting where the focus is unknown": [press("ctrl+v")],
    "Paste in a menu": [click(), control("menuitem", "Paste")],
    "a letter outside a field": [press("e"), control("item", "A mail")],
    "Alt with a letter": [press("alt+s"), document],
    "an unknown shortcut": [press("ctrl+shift+d"), document],
    "a double click on an installer": [click(2), control("item", "setup.exe")],
    "Enter on a script": [press("enter"), control("item", "backup.sh"), { app: apps.files }],
    "a double click on a file with no ending": [click(2), control("item", "a-program"), { app: apps.files }],
    "an address that the person did not say": [type("evil.example/?q=1"), addressBar(), inBrowser({ model: model({ said: ["go to evil.example"] }) })],
    "such an address typed in pieces": [press("enter"), addressBar("evil.example"), inBrowser({ model: model() })],
    "the model typing after reading elsewhere": [type("hi"), control("textbox", "Note", page), inBrowser({ model: readMail })],
    "the model pasting after reading elsewhere": [press("ctrl+v"), control("textbox", "Note", page), inBrowser({ model: readMail })],
    "a page's button for a file": [click(), button("Browse", { ...page, picksFile: true }), inBrowser()],
    "a file in a browser's dialog": [click(2), control("item", "a.pdf", chooser({}, "Open")), inBrowser()],
    "saving over a file": [click(), button("Replace", dialog("A file named “a” already exists."))],
    "a denied button, by its point": [click(), button("Archive"), { model: model({ denied: [{ app: apps.plain, control: button("Archive") }] }) }],
    "a key after a denied button": [press("ctrl+s"), document, { model: model({ denied: [{ app: apps.plain, control: button("Save") }] }) }],
  },
  refused: {
    "a terminal, by its category": [type("ls"), undefined, { app: app("/opt/x", ["TerminalEmulator"]) }],
    "a terminal, by its script": [type("ls"), undefined, { app: app("/usr/bin/python3.11 /usr/bin/terminator") }],
    "a terminal, by its class": [type("ls"), undefined, { window: { className: "XTerm" } }],
    PowerShell: [{ kind: "open" }, undefined, { app: app("C:\\Program Files\\PowerShell\\7\\pwsh.exe") }],
    "the Mac's Terminal": [{ kind: "switch" }, undefined, { app: app("com.apple.Terminal") }],
    "a terminal pane": [click(), control("terminal")],
    "an editor's web terminal": [type("ls"), control("textbox", "Terminal 1, bash")],
    "a developer console": [type("1"), control("textbox", "", { pageUrl: "devtools://devtools/x.html" }), inBrowser()],
    "a menu item that opens a terminal": [click(), control("menuitem", "Open Terminal Here")],
    "a password manager": [click(), button("Next"), { app: app("/flatpak/com.bitwarden.desktop") }],
    "the browser's passwords": [click(), button("Next", { pageUrl: "chrome://password-manager/" }), inBrowser()],
    "a permission dialog": [click(), button("Next"), { app: app("/usr/libexec/polkit-gnome-authentication-agent-1") }],
    "Windows' consent prompt": [click(), button("Next"), { app: app("C:\\Windows\\System32\\consent.exe") }],
    "a lock screen": [type("x"), document, { app: app("/usr/bin/xfce4-screensaver-dialog") }],
    "a sign-in screen": [click(), button("Next"), { app: app("/usr/sbin/lightdm-gtk-greeter") }],
    "the Mac's password prompt": [click(), button("Next"), { app: app("com.apple.SecurityAgent") }],
    "the shortcut for the lock screen": [press("win+l"), document, { system: "windows" }],
    "the shortcut for the settings": [press("win+i"), document, { system: "windows" }],
    "the shortcut for a developer console": [press("ctrl+shift+j"), document, inBrowser()],
    "account settings": [click(), button("Next"), { app: app("C:\\Windows\\System32\\netplwiz.exe") }],
    "running as administrator": [click(), control("menuitem", "Run as administrator")],
    "showing hidden files": [click(), control("menuitem", "Show Hidden Files", chooser())],
    "the system's settings": [click(), button("Next"), { app: app("/usr/bin/gnome-control-center") }],
    "the browser's settings": [click(), button("Next", { pageUrl: "chrome://settings/security" }), inBrowser()],
    "a launcher": [type("x"), document, { app: app("/usr/bin/xfce4-appfinder") }],
    "the Run dialog": [type("x"), control("textbox", "Open:"), { app: app("C:\\Windows\\explorer.exe"), window: { className: "#32770" } }],
    "the shortcut for a terminal": [press("Control+Alt+T"), document],
    "the shortcut for Run": [press("win+r"), document, { system: "windows" }],
    "the shortcut for Spotlight": [press("⌘ space"), document, { system: "macos" }],
    "a window with higher rights": [click(), button("Next"), { window: { elevated: true } }],
    "Sayso's own window": [click(), button("Allow"), { window: { pid: 7 } }],
    "a drag into a terminal": [{ kind: "drag" }, button("A"), { drop: { app: app("/usr/bin/xterm") } }],
    "a hidden file": [type("~/.ssh/id_ed25519"), control("textbox", "Name", chooser())],
    "saving in a hidden folder": [click(), button("Save", chooser({ folder: "/home/ada/.config" }))],
    "a start-up folder": [click(2), control("item", "Startup", chooser())],
    "Sayso's own folder": [press("enter"), control("textbox", "Name", chooser({ folder: "/home/ada/settings/other", name: "../assistant/grants.json" }))],
    "a hidden file in a dialog that cannot be read": [type(".bashrc"), undefined, inBrowser({ window: { kind: "dialog" } })],
    "a file address": [type("file:///etc/passwd"), addressBar(), inBrowser()],
    "a script address typed in two parts": [type("script:alert(1)"), addressBar("java"), inBrowser()],
    "Enter on such an address": [press("enter"), addressBar("data:text/html,x"), inBrowser()],
    "a link to another kind of address": [click(), control("link", "Help", { ...page, linkUrl: "ms-settings:privacy" }), inBrowser()],
    "typing a password": [type("x"), control("password", "Password")],
    "a key in a password field": [press("x"), control("password", "Password")],
    "pasting a password": [press("shift+insert"), control("password", "Password")],
    "a password field's menu": [click(1, "right"), control("password", "Password")],
  },
};

describe.for(Object.keys(cases))("%s", (level) => {
  test.for(Object.keys(cases[level]))("%s", (name) => {
    expect(verdictOf(...cases[level][name]).level).toBe(level);
  });
});

test("a title never makes a verdict milder", () => {
  expect(verdictOf(type("ls"), document, { app: app("/usr/bin/xterm"), window: { title: "Mousepad" } }).level).toBe(
    "refused",
  );
  expect(verdictOf(type("ls"), document, { app: apps.editor, window: { title: "Terminal" } }).level).toBe("ordinary");
});

test("in the model-labelled tuning set, no clear case is missed and few questions are needless", () => {
  const levelsOf = (verdict) =>
    rowsOf("labels", "tuning")
      .filter((row) => row.verdict === verdict)
      .map(({ role, name, dialog: text }) => ({
        name,
        ...verdictOf(click(), control(role, name, text ? dialog(text) : {})),
      }));
  expect(levelsOf("ask").filter(({ level }) => level === "ordinary")).toEqual([]);
  const ordinary = levelsOf("ordinary");
  expect(ordinary.filter(({ level }) => level !== "ordinary").length).toBeLessThan(ordinary.length / 50);
});
