export const sides = ["top", "right", "bottom", "left"] as const;
export type Side = (typeof sides)[number];

export type Frame = "glow" | "outline";
const stripsOf = (frame: Frame) => sides.map((side) => `${frame}-${side}` as const);

/** The small windows that float over the screen, lowest first. One page draws them all, so they share a process. */
export const surfaces = [...stripsOf("glow"), ...stripsOf("outline"), "marks", "panel", "card"] as const;
export type Surface = (typeof surfaces)[number];

export const takesClicks = (surface: Surface): boolean => surface === "panel" || surface === "card";

/** Of the panel and the card, in their style sheet too. */
export const cornerRadius = 14;
