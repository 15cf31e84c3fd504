import type { Rect } from "../core/geometry.ts";
import type { Control, Window } from "../core/screen.ts";
import type { Sight } from "../desktop/desktop.ts";
import { refusalOf } from "../guard/never.ts";
import type { Machine, Place } from "../guard/situation.ts";

/** A window's controls, and the panes among them that are never seen. */
type Survey = Readonly<{ controls: Control[]; hidden: Rect[] }>;

/** Not every change is announced. */
const surveyLifeMs = 400;

/** A list and a picture of one window share one walk through its controls, until anything changes. */
export class Surveys {
  private readonly current = new Map<number, Promise<Survey>>();
  private readonly ports: Readonly<{ sight: Sight; machine: Machine }>;
  private readonly onRead: (place: Place) => void;

  constructor(ports: Readonly<{ sight: Sight; machine: Machine }>, onRead: (place: Place) => void) {
    this.ports = ports;
    this.onRead = onRead;
  }

  of(window: Window, signal: AbortSignal): Promise<Survey> {
    const known = this.current.get(window.id);
    if (known) return known;
    const outdated = this.ports.sight.changed(surveyLifeMs, signal);
    const survey = this.walk(window, signal);
    this.current.set(window.id, survey);
    const forget = () => this.current.get(window.id) === survey && this.current.delete(window.id);
    // A walk that is under way is still joined.
    Promise.all([survey, outdated]).then(forget, forget);
    return survey;
  }

  forget(): void {
    this.current.clear();
  }

  private async walk(window: Window, signal: AbortSignal): Promise<Survey> {
    const { sight, machine } = this.ports;
    const { app } = window;
    const controls = await sight.controls(window, signal);
    // Only a page has to be inspected, for its address.
    const inspections = await Promise.all(
      controls.map((control) => (control.role === "document" ? sight.inspect(window, control.ref, signal) : undefined)),
    );
    const panes = controls.flatMap((control, at) =>
      control.editable || control.role === "terminal" || control.role === "document"
        ? (inspections[at] ?? { ...control, ancestors: [] })
        : [],
    );
    for (const control of [undefined, ...panes]) this.onRead({ app, control });
    return {
      controls,
      hidden: panes.filter((control) => refusalOf({ app, window, control }, machine)).map(({ bounds }) => bounds),
    };
  }
}
