import { areaOf, grow, intersect, type Rect, subtract } from "../../core/geometry.ts";
import type { Size, Sizes } from "../bridge.ts";
import { type Frame, type Side, type Surface, sides } from "./surfaces.ts";

/** Where each surface goes. One that is absent is hidden. */
export type Layout = Partial<Record<Surface, Rect>>;

export type Needs = Readonly<{
  workArea: Rect;
  sizes: Sizes;
  glow: Rect | undefined;
  outline: Rect | undefined;
  marks: Rect | undefined;
  clear: readonly Rect[];
}>;

const margin = 16;
const panelColumn = 350 + margin;
const glowWidth = 6;
const outlineWidth = 3;
const outlineGap = 2;

/** Nothing covers `clear`, but for a card that has nowhere else to go. */
export function layOut({ workArea, sizes, glow, outline, marks, clear }: Needs): Layout {
  const area = grow(workArea, -margin);
  // A fractional scale rounds a window's edge by up to a pixel.
  const keptClear = clear.map((rect) => grow(rect, 1));
  const outlineEdge = outline && grow(outline, outlineGap + outlineWidth);
  const keptInView = outlineEdge ? [...keptClear, outlineEdge] : keptClear;

  const card = sizes.card && leastCovering(cardPlaces(area, sizes.card), keptClear, keptInView);
  const taken = card ? [...keptClear, card] : keptClear;
  const free = sizes.panel && panelPlaces(area, sizes.panel).filter((place) => overlap(place, taken) === 0);
  return {
    ...(glow && strips("glow", glow, glowWidth, keptClear)),
    ...(outlineEdge && strips("outline", outlineEdge, outlineWidth, keptClear)),
    marks: marks && overlap(marks, keptClear) === 0 ? marks : undefined,
    panel: free && leastCovering(free, keptClear, keptInView),
    card,
  };
}

/**
 * The usual place is bottom centre, or as far left of that as a narrow screen needs to fit the panel too. The buttons
 * are at a card's foot, so they stay put whatever its height.
 */
function cardPlaces(area: Rect, size: Size): Rect[] {
  const slack = area.width - size.width;
  const usual = Math.max(0, Math.min(0.5, 1 - panelColumn / Math.max(slack, 1)));
  return [1, 0].flatMap((down) => [usual, 1, 0].map((across) => within(area, size, across, down)));
}

function panelPlaces(area: Rect, size: Size): Rect[] {
  return [1, 0].flatMap((across) => [0, 1].map((down) => within(area, size, across, down)));
}

const within = (area: Rect, size: Size, across: number, down: number): Rect => ({
  x: area.x + Math.round((area.width - size.width) * across),
  y: area.y + Math.round((area.height - size.height) * down),
  ...size,
});

const overlap = (rect: Rect, others: readonly Rect[]): number =>
  others.flatMap((other) => intersect(rect, other) ?? []).reduce((sum, shared) => sum + areaOf(shared), 0);

function leastCovering(places: Rect[], keptClear: readonly Rect[], keptInView: readonly Rect[]): Rect | undefined {
  return (
    places.find((place) => overlap(place, keptInView) === 0) ??
    places.sort((a, b) => overlap(a, keptClear) - overlap(b, keptClear))[0]
  );
}

/** Four strips along the inside of `rect`. One that would cross `clear` keeps only its longest piece. */
function strips(frame: Frame, rect: Rect, thickness: number, clear: readonly Rect[]): Layout {
  const whole: Record<Side, Rect> = {
    top: { ...rect, height: thickness },
    right: { ...rect, x: rect.x + rect.width - thickness, width: thickness },
    bottom: { ...rect, y: rect.y + rect.height - thickness, height: thickness },
    left: { ...rect, width: thickness },
  };
  const longest = (side: Side) => subtract(whole[side], clear).sort((a, b) => areaOf(b) - areaOf(a))[0];
  return Object.fromEntries(sides.map((side) => [`${frame}-${side}`, longest(side)]));
}
