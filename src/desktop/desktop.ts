import type { Chord, Modifier } from "../core/chord.ts";
import type { Point, Rect } from "../core/geometry.ts";
import type {
  Bitmap,
  Control,
  Display,
  FieldText,
  Inspection,
  InstalledApp,
  System,
  TextRange,
  Window,
} from "../core/screen.ts";

/** One system's screen. Connecting to it lists, reads and sends nothing: that waits for the first call. */
export interface Desktop {
  readonly system: System;
  readonly sight: Sight;
  readonly input: Input;
  /** Reports what the person does until the returned function is called. It never says which key. */
  watch(listener: (activity: Activity) => void): () => void;
  /** Releases whatever is held or borrowed. */
  close(): Promise<void>;
}

/** Nothing here hangs on a frozen app, and a control or window that has gone gives `undefined` or an empty list. */
export interface Sight {
  displays(signal: AbortSignal): Promise<Display[]>;
  installedApps(signal: AbortSignal): Promise<InstalledApp[]>;
  /** Topmost first, with open menus and Sayso's own windows. */
  windows(signal: AbortSignal): Promise<Window[]>;
  /** What is in view, in reading order, an open menu's items too: things to operate, and words to read. */
  controls(window: Window, signal: AbortSignal): Promise<Control[]>;
  /** What a closed menu or drop-down holds, without opening it. Empty where the app does not say. */
  entries(window: Window, ref: string, signal: AbortSignal): Promise<Control[]>;
  inspect(window: Window, ref: string, signal: AbortSignal): Promise<Inspection | undefined>;
  focusedControl(window: Window, signal: AbortSignal): Promise<Inspection | undefined>;
  /** What a click there would operate: the button, not the words inside it. */
  controlAt(window: Window, point: Point, signal: AbortSignal): Promise<Inspection | undefined>;
  /** Gives `undefined` for a password field, without reading it. Of a web page it gives only what is selected. */
  readText(window: Window, ref: string, signal: AbortSignal): Promise<FieldText | undefined>;
  /**
   * A quick look for between keys: where the caret or the selection of a text field begins, in the app's own count.
   * Gives `undefined` unless the field surely has its window's focus and is no password field.
   */
  caretIn(window: Window, ref: string, signal: AbortSignal): Promise<number | undefined>;
  capture(area: Rect, signal: AbortSignal): Promise<Bitmap>;
  /** Resolves soon after any window, focus, control or text changes (true), or when the time is up (false). */
  changed(timeoutMs: number, signal: AbortSignal): Promise<boolean>;
}

export type MouseButton = "left" | "middle" | "right";
export type Click = Readonly<{ button: MouseButton; count: number; holding?: Modifier | undefined }>;
export type Arrangement = "minimise" | "maximise" | "restore" | "close" | Readonly<{ moveTo: Rect }>;

/**
 * Each call resolves once the system has taken the input. Neither an abort nor a crash leaves anything pressed.
 */
export interface Input {
  /** Starts the app, with accessibility on. Does not wait for its window. */
  launch(app: InstalledApp, signal: AbortSignal): Promise<void>;
  activate(window: Window, signal: AbortSignal): Promise<void>;
  arrange(window: Window, arrangement: Arrangement, signal: AbortSignal): Promise<void>;
  move(point: Point, signal: AbortSignal): Promise<void>;
  click(point: Point, click: Click, signal: AbortSignal): Promise<void>;
  drag(from: Point, to: Point, signal: AbortSignal): Promise<void>;
  /** Turns the wheel by whole notches: positive is right and down. */
  scroll(point: Point, notches: Point, signal: AbortSignal): Promise<void>;
  press(chord: Chord, signal: AbortSignal): Promise<void>;
  /** Types printable text exactly, under any layout, and leaves layout, Caps Lock and clipboard as they were. */
  type(text: string, signal: AbortSignal): Promise<void>;
  /** Selects a range of a field's text, or puts the caret there. */
  select(window: Window, ref: string, range: TextRange, signal: AbortSignal): Promise<void>;
}

/** `software` is any other program's injected input. Sayso's own is never reported. */
export type InputSource = "physical" | "software";

export type Activity =
  | Readonly<{ kind: "press" | "move"; source: InputSource; point: Point }>
  | Readonly<{ kind: "key"; source: InputSource }>
  | Readonly<{ kind: "lock" }>
  /** The connection to the display is gone for good. */
  | Readonly<{ kind: "lost"; reason: string }>;
