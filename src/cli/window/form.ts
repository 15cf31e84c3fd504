import * as z from "zod";
import { type Settings, settingSchemas, settingsSchema } from "../../core/settings.ts";
import { choicesSchema, type Field, type Section, valueSchema } from "../../core/view.ts";
import { showSetting } from "../../store/settings.ts";

/** What a form needs of a setting's JSON Schema, which carries its `meta` too. */
const descriptionSchema = z.object({
  type: z.string(),
  title: z.string(),
  description: z.string(),
  enum: choicesSchema.optional(),
  choices: choicesSchema.optional(),
  secret: z.boolean().optional(),
  hidden: z.boolean().optional(),
});

const kindOfType: Readonly<Record<string, Field["kind"]>> = {
  boolean: "switch",
  number: "number",
  integer: "number",
  array: "list",
};

/** The settings as a form. It is made from their schema, so a new setting needs no change here or in the window. */
export function formOf(settings: Settings): Section[] {
  const fields = [...settingSchemas].flatMap(([key, schema]) => fieldOf(key, schema, showSetting(settings, key)) ?? []);
  return Object.entries(settingsSchema.shape).map(([name, schema]) => ({
    name,
    title: schema.meta()?.title ?? name,
    fields: fields.filter(({ key }) => key.startsWith(`${name}.`)),
  }));
}

function fieldOf(key: string, schema: z.ZodType, value: unknown): Field | undefined {
  const described = descriptionSchema.parse(z.toJSONSchema(schema, { io: "input" }));
  const { type, title, description, secret, hidden, choices = described.enum } = described;
  if (hidden) return undefined;
  const kind = secret ? "secret" : choices ? "choice" : (kindOfType[type] ?? "text");
  const shown = valueSchema.optional().parse(Array.isArray(value) ? value.join("\n") : value);
  return { key, title, description, kind, choices, value: shown };
}
