import { z } from "zod";

export const voiceSettingsSchema = z.strictObject({
  wakePhrase: z
    .string()
    .trim()
    .min(1)
    .max(60)
    .default("computer")
    .meta({ title: "Wake phrase", description: "What you say first, so that Sayso knows a request is meant for it." }),
});

export type VoiceSettings = z.infer<typeof voiceSettingsSchema>;
