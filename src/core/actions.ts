import * as z from "zod";
import { pointSchema } from "./geometry.ts";
import { maxRequestLength } from "./request-limit.ts";
import { roles } from "./screen.ts";

export const nameSchema = z.string().min(1).max(500);
export const textSchema = z.string().min(1).max(maxRequestLength);
export const timesSchema = z.int().min(1).max(100);
export const directionSchema = z.enum(["up", "down", "left", "right"]);
export type Direction = z.infer<typeof directionSchema>;

/**
 * How an action names a place in the window in front. With `ref` it is that very control, if it still has that name.
 * `along` is the share of its width at which a click should land.
 */
export const aimSchema = z.union([
  z.strictObject({
    name: z.string().max(500),
    role: z.enum(roles).optional(),
    ref: z.string().optional(),
    along: z.number().min(0).max(1).optional(),
  }),
  z.strictObject({ point: pointSchema }),
]);
export type Aim = z.infer<typeof aimSchema>;

export const arrangementSchema = z.enum([
  "minimise",
  "maximise",
  "restore",
  "close",
  "snap-left",
  "snap-right",
  "other-screen",
]);

/** One thing done to the screen. Every route is built from these, and each goes through the action path. */
export const actionSchema = z.discriminatedUnion("kind", [
  /** `behind` asks for one of the app's windows that is not in front. */
  z.strictObject({
    kind: z.enum(["open", "switch"]),
    app: nameSchema,
    behind: z.enum(["nearest", "farthest"]).optional(),
  }),
  z.strictObject({ kind: z.literal("window"), how: arrangementSchema }),
  z.strictObject({
    kind: z.literal("click"),
    target: aimSchema,
    button: z.enum(["left", "right"]),
    count: z.literal([1, 2, 3]),
    holding: z.enum(["ctrl", "shift", "super"]).optional(),
  }),
  z.strictObject({ kind: z.literal("hover"), target: aimSchema }),
  z.strictObject({ kind: z.literal("drag"), target: aimSchema, to: aimSchema }),
  z.strictObject({
    kind: z.literal("scroll"),
    direction: directionSchema,
    notches: z.int().min(1).max(500),
    target: aimSchema.optional(),
  }),
  z.strictObject({ kind: z.literal("press"), keys: z.string(), times: timesSchema }),
  z.strictObject({ kind: z.literal("type"), text: textSchema }),
  z.strictObject({ kind: z.literal("select"), start: z.int().min(0), end: z.int().min(0) }),
]);

export type Action = Readonly<z.infer<typeof actionSchema>>;
export type ActionOf<Kind extends Action["kind"]> = Action & { kind: Kind };
