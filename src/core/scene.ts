import * as z from "zod";
import { rectSchema } from "./geometry.ts";

export const cardKinds = ["allow", "app", "action", "paused"] as const;

// biome-ignore format: a table
export const answers = [
  "allow", "once", "conversation", "always", "approve", "autonomous", "continue", "take-over", "deny",
] as const;
export type Answer = (typeof answers)[number];

export const cardSchema = z.object({
  id: z.string(),
  kind: z.enum(cardKinds),
  /** The question, such as "Let Sayso use Mousepad?". */
  text: z.string(),
  /** What saying yes means; on a paused card, what was done so far. */
  details: z.array(z.string()),
  /** Text to be typed, or an address: shown whole. */
  quote: z.string().optional(),
  /** Why the action is sensitive. Absent when it is not. */
  warning: z.string().optional(),
  /** Why the last press, or a spoken yes, did not count. */
  hint: z.string().optional(),
  buttons: z.array(z.enum(answers)),
});
export type Card = Readonly<z.infer<typeof cardSchema>>;

export const modes = ["supervised", "autonomous"] as const;
export type Mode = (typeof modes)[number];

const marksSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("numbers"), items: z.array(z.object({ number: z.int(), bounds: rectSchema })) }),
  /** Split into `gridCells`. */
  z.object({ kind: z.literal("grid"), area: rectSchema }),
]);

/** All that the overlay draws. The engine sends it whole, so a restarted overlay needs nothing else. */
export const sceneSchema = z.object({
  status: z.enum(["starting", "asleep", "listening", "thinking", "working", "paused", "muted", "deaf", "failed"]),
  controlEnabled: z.boolean(),
  mode: z.enum(modes),
  /** As Electron accelerators. */
  shortcuts: z.object({ pause: z.string(), stop: z.string(), talk: z.string().optional() }),
  /** Closes the microphone, whatever the status. */
  muted: z.boolean().optional(),
  /** By name. One that is absent, or not plugged in, is the system's default. */
  devices: z.object({ microphone: z.string().optional(), speaker: z.string().optional() }).optional(),
  /** The words of the request so far. */
  heard: z.string().optional(),
  step: z.string().optional(),
  /** The last result, or a fault with its fix. */
  notice: z.object({ text: z.string(), tone: z.enum(["good", "plain", "bad"]) }).optional(),
  /** The display that Sayso is controlling: its edge glows, and the panel and cards open on it. */
  glow: rectSchema.optional(),
  /** Where Sayso is about to act. No window of the overlay covers `clear`; `outline` is drawn just outside of. */
  target: z.object({ clear: z.array(rectSchema), outline: rectSchema.optional() }).optional(),
  card: cardSchema.optional(),
  /** These are one big window, so they come down before a look or an action. */
  marks: marksSchema.optional(),
});
export type Scene = Readonly<z.infer<typeof sceneSchema>>;
