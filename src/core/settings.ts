import * as z from "zod";
import { voiceSettingsSchema } from "./voice-settings.ts";

const about = (title: string, description: string) => ({ title, description });
const address = z.url({ protocol: /^https?$/, error: "expected an address that starts with http:// or https://" });

const modelSchema = z.strictObject({
  baseUrl: address
    .optional()
    .meta(about("Server address", "Any OpenAI-compatible server. Left empty, one on this computer is found.")),
  name: z
    .string()
    .min(1)
    .optional()
    .meta({ ...about("Model", "Left to Sayso, a loaded model that can use tools is chosen."), choices: "models" }),
  apiKey: z
    .string()
    .trim()
    .regex(/^[!-~]+$/, "expected a key with no spaces or accents")
    .optional()
    .meta({ ...about("API key", "Sent only to the server that it was entered for."), secret: true }),
  apiKeyFor: z
    .string()
    .optional()
    .meta({ ...about("The key's server", "Recorded when the key is entered."), hidden: true }),
  vision: z.enum(["auto", "on", "off"]).default("auto").meta(about("Pictures", "Whether the model can see pictures.")),
  coordinates: z
    .enum(["auto", "thousandths", "pixels"])
    .default("auto")
    .meta(about("Coordinates", "How the model names a point in a picture.")),
});

const groundingSchema = z.strictObject({
  url: address.optional().meta(about("Server address", "A LocateAnything server, which finds things in pictures.")),
  generationMode: z
    .enum(["fast", "slow", "hybrid"])
    .default("hybrid")
    .meta(about("Mode", "Trades speed against accuracy.")),
  outputType: z
    .enum(["box", "point"])
    .default("box")
    .meta(about("Answer", "Whether the server marks a thing with a box or a point.")),
  temperature: z.number().min(0.01).max(2).default(0.01).meta(about("Temperature", "Lower is more repeatable.")),
  maxTokens: z
    .int()
    .min(1)
    .max(32_768)
    .default(2048)
    .meta(about("Longest answer", "The most tokens that one answer may take.")),
});

const limitsSchema = z.strictObject({
  steps: z.int().min(1).max(1000).default(25).meta(about("Steps", "A task ends after this many steps.")),
  minutes: z.number().positive().max(1440).default(8).meta(about("Minutes", "A task ends after this long.")),
  requestSeconds: z
    .number()
    .positive()
    .max(3600)
    .default(120)
    .meta(about("Seconds for each answer", "How long a model may take over one answer.")),
  idleMinutes: z
    .number()
    .positive()
    .max(1440)
    .default(30)
    .meta(about("Idle minutes", "A conversation, and what you allowed in it, ends after this long with no request.")),
});

const shortcut = (keys: string, title: string, description: string) =>
  z.string().trim().min(1).max(60).default(keys).meta(about(title, description));

const shortcutsSchema = z.strictObject({
  pause: shortcut("Control+Alt+Shift+P", "Pause", "Pauses the task."),
  talk: shortcut("Control+Alt+Shift+Space", "Talk", "Starts listening, as the wake phrase does."),
  stop: shortcut("Control+Alt+Shift+S", "Stop", "Stops the task."),
});

const device = (title: string, choices: string) =>
  z
    .string()
    .min(1)
    .optional()
    .meta({ ...about(title, "While the chosen one is unplugged, the default is used."), choices });

const devicesSchema = z.strictObject({
  microphone: device("Microphone", "microphones"),
  speaker: device("Speaker", "speakers"),
});

const controlSchema = z.strictObject({
  enabled: z
    .boolean()
    .default(false)
    .meta(about("Computer control", "Lets Sayso ask to use your screen. It still needs your click each time.")),
});

const approvalsSchema = z.strictObject({
  softwarePointer: z
    .boolean()
    .default(false)
    .meta(
      about("Accept a software pointer", "For eye trackers and remote desktops. Other programs can then click too."),
    ),
});

export const settingsSchema = z.strictObject({
  control: controlSchema.prefault({}).meta({ title: "Control" }),
  approvals: approvalsSchema.prefault({}).meta({ title: "Approvals" }),
  voice: voiceSettingsSchema.prefault({}).meta({ title: "Voice" }),
  devices: devicesSchema.prefault({}).meta({ title: "Devices" }),
  shortcuts: shortcutsSchema.prefault({}).meta({ title: "Shortcuts" }),
  model: modelSchema.prefault({}).meta({ title: "Language model" }),
  screenModel: modelSchema.prefault({}).meta({ title: "Screen model" }),
  grounding: groundingSchema.prefault({}).meta({ title: "Grounding" }),
  limits: limitsSchema.prefault({}).meta({ title: "Limits" }),
});

export type Settings = Readonly<z.infer<typeof settingsSchema>>;
export type ModelSettings = Settings["model"];

/** Each setting's schema by its dotted key, such as `control.enabled`. */
export const settingSchemas: ReadonlyMap<string, z.ZodType> = new Map(
  Object.entries(settingsSchema.shape).flatMap(([section, schema]) =>
    Object.entries<z.ZodType>(schema.unwrap().shape).map(([name, field]) => [`${section}.${name}`, field] as const),
  ),
);

/** The API key, unless it was entered for a server other than the one now set. */
export function apiKeyOf({ baseUrl, apiKey, apiKeyFor }: ModelSettings): string | undefined {
  return baseUrl && (!apiKeyFor || apiKeyFor === new URL(baseUrl).origin) ? apiKey : undefined;
}
