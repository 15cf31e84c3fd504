import { existsSync } from "node:fs";
import { join } from "node:path";
import type * as z from "zod";
import { PlainError } from "../core/errors.ts";
import { type Settings, settingSchemas, settingsSchema } from "../core/settings.ts";
import { homeFolder } from "./folders.ts";
import { StoredFile, unknownKey } from "./stored-file.ts";

type Section = Readonly<Record<string, unknown>>;
type Sections = Readonly<Record<string, Section | undefined>>;

const keys = [...settingSchemas.keys()];
const settingsFile = () =>
  new StoredFile(join(homeFolder(), "settings.json"), settingsSchema, [...keys, ...Object.keys(settingsSchema.shape)]);

export const hasSettingsFile = (): boolean => existsSync(settingsFile().path);

export const readSettings = (): Promise<Settings> => settingsFile().read();

function locate(key: string): { section: string; name: string; schema: z.ZodType } {
  const schema = settingSchemas.get(key);
  if (!schema) throw new PlainError(unknownKey(key, keys));
  const [section = "", name = ""] = key.split(".");
  return { section, name, schema };
}

/** A setting's value for showing, with secrets masked. */
export function showSetting(settings: Settings, key: string): unknown {
  const { section, name, schema } = locate(key);
  const value = (settings as Sections)[section]?.[name];
  return value !== undefined && schema.meta()?.secret ? "********" : value;
}

/** Stores one setting. `undefined` puts it back to its default. */
export async function writeSetting(key: string, value: unknown): Promise<void> {
  const { section, name, schema } = locate(key);
  const checked = schema.safeParse(value);
  if (!checked.success) throw new PlainError(`${key} was not changed. ${checked.error.issues[0]?.message}`);
  await settingsFile().update((stored) => {
    const before = (stored as Sections)[section] ?? {};
    const after = { ...before, [name]: value === undefined ? undefined : checked.data };
    return { ...stored, [section]: bindApiKey(before, after, name) };
  });
}

/** Records which server a key belongs to, so that changing the address does not send the key to the new one. */
function bindApiKey(before: Section, after: Section, changed: string): Section {
  const originOf = ({ baseUrl }: Section) => (typeof baseUrl === "string" ? new URL(baseUrl).origin : undefined);
  if (changed === "apiKey") return { ...after, apiKeyFor: after.apiKey && originOf(after) };
  if (changed !== "baseUrl" || !after.apiKey) return after;
  return { ...after, apiKeyFor: before.apiKeyFor ?? originOf(before) ?? originOf(after) };
}
