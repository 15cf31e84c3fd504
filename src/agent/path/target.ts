import type { Action } from "../../core/actions.ts";
import type { Point } from "../../core/geometry.ts";
import type { InstalledApp } from "../../core/screen.ts";
import type { Desktop } from "../../desktop/desktop.ts";
import type { Place } from "../../guard/situation.ts";
import type { View, ViewPorts } from "../view.ts";

/** A place that the pointer can reach. */
export type Spot = Place & Readonly<{ point: Point }>;

/** Where an action lands on the real screen. */
export type Target = Place &
  Readonly<{
    point?: Point;
    drop?: Spot;
    /** Set when the app has no window yet. */
    toLaunch?: InstalledApp;
  }>;

/** An action with its target. */
export type Move = Readonly<{ action: Action; target: Target }>;

/** Only the action path holds the desktop's input. */
export type PathPorts = ViewPorts & Readonly<{ input: Desktop["input"]; view: View }>;
