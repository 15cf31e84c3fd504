import * as z from "zod";
import { cardButtonSchema, type Permission, reportSchema } from "../core/overlay.ts";
import type { Scene } from "../core/scene.ts";
import { type View, type WindowPage, windowPages } from "../core/view.ts";
import type { Order } from "../link/overlay-messages.ts";
import type { Marks } from "./screen/marks.ts";

/** The one IPC channel between the overlay's main process and its pages. */
export const bridgeChannel = "sayso";

const sizeSchema = z.object({ width: z.int().positive(), height: z.int().positive() });
export type Size = Readonly<z.infer<typeof sizeSchema>>;

const sizesSchema = z.object({ panel: sizeSchema.optional(), card: sizeSchema.optional() });
/** How big each surface must be for what the page drew on it. One that shows nothing is absent. */
export type Sizes = Readonly<z.infer<typeof sizesSchema>>;

export type Drawing = Readonly<{ id: number; scene: Scene; marks: Marks | undefined }>;

export const fromPageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("up") }),
  z.object({ type: z.literal("drawn"), id: z.int(), sizes: sizesSchema }),
  /** The buttons are in the card's own coordinates. */
  z.object({ type: z.literal("card-painted"), id: z.string(), buttons: z.array(cardButtonSchema) }),
  z.object({ type: z.literal("playing"), id: z.int() }),
  z.object({ type: z.literal("played"), id: z.int() }),
  z.object({ type: z.literal("open"), page: z.enum(windowPages) }),
  z.object({ type: z.literal("open-pane"), name: z.string() }),
  reportSchema,
]);
export type FromPage = z.infer<typeof fromPageSchema>;

/** The engine's view, with what the overlay knows by itself. */
export type WindowState = View &
  Readonly<{
    /** A new object each time that a page is asked for. */
    opened?: Readonly<{ page: WindowPage }>;
    live?: Pick<Scene, "status" | "heard" | "muted">;
    microphone?: Readonly<{ live: boolean; problem?: string | undefined }>;
    permissions?: readonly Permission[];
  }>;

type ToOverlayPage =
  | Extract<Order, { type: "play" | "hush" }>
  | Readonly<{ type: "scene" } & Drawing>
  | Readonly<{ type: "card-placed"; id: string }>
  | Readonly<{ type: "pictures"; pictures: readonly string[] }>
  | Readonly<{ type: "reveal" }>
  | Readonly<{ type: "sources-changed"; defaultIsSpeaker: boolean }>;

type ToWindowPage =
  | Extract<Order, { type: "reply" }>
  | Readonly<{ type: "state"; change: WindowState }>
  | Readonly<{ type: "level"; peak: number }>;

export type ToPage = ToOverlayPage | ToWindowPage;

/** All that a page can do beyond drawing. */
export interface Bridge {
  send(message: FromPage): void;
  listen(listener: (message: ToPage) => void): void;
}

declare global {
  const sayso: Bridge;
}
