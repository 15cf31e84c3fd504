import * as z from "zod";
import { nameSchema } from "./actions.ts";
import { stepSchema } from "./steps.ts";

const savedStepSchema = z.strictObject({
  /** The app that was in front. It is brought there again first. */
  app: nameSchema,
  step: stepSchema,
  /** The guard's rules for models hold for such a step at every replay. */
  foundByModel: z.literal(true).optional(),
});
export type SavedStep = Readonly<z.infer<typeof savedStepSchema>>;

export const routineSchema = z.strictObject({ name: nameSchema, steps: z.array(savedStepSchema).min(1) });
export type Routine = Readonly<z.infer<typeof routineSchema>>;

export interface Routines {
  list(): Promise<readonly Routine[]>;
  /** Replaces a routine of the same name. */
  save(routine: Routine): Promise<void>;
  forget(name: string): Promise<void>;
}
