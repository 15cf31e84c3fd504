import { join } from "node:path";
import * as z from "zod";
import { type Routine, type Routines, routineSchema } from "../core/routines.ts";
import { homeFolder } from "./folders.ts";
import { StoredFile } from "./stored-file.ts";

const schema = z.strictObject({ routines: z.array(routineSchema).default([]) });

export function storedRoutines(): Routines {
  const file = new StoredFile(join(homeFolder(), "routines.json"), schema);
  const replace = (name: string, replacements: readonly Routine[]) =>
    file.update(({ routines = [] }) => ({
      routines: [...routines.filter((each) => each.name !== name), ...replacements],
    }));
  return {
    list: async () => (await file.read()).routines,
    save: (routine) => replace(routine.name, [routine]),
    forget: (name) => replace(name, []),
  };
}
