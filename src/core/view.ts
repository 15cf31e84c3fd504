import * as z from "zod";
import { outcomes } from "./events.ts";
import { grantSchema } from "./grants.ts";

export const windowPages = ["welcome", "conversation", "settings"] as const;
export type WindowPage = (typeof windowPages)[number];

export const valueSchema = z.union([z.string(), z.number(), z.boolean()]);
export type SettingValue = z.infer<typeof valueSchema>;

/** Fixed, or the name of a list that changes. */
export const choicesSchema = z.union([z.array(z.string()), z.enum(["microphones", "speakers", "models"])]);

const fieldSchema = z.object({
  key: z.string(),
  title: z.string(),
  description: z.string(),
  /** `list` is edited as text, an entry to a line. */
  kind: z.enum(["switch", "choice", "number", "text", "list", "secret"]),
  choices: choicesSchema.optional(),
  /** A secret's is masked. */
  value: valueSchema.optional(),
});
export type Field = Readonly<z.infer<typeof fieldSchema>>;

const sectionSchema = z.object({ name: z.string(), title: z.string(), fields: z.array(fieldSchema) });
export type Section = Readonly<z.infer<typeof sectionSchema>>;

const turnSchema = z.object({
  request: z.string(),
  /** A picture is a JPEG in base64. */
  steps: z.array(z.object({ text: z.string(), picture: z.string().optional() })),
  ending: z.object({ outcome: z.enum(outcomes), summary: z.string() }).optional(),
});
export type Turn = Readonly<z.infer<typeof turnSchema>>;

const modelSection = z.enum(["model", "screenModel"]);
export type ModelSection = z.infer<typeof modelSection>;

/** What came of asking a model server what it has. */
const connectionSchema = z.object({ works: z.boolean(), text: z.string(), models: z.array(z.string()) });
export type Connection = Readonly<z.infer<typeof connectionSchema>>;

/** What Sayso's window shows. It is sent a part at a time, and each part replaces the one before. */
export const viewSchema = z
  .object({
    sections: z.array(sectionSchema),
    turns: z.array(turnSchema).readonly(),
    grants: z.array(grantSchema).readonly(),
    routines: z.array(z.string()),
    startsAtLogin: z.boolean(),
    /** Of speech models, while one runs. */
    download: z.object({ doneMb: z.number(), totalMb: z.number() }).nullable(),
    model: connectionSchema,
    screenModel: connectionSchema,
    /** What made the last test click. */
    pointer: z.enum(["physical", "software"]),
  })
  .partial();
export type View = Readonly<z.infer<typeof viewSchema>>;

/** What the person asks for in the window or the panel. None of it answers a card. */
export const wishSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("refresh") }),
  z.object({ kind: z.literal("request"), text: z.string() }),
  /** No value puts the default back. */
  z.object({ kind: z.literal("set"), key: z.string(), value: valueSchema.or(z.array(z.string())).optional() }),
  z.object({ kind: z.literal("revoke"), id: z.string() }),
  z.object({ kind: z.literal("forget"), name: z.string() }),
  z.object({ kind: z.literal("connect"), section: modelSection, thorough: z.boolean() }),
  z.object({ kind: z.literal("start-at-login"), on: z.boolean() }),
  z.object({ kind: z.literal("test-click") }),
  z.object({ kind: z.literal("finish-welcome") }),
]);
export type Wish = Readonly<z.infer<typeof wishSchema>>;
