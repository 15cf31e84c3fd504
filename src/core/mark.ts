/** Sayso's mark on a 32-unit square: a disc, with the bars of a sound wave as rounded lines. */
export const mark = {
  size: 32,
  barWidth: 3.4,
  bars: [
    { x: 8.5, length: 3 },
    { x: 13.5, length: 13 },
    { x: 18.5, length: 8 },
    { x: 23.5, length: 3 },
  ],
} as const;
