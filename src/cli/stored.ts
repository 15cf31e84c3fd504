import { PlainError } from "../core/errors.ts";
import { settingSchemas } from "../core/settings.ts";
import { storedGrants } from "../store/grants.ts";
import { readSettings, showSetting, writeSetting } from "../store/settings.ts";

const written = (value: unknown) => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

export async function getSetting(key: string | undefined): Promise<void> {
  const settings = await readSettings();
  if (key) console.log(written(showSetting(settings, key)));
  else for (const each of settingSchemas.keys()) console.log(`${each} = ${written(showSetting(settings, each))}`);
}

/** A value is text where the setting takes text, a list where it takes one, and else JSON such as `true` or `25`. */
export async function setSetting(key: string, typed: string): Promise<void> {
  const readings = [asJson(typed), typed, typed.split(",").map((item) => item.trim())];
  const fitting = readings.find((value) => settingSchemas.get(key)?.safeParse(value).success);
  await writeSetting(key, typed === "" ? undefined : (fitting ?? readings[0]));
}

function asJson(typed: string): unknown {
  try {
    return JSON.parse(typed);
  } catch {
    return typed;
  }
}

export async function listGrants({ json }: Readonly<{ json?: boolean }>): Promise<void> {
  for (const grant of await storedGrants().list())
    console.log(json ? JSON.stringify(grant) : `${grant.name}\t${grant.id}`);
}

export async function revokeGrant(app: string): Promise<void> {
  const grants = storedGrants();
  const named = (await grants.list()).filter(({ id, name }) => id === app || name.toLowerCase() === app.toLowerCase());
  if (named.length === 0) throw new PlainError(`“${app}” has no grant. Run sayso grants list to see those that do.`);
  for (const { id } of named) await grants.revoke(id);
}
