import type { Rect } from "../../core/geometry.ts";

/** Where an element is within its window. */
export function boxOf(element: Element): Rect {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}
