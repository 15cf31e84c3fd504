import { z } from "zod";

export const voiceSettingsSchema = z.strictObject({
  wakePhrase: z
    .string()
    .trim()
    .min(1)
    .max(60)
    .default("computer")
    .meta({ title: "Wake phrase", description: "What you say first, so that Sayso knows a request is meant for it." }),
  recogniser: z
    .enum(["base", "tiny"])
    .default("base")
    .meta({ title: "Recogniser", description: "Base makes fewer mistakes. Tiny is quicker on a slow computer." }),
  speaker: z
    .enum(["ljspeech", "kristin", "john", "norman", "bryce", "cori"])
    .default("ljspeech")
    .meta({ title: "Voice", description: "The voice that Sayso speaks with." }),
});

export type VoiceSettings = z.infer<typeof voiceSettingsSchema>;
