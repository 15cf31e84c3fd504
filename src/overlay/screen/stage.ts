import { isDeepStrictEqual } from "node:util";
import { powerMonitor, screen } from "electron";
import type { Point, Rect } from "../../core/geometry.ts";
import type { CardButton } from "../../core/overlay.ts";
import type { Scene } from "../../core/scene.ts";
import type { Channel } from "../../link/channel.ts";
import type { News } from "../../link/overlay-messages.ts";
import type { Drawing, Sizes } from "../bridge.ts";
import type { Page } from "../pages.ts";
import { FloatingWindow, floatingOptions, shapeOf } from "./floating-window.ts";
import { type Layout, layOut } from "./layout.ts";
import { type Marks, markControls, markGrid } from "./marks.ts";
import { fromPixels, toPixels } from "./pixels.ts";
import { type Surface, surfaces } from "./surfaces.ts";

/** Puts the surfaces that the page has drawn where the scene wants them. */
export class Stage {
  readonly #windows = new Map<Surface, FloatingWindow>();
  #latest: Drawing | undefined;
  #layout: Layout = {};
  #card: Readonly<{ id: string; bounds: Rect }> | undefined;
  /** Where the pointer was when the panel came up, so that the panel does not follow it from screen to screen. */
  #pointer: Point = { x: 0, y: 0 };

  constructor(
    private readonly page: Page,
    private readonly engine: Channel<News>,
  ) {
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

    let changed = false;
    for (const surface of surfaces) {
      const window = this.#windows.get(surface);
      const bounds = this.#layout[surface];
      changed = window?.place(bounds && { bounds, shape: shapeOf(surface, bounds, marks) }) || changed;
      if (changed) window?.raise();
    }
    // X11 takes requests in its own time. Asking it anything waits until it has dealt with those before.
    if (changed) powerMonitor.getSystemIdleTime();
    this.engine.send({ type: "shown", id });

    const card = scene.card && this.#layout.card && { id: scene.card.id, bounds: this.#layout.card };
    if (card && !isDeepStrictEqual(card, this.#card)) this.page.send({ type: "card-placed", id: card.id });
    this.#card = card;
  }

  cardPainted(id: string, buttons: readonly CardButton[]): void {
    if (id !== this.#card?.id) return;
    const { x, y } = this.#card.bounds;
    const onScreen = (button: CardButton) => ({
      id: button.id,
      ...toPixels({ ...button, x: x + button.x, y: y + button.y }),
    });
    this.engine.send({ type: "card-shown", id, buttons: buttons.map(onScreen) });
  }

  #layOut({ scene: { glow: glowPixels, target }, marks }: Drawing, sizes: Sizes): Layout {
    if (!this.#layout.panel && !this.#layout.card) this.#pointer = screen.getCursorScreenPoint();
    const glow = glowPixels && fromPixels(glowPixels);
    const { workArea } = glow ? screen.getDisplayMatching(glow) : screen.getDisplayNearestPoint(this.#pointer);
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
