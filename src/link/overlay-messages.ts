import * as z from "zod";
import { reportSchemaWith, samplesSchema } from "../core/overlay.ts";
import { sceneSchema } from "../core/scene.ts";
import { viewSchema, windowPages } from "../core/view.ts";
import { invitationSchema } from "./private-socket.ts";

/** The environment variable that holds the overlay's `launchSchema`. Other users can read a command line. */
export const launchVariable = "SAYSO_OVERLAY_LAUNCH";

export const launchSchema = z.object({
  invitation: invitationSchema,
  /** For Chromium's own files. It lasts as long as the engine. */
  folder: z.string(),
  /** `speaker` only plays: no microphone, tray, shortcut or window. */
  role: z.enum(["full", "speaker"]),
});
export type Launch = Readonly<z.infer<typeof launchSchema>>;

const samples = z.codec(z.string(), samplesSchema, {
  decode: (text) => {
    const { buffer } = new Uint8Array(Buffer.from(text, "base64"));
    return new Float32Array(buffer, 0, Math.floor(buffer.byteLength / Float32Array.BYTES_PER_ELEMENT));
  },
  encode: ({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength).toString("base64"),
});

export const orderSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("scene"), id: z.int(), scene: sceneSchema }),
  z.object({ type: z.literal("play"), id: z.int(), samples, sampleRateHz: z.number().positive() }),
  z.object({ type: z.literal("hush"), id: z.int() }),
  z.object({ type: z.literal("reveal"), page: z.enum(windowPages).optional() }),
  z.object({ type: z.literal("view"), view: viewSchema }),
  z.object({ type: z.literal("reply"), id: z.int(), problem: z.string().optional() }),
]);
export type Order = z.output<typeof orderSchema>;

export const newsSchema = z.discriminatedUnion("type", [
  /** The overlay takes orders from now on. */
  z.object({ type: z.literal("up") }),
  /** The windows are as that scene has them. Earlier scenes may have been skipped. */
  z.object({ type: z.literal("shown"), id: z.int() }),
  z.object({ type: z.literal("playing"), id: z.int() }),
  z.object({ type: z.literal("played"), id: z.int() }),
  reportSchemaWith(samples),
]);
export type News = z.output<typeof newsSchema>;
