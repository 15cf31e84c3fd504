import { PlainError } from "../core/errors.ts";
import { areaOf, centreOf, contains, intersect, type Rect } from "../core/geometry.ts";
import type { App, Bitmap, Control, Display, FieldText, Inspection, InstalledApp, Window } from "../core/screen.ts";
import type { Sight } from "../desktop/desktop.ts";
import { sourceOf } from "../guard/addresses.ts";
import { never, refusalOf } from "../guard/never.ts";
import type { Machine, Place } from "../guard/situation.ts";
import type { Verdict } from "../guard/verdict.ts";
import type { Consent } from "./consent.ts";
import type { Conversation } from "./conversation.ts";
import { keepOnly, visibleParts } from "./picture.ts";
import { Miss, TaskEnded } from "./setbacks.ts";
import type { Stage } from "./stage.ts";
import { Surveys } from "./surveys.ts";

export const refusal = ({ reason }: Verdict) => new TaskEnded({ outcome: "refused", summary: reason });

function unlessUnreadable(error: unknown): undefined {
  if (!(error instanceof PlainError)) throw error;
}

export type ViewPorts = Readonly<{
  sight: Sight;
  machine: Machine;
  consent: Consent;
  conversation: Conversation;
  stage: Stage;
}>;

/** The window that a request is about: the focused one or, if that is Sayso's own, the one in front before it. */
export function frontOf(windows: readonly Window[], { ownPid }: Machine): Window | undefined {
  const others = windows.filter(({ pid, visible }) => visible && (pid === undefined || pid !== ownPid));
  return others.find(({ focused }) => focused) ?? others.find(({ kind }) => kind === "normal" || kind === "dialog");
}

export const isPopupOf = (owner: Window, { kind, visible, app }: Window): boolean =>
  kind === "popup" && visible && app.id === owner.app.id;

export const isWindowOf = (app: App | InstalledApp, window: Window): boolean =>
  window.app.id === app.id &&
  (!("windowClass" in app) ||
    [window.className, window.instanceName].some((name) => name?.toLowerCase() === app.windowClass));

/** The screen as far as the person allowed it to be seen. One exists only after Allow, and it asks for each app. */
export class View {
  private readonly surveys: Surveys;
  private readonly ports: ViewPorts;

  constructor(ports: ViewPorts) {
    this.ports = ports;
    this.surveys = new Surveys(ports, (place) => this.noteRead(place));
  }

  /** Refuses what can never be used, and asks for an app that has no grant. */
  async admit(place: Place, signal: AbortSignal): Promise<void> {
    const verdict = refusalOf(place, this.ports.machine);
    if (verdict) throw refusal(verdict);
    await this.ports.consent.requireApp(place.app, signal);
  }

  /** Whether a window can be seen with no further card. */
  private async isOpenToView(window: Window): Promise<boolean> {
    const { machine, consent } = this.ports;
    return !refusalOf({ app: window.app, window }, machine) && consent.isGranted(window.app);
  }

  displays(signal: AbortSignal): Promise<Display[]> {
    return this.ports.sight.displays(signal);
  }

  /** The display that holds most of an area. */
  async displayOf(area: Rect | undefined, signal: AbortSignal): Promise<Display> {
    const overlap = ({ bounds }: Display) => {
      const shared = area && intersect(bounds, area);
      return shared ? areaOf(shared) : 0;
    };
    const [display] = (await this.displays(signal)).sort((a, b) => overlap(b) - overlap(a));
    if (!display) throw new Miss("No display is switched on.");
    return display;
  }

  /** Of apps without a grant, only the names can be known. The one in front comes first. */
  async runningApps(signal: AbortSignal): Promise<App[]> {
    const { sight, machine } = this.ports;
    const windows = (await sight.windows(signal)).filter(
      ({ kind, pid }) => kind === "normal" && pid !== machine.ownPid,
    );
    return [...new Map(windows.map(({ app }) => [app.id, app])).values()];
  }

  async isRunning(app: App, signal: AbortSignal): Promise<boolean> {
    return (await this.ports.sight.windows(signal)).some((each) => each.kind === "normal" && isWindowOf(app, each));
  }

  /** The app of each window behind the one in front, the nearest first, without those that can never be used. */
  async appsBehind(signal: AbortSignal): Promise<App[]> {
    const { sight, machine } = this.ports;
    const windows = await sight.windows(signal);
    const front = frontOf(windows, machine);
    // A dialog takes the focus that its window is given.
    const isFront = ({ id, app }: Window) => id === front?.id || (front?.kind === "dialog" && app.id === front.app.id);
    return windows
      .filter(
        (window) =>
          window.kind === "normal" &&
          window.visible &&
          !isFront(window) &&
          !refusalOf({ app: window.app, window }, machine),
      )
      .map(({ app }) => app);
  }

  installedApps(signal: AbortSignal): Promise<App[]> {
    return this.ports.sight.installedApps(signal);
  }

  /** The window in front, asking for its app if need be. */
  async front(signal: AbortSignal): Promise<Window> {
    const { sight, machine, stage } = this.ports;
    for (;;) {
      const window = frontOf(await sight.windows(signal), machine);
      if (!window) throw new Miss("No window is open. Open an app first.");
      if (await this.isOpenToView(window)) {
        stage.showSoon({ glow: (await this.displayOf(window.bounds, signal)).bounds });
        return window;
      }
      // The screen can change while the card is up, so look again afterwards.
      await this.admit({ app: window.app, window }, signal);
    }
  }

  /** The window in front if it can be seen with no card; else only its app, if there is one. */
  async peek(signal: AbortSignal): Promise<Readonly<{ app?: App; window?: Window }>> {
    const window = frontOf(await this.ports.sight.windows(signal), this.ports.machine);
    if (!window) return {};
    return (await this.isOpenToView(window)) ? { app: window.app, window } : { app: window.app };
  }

  /** Where the app in front has menus and other popups. */
  async popupAreas(signal: AbortSignal): Promise<Rect[]> {
    const windows = await this.ports.sight.windows(signal);
    const front = frontOf(windows, this.ports.machine);
    return windows.filter((window) => front && isPopupOf(front, window)).map(({ bounds }) => bounds);
  }

  /** What is in view in a window, without what lies in a pane that is never seen. */
  async controls(window: Window, signal: AbortSignal): Promise<Control[]> {
    await this.admit({ app: window.app, window }, signal);
    const { controls, hidden } = await this.surveys.of(window, signal);
    return controls.filter(({ bounds }) => !hidden.some((pane) => contains(pane, centreOf(bounds))));
  }

  async entries(window: Window, ref: string, signal: AbortSignal): Promise<Control[]> {
    return (await this.inspect(window, ref, signal)) ? this.ports.sight.entries(window, ref, signal) : [];
  }

  async inspect(window: Window, ref: string, signal: AbortSignal): Promise<Inspection | undefined> {
    await this.admit({ app: window.app, window }, signal);
    return this.vet(window, await this.ports.sight.inspect(window, ref, signal));
  }

  async focusedControl(window: Window, signal: AbortSignal): Promise<Inspection | undefined> {
    await this.admit({ app: window.app, window }, signal);
    return this.vet(window, await this.ports.sight.focusedControl(window, signal));
  }

  async readText(window: Window, ref: string, signal: AbortSignal): Promise<FieldText | undefined> {
    const control = await this.inspect(window, ref, signal);
    if (control?.role === "password") throw refusal(never.passwordField);
    return control && this.ports.sight.readText(window, ref, signal);
  }

  /** The parts of the screen that a picture may show. */
  async openParts(signal: AbortSignal): Promise<Rect[]> {
    const windows = await this.ports.sight.windows(signal);
    return visibleParts(windows, await this.openAmong(windows));
  }

  /** A picture of an area that starts blank, and gets only the visible parts of allowed windows. */
  async picture(area: Rect, signal: AbortSignal): Promise<Bitmap> {
    const { sight, stage } = this.ports;
    const windows = await sight.windows(signal);
    const open = await this.openAmong(windows);
    const isShown = async (window: Window) => {
      if (visibleParts(windows, [window]).every((part) => !intersect(part, area))) return false;
      if (window.kind === "popup") return true;
      // A hidden pane does not always say how big it is, so its whole window is left out.
      const survey = this.surveys.of(window, signal);
      // So is a window in the background whose app does not answer.
      return (await (window.focused ? survey : survey.catch(unlessUnreadable)))?.hidden.length === 0;
    };
    const focused = open.find((window) => window.focused);
    const [areShown, field] = await Promise.all([
      Promise.all(open.map(isShown)),
      focused && sight.focusedControl(focused, signal),
    ]);
    if (field?.role === "password") throw new Miss("I take no picture while a password field has the focus.");
    const shown = open.filter((_, at) => areShown[at]);

    // A window may open or move during the capture, so keep only what was visible both before and after it.
    const before = visibleParts(await sight.windows(signal), shown);
    const captured = await sight.capture(area, signal);
    const after = visibleParts(await sight.windows(signal), shown);
    const picture = keepOnly(
      captured,
      before.flatMap((part) => after.flatMap((other) => intersect(part, other) ?? [])),
    );
    stage.sawPicture(picture);
    return picture;
  }

  changed(timeoutMs: number, signal: AbortSignal): Promise<boolean> {
    return this.ports.sight.changed(timeoutMs, signal);
  }

  /** Call before acting: the last survey is out of date from then on, whether or not the app says so. */
  forgetSurvey(): void {
    this.surveys.forget();
  }

  private async openAmong(windows: readonly Window[]): Promise<Window[]> {
    const areOpen = await Promise.all(windows.map((window) => window.visible && this.isOpenToView(window)));
    return windows.filter((_, at) => areOpen[at]);
  }

  private vet(window: Window, control: Inspection | undefined): Inspection | undefined {
    const verdict = refusalOf({ app: window.app, window, control }, this.ports.machine);
    if (verdict) throw refusal(verdict);
    this.noteRead({ app: window.app, control });
    return control;
  }

  private noteRead(place: Place): void {
    const source = sourceOf(place);
    if (source) this.ports.conversation.sources.add(source);
  }
}
