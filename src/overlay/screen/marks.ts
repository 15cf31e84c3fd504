import { centreOf, contains, intersect, keptWithin, type Rect, union } from "../../core/geometry.ts";
import { gridCells, gridSide } from "../../core/grid.ts";

export type Tag = Readonly<{ number: number; box: Rect }>;

/** Numbers and grid lines, placed within `bounds`, which is where their window goes. */
export type Marks = Readonly<{ bounds: Rect; tags: readonly Tag[]; lines: readonly Rect[] }>;

const tagHeight = 18;
const largeTag = 30;
const keypadSide = gridSide * (largeTag + 2);
const isSmall = (grid: Rect) => Math.min(grid.width, grid.height) < keypadSide;
const tagWidth = (number: number) => 10 + 8 * String(number).length;

export const markControls = (controls: readonly Tag[], screens: readonly Rect[]): Marks | undefined =>
  gather(tagControls(controls, screens), []);

export const markGrid = (grid: Rect, screens: readonly Rect[]): Marks | undefined =>
  gather(tagCells(grid, screenOf(grid, screens)), linesOf(grid));

function gather(tags: readonly Tag[], lines: readonly Rect[]): Marks | undefined {
  const boxes = [...tags.map(({ box }) => box), ...lines];
  if (boxes.length === 0) return undefined;
  const bounds = boxes.reduce(union);
  const relative = (box: Rect) => ({ ...box, x: box.x - bounds.x, y: box.y - bounds.y });
  return { bounds, tags: tags.map((tag) => ({ ...tag, box: relative(tag.box) })), lines: lines.map(relative) };
}

const screenOf = (rect: Rect, screens: readonly Rect[]): Rect =>
  screens.find((screen) => contains(screen, centreOf(rect))) ?? screens[0] ?? rect;

/** Each on its control's top left corner, or further along its top if another number is there. */
function tagControls(controls: readonly Tag[], screens: readonly Rect[]): Tag[] {
  const tags: Tag[] = [];
  for (const { number, box: control } of controls) {
    const size = { width: tagWidth(number), height: tagHeight };
    const screen = screenOf(control, screens);
    const place = (step: number) =>
      keptWithin(screen, { ...size, x: control.x - 8 + step * (size.width + 1), y: control.y - 8 });
    const box = [0, 1, 2].map(place).find((each) => !tags.some((tag) => intersect(tag.box, each)));
    tags.push({ number, box: box ?? place(0) });
  }
  return tags;
}

/** Cells too small to hold their numbers get them as a keypad beside the grid. */
function tagCells(grid: Rect, screen: Rect): Tag[] {
  const side = keypadSide;
  const right = grid.x + grid.width + 12;
  const x = right + side <= screen.x + screen.width ? right : grid.x - 12 - side;
  const keypad = keptWithin(screen, { x, y: centreOf(grid).y - side / 2, width: side, height: side });
  return gridCells(isSmall(grid) ? keypad : grid).map((cell, index) => {
    const { x, y } = centreOf(cell);
    return { number: index + 1, box: { x: x - largeTag / 2, y: y - largeTag / 2, width: largeTag, height: largeTag } };
  });
}

function linesOf(grid: Rect): Rect[] {
  const lineWidth = isSmall(grid) ? 1 : 3;
  return Array.from({ length: gridSide + 1 }, (_, index) => {
    const along = (length: number) => Math.round(((length - lineWidth) * index) / gridSide);
    return [
      { ...grid, x: grid.x + along(grid.width), width: lineWidth },
      { ...grid, y: grid.y + along(grid.height), height: lineWidth },
    ];
  }).flat();
}
