import * as z from "zod";

const syllablesIn = (phrase: string) => phrase.replace(/(?<![aeiouyl])e\b/gi, "").match(/[aeiouy]+/gi)?.length ?? 0;

const wakePhrase = z
  .string()
  .trim()
  .max(40, { abort: true, error: "A wake phrase has at most 40 characters." })
  .regex(/^[a-z][a-z ,'-]*$/i, { abort: true, error: "Write the wake phrase in English words, as it is spoken." })
  .refine(
    (phrase) => syllablesIn(phrase) >= 2 && phrase.replace(/[^a-z]/gi, "").length >= 5,
    "That wake phrase is too short, so other talk would set it off. Use at least two syllables and five letters.",
  );

export const voiceSettingsSchema = z.strictObject({
  wakePhrase: wakePhrase
    .default("computer")
    .meta({ title: "Wake phrase", description: "What you say first, so that Sayso knows a request is meant for it." }),
  terms: z.array(z.string().trim().min(2).max(80)).max(1000).default([]).meta({
    title: "Your names and terms",
    description: 'Sayso spells these as you do. Add the sound if the spelling hides it: "Siobhan = shivawn".',
  }),
  speaker: z
    .enum(["ljspeech", "kristin", "john", "norman", "bryce", "cori"])
    .default("ljspeech")
    .meta({ title: "Voice", description: "The voice that Sayso speaks with." }),
  speed: z.number().min(0.5).max(2).default(1).meta({ title: "Speed", description: "1 is the voice's own pace." }),
  recogniser: z
    .enum(["base", "tiny"])
    .default("base")
    .meta({ title: "Recogniser", description: "Base makes fewer mistakes. Tiny is quicker on a slow computer." }),
  doubleCheck: z.boolean().default(true).meta({
    title: "Double-check what was heard",
    description: "A larger model checks what may have been misheard. It is a download of 1 GB.",
  }),
  ownModels: z.string().min(1).optional().meta({
    title: "Folder of your own models",
    description: "A Moonshine recogniser or a Piper voice in this folder is used in place of Sayso's own.",
  }),
  porcupineKey: z.string().min(1).optional().meta({
    title: "Porcupine access key",
    description: "With a key, Picovoice's Porcupine listens for the wake phrase. It contacts Picovoice.",
    secret: true,
  }),
  porcupineKeyword: z.string().min(1).optional().meta({
    title: "Porcupine keyword file",
    description: "The .ppn file for a wake phrase that Porcupine does not have built in.",
  }),
});

export type VoiceSettings = z.infer<typeof voiceSettingsSchema>;
