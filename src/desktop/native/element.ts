import type { Point } from "../../core/geometry.ts";
import type { Control, FieldText, TextRange, Window } from "../../core/screen.ts";

export type Facts = Omit<Control, "ref" | "value"> &
  Readonly<{
    showing: boolean;
    /** It is a top-level window, though it may be filed under the window that owns it. */
    isWindow?: boolean;
    /** Enter presses it. */
    isDefault?: boolean;
    /** In a file dialog: it shows the folder, or holds the file's name. */
    filePart?: "folder" | "name";
  }>;

/** A node of UI Automation's or macOS's tree, as it was when it was found. Every call may block on the app. */
export interface Element {
  /** The same for as long as the control exists. */
  readonly ref: string;
  readonly facts: Facts;
  /** Itself as it is now, unless it has gone. */
  refreshed(): Element | undefined;
  parent(): Element | undefined;
  /** `inView` lets the system leave out what is scrolled away. */
  children(inView: boolean): Element[];
  /** A field's text or a drop-down's choice; a page's or a link's address. */
  value(): string | undefined;
  field(): FieldText | undefined;
  selectedText(): string;
  select(range: TextRange): boolean;
}

export interface Tree {
  /** The window's own element, then those of its app's menus. `popups` are the app's open ones. */
  rootsOf(window: Window, popups: readonly Window[]): Element[];
  focused(window: Window): Element | undefined;
  at(window: Window, point: Point): Element | undefined;
}
