import { join } from "node:path";
import * as z from "zod";
import { type Grant, type Grants, grantSchema } from "../core/grants.ts";
import { homeFolder } from "./folders.ts";
import { StoredFile } from "./stored-file.ts";

const schema = z.strictObject({ apps: z.array(grantSchema).default([]) });

export function storedGrants(): Grants {
  const file = new StoredFile(join(homeFolder(), "grants.json"), schema);
  const replace = (id: string, replacements: readonly Grant[]) =>
    file.update(({ apps = [] }) => ({ apps: [...apps.filter((app) => app.id !== id), ...replacements] }));
  return {
    list: async () => (await file.read()).apps,
    add: ({ id, name }) => replace(id, [{ id, name }]),
    revoke: (id) => replace(id, []),
  };
}
