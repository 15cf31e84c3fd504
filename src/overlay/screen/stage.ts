import { isDeepStrictEqual } from "node:util";
import { powerMonitor, screen } from "electron";
import { intersect, type Point, type Rect } from "../../core/geometry.ts";
import type { CardButton } from "../../core/overlay.ts";
import type { Mode, Scene } from "../../core/scene.ts";
import type { Channel } from "../../link/channel.ts";
import type { News } from "../../link/overlay-messages.ts";
import type { Drawing, Sizes } from "../bridge.ts";
import type { Page } from "../pages.ts";
import { FloatingWindow, floatingOptions, shapeOf } from "./floating-window.ts";
import { type Layout, layOut } from "./layout.ts";
import { type Marks, markControls, markGrid } from "./marks.ts";
import { fromPixels, toPixels } from "./pixels.ts";
import { type Surface, surfaces } from "./surfaces.ts";
import { X11Stacking } from "./x11-stacking.ts";

const onScreen = (box: Rect, window: Rect) => toPixels({ ...box, x: window.x + box.x, y: window.y + box.y });

/** Puts the surfaces that the page has drawn where the scene wants them. */
export class Stage {
  readonly #windows = new Map<Surface, FloatingWindow>();
  #latest: Drawing | undefined;
  readonly #stacking = new X11Stacking();
  #raised = Promise.resolve();
  #layout: Layout = {};
  #card: Readonly<{ id: string; bounds: Rect }> | undefined;
  /** Where the pointer was when the panel came up, so that the panel does not follow it from screen to screen. */
  #pointer: Point = { x: 0, y: 0 };
  private readonly page: Page;
  private readonly engine: Channel<News>;

  constructor(page: Page, engine: Channel<News>) {
    this.page = page;
    this.engine = engine;
    const surfaceNamed = (name: string) => surfaces.find((surface) => surface === name);
    page.window.webContents.setWindowOpenHandler(({ url, frameName }) =>
      url === "about:blank" && surfaceNamed(frameName)
        ? { action: "allow", overrideBrowserWindowOptions: floatingOptions }
        : { action: "deny" },
    );
    page.window.webContents.on("did-create-window", (window, { frameName }) => {
      const surface = surfaceNamed(frameName);
      if (surface) this.#windows.set(surface, new FloatingWindow(surface, window));
    });
    const redraw = () => this.#latest && this.show(this.#latest.id, this.#latest.scene);
    screen.on("display-added", redraw).on("display-removed", redraw).on("display-metrics-changed", redraw);
  }

  /** Has the page draw a scene. It answers with the sizes for `arrange`. */
  show(id: number, scene: Scene): void {
    this.#latest = { id, scene, marks: scene.marks && placeMarks(scene.marks) };
    this.page.send({ type: "scene", ...this.#latest });
  }

  arrange(id: number, sizes: Sizes): void {
    if (id !== this.#latest?.id) return;
    const { scene, marks } = this.#latest;
    this.#layout = this.#layOut(this.#latest, sizes);

    for (const [surface, window] of this.#windows) {
      const bounds = this.#layout[surface];
      window.place(bounds && { bounds, shape: shapeOf(surface, bounds, marks) });
    }
    this.#raised = this.#raise();
    // X11 takes requests in its own time. Asking it anything waits until it has dealt with those before.
    powerMonitor.getSystemIdleTime();
    this.engine.send({ type: "shown", id });

    const card = scene.card && this.#layout.card && { id: scene.card.id, bounds: this.#layout.card };
    if (card && !isDeepStrictEqual(card, this.#card)) this.page.send({ type: "card-placed", id: card.id });
    this.#card = card;
  }

  async cardPainted(id: string, buttons: readonly CardButton[]): Promise<void> {
    await this.#raised;
    if (id !== this.#card?.id) return;
    const { bounds } = this.#card;
    const placed = buttons.map((button) => ({ id: button.id, ...onScreen(button, bounds) }));
    this.engine.send({ type: "card-shown", id, buttons: placed });
  }

  modeChosen(mode: Mode, button: Rect): void {
    const { panel } = this.#layout;
    if (panel) this.engine.send({ type: "mode-chosen", mode, button: onScreen(button, panel) });
  }

  async #raise(): Promise<void> {
    const up = surfaces.flatMap((surface) => (this.#layout[surface] && this.#windows.get(surface)) || []);
    if (process.platform === "linux") await this.#stacking.keep(up.map(({ x11Id }) => x11Id));
    else for (const window of up) window.raise();
  }

  #layOut({ scene: { glow: glowPixels, target }, marks }: Drawing, sizes: Sizes): Layout {
    if (!this.#layout.panel && !this.#layout.card) this.#pointer = screen.getCursorScreenPoint();
    const glow = glowPixels && fromPixels(glowPixels);
    const display = glow ? screen.getDisplayMatching(glow) : screen.getDisplayNearestPoint(this.#pointer);
    // Older Chromium takes the monitors of one X11 output for a single display.
    const workArea = (glow && intersect(glow, display.workArea)) ?? display.workArea;
    const outline = target?.outline && fromPixels(target.outline);
    return layOut({ workArea, sizes, glow, outline, marks: marks?.bounds, clear: target?.clear.map(fromPixels) ?? [] });
  }
}

function placeMarks(marks: NonNullable<Scene["marks"]>): Marks | undefined {
  const screens = screen.getAllDisplays().map(({ bounds }) => bounds);
  if (marks.kind === "grid") return markGrid(fromPixels(marks.area), screens);
  return markControls(
    marks.items.map(({ number, bounds }) => ({ number, box: fromPixels(bounds) })),
    screens,
  );
}
