import type { Rect } from "./geometry.ts";

export const gridSide = 3;

/** The cells numbered one to nine, in reading order. */
export function gridCells({ x, y, width, height }: Rect): Rect[] {
  const edge = (length: number, index: number) => Math.round((length * index) / gridSide);
  return Array.from({ length: gridSide ** 2 }, (_, cell) => {
    const [column, row] = [cell % gridSide, Math.floor(cell / gridSide)];
    return {
      x: x + edge(width, column),
      y: y + edge(height, row),
      width: edge(width, column + 1) - edge(width, column),
      height: edge(height, row + 1) - edge(height, row),
    };
  });
}
