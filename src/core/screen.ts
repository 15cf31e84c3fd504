import type { Rect } from "./geometry.ts";

export type System = "linux" | "windows" | "macos";

export type Display = Readonly<{ bounds: Rect; workArea: Rect; scale: number }>;

export type App = Readonly<{
  /** The executable's real path or the bundle id; for Python, Java and the like, followed by a space and the script. */
  id: string;
  /** From the system's list of apps, else from the executable. Never from a window title. */
  name: string;
  /** As the system files it, such as `TerminalEmulator` or `WebBrowser`. Empty where it does not. */
  categories: readonly string[];
}>;

/** An app that can be launched. Its `id` is the one that its windows will have. */
export type InstalledApp = App &
  Readonly<{
    otherNames: readonly string[];
    /** Of one of several apps that are one program, as in an office suite: the class of the windows that are its own. */
    windowClass?: string;
  }>;

export type Window = Readonly<{
  id: number;
  app: App;
  pid: number | undefined;
  title: string;
  className: string;
  /** Under X11, the other half of the class. */
  instanceName?: string;
  /** `popup` is an open menu, list or tooltip; `shell` is the desktop, a dock or a task bar. */
  kind: "normal" | "dialog" | "popup" | "shell";
  /** With the frame, without the shadow. */
  bounds: Rect;
  /** False when minimised or on another workspace. */
  visible: boolean;
  focused: boolean;
  /** Its process has higher rights than Sayso's own; on Windows, any elevated one. */
  elevated: boolean;
}>;

// biome-ignore format: a table
export const roles = [
  "button", "link", "checkbox", "radio", "switch", "tab", "menu", "menuitem", "combobox", "option", "slider",
  "spinner", "scrollbar", "textbox", "searchbox", "password", "terminal", "item", "image", "heading", "text",
  "list", "toolbar", "form", "dialog", "filechooser", "document", "group", "unknown",
] as const;

/** `item` is a row, cell or icon; `menu` opens more items; `document` is a web page or the like, never a text field. */
export type Role = (typeof roles)[number];

export type Control = Readonly<{
  /** Names this control within its window for as long as it exists. */
  ref: string;
  role: Role;
  /** Its own name, else its label's, else its placeholder or tooltip. Empty if it has none. */
  name: string;
  /** The part that is in view. It has no area for one that is scrolled away or in a closed menu. */
  bounds: Rect;
  enabled: boolean;
  focused: boolean;
  editable: boolean;
  multiline: boolean;
  /** Ticked, pressed or selected. Absent where that means nothing. */
  checked?: boolean;
  /** Absent for what does not open and close, as a section or a branch of a tree does. */
  expanded?: boolean;
  /** Of a slider. */
  scale?: Readonly<{ least: number; most: number; at: number }>;
  /** The start of a field's text, or a drop-down's choice. Never read from a password field. */
  value?: string;
}>;

/** A control, read afresh, with all that surrounds it. The guard judges from this. */
export type Inspection = Control &
  Readonly<{
    /** Nearest first. */
    ancestors: readonly Readonly<{ role: Role; name: string }>[];
    /** The address of the web page that holds it. */
    pageUrl?: string;
    /** Where a link leads. */
    linkUrl?: string;
    /** It is a web page's button for choosing a file. */
    picksFile?: boolean;
    /** The dialog that holds it: its title and words, and the button that Enter presses. */
    dialog?: Readonly<{ text: string; defaultButton?: string }>;
    /** In a file dialog: what it shows of the folder (a path, or the parts of one), and the name typed or selected. */
    files?: Readonly<{ folder: string; name: string }>;
  }>;

/** Offsets count UTF-16 units, as JavaScript's strings do. With nothing selected, both are the caret. */
export type TextRange = Readonly<{ start: number; end: number }>;
/** A word processor shows only the paragraphs in view, and the text is then an `excerpt`. */
export type FieldText = Readonly<{ text: string; selection: TextRange; excerpt?: true }>;

/** RGBA rows with no padding, one pixel for each pixel of `area`. */
export type Bitmap = Readonly<{ area: Rect; pixels: Uint8Array }>;
