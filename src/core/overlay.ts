import * as z from "zod";
import { rectSchema } from "./geometry.ts";
import { answers, modes, type Scene } from "./scene.ts";
import type { Clip } from "./sound.ts";
import { type View, type WindowPage, wishSchema } from "./view.ts";

/** The overlay process as the engine sees it: it draws, records and plays, and decides nothing. */
export interface Overlay {
  /** The process that owns the overlay's windows just now. */
  readonly pid: number | undefined;
  /** Resolves once the windows are where the scene puts them. Never hangs or rejects if the overlay is down. */
  show(scene: Scene): Promise<void>;
  /** Opens a page of Sayso's window; with none named, brings up the panel. */
  reveal(page?: WindowPage): void;
  /** Replaces these parts of what the window shows. */
  present(view: View): void;
  /** Tells the window that a wish was granted, or why not. */
  reply(wishId: number, problem: string | undefined): void;
  /** Queues a clip behind those playing. `onStart` marks its first sound. Resolves when it ends or is aborted. */
  play(clip: Clip, onStart: () => void, signal: AbortSignal): Promise<void>;
  /** Reports what happens in the overlay until the returned function is called. */
  onReport(listener: (report: OverlayReport) => void): () => void;
  close(): Promise<void>;
}

export const cardButtonSchema = rectSchema.extend({ id: z.enum(answers) });
export type CardButton = Readonly<z.infer<typeof cardButtonSchema>>;

const permissionSchema = z.object({ name: z.string(), purpose: z.string(), granted: z.boolean() });
export type Permission = Readonly<z.infer<typeof permissionSchema>>;

const commands = ["stop", "pause", "talk", "toggle-mute", "toggle-control", "new-conversation", "quit"] as const;
export type OverlayCommand = (typeof commands)[number];

/** Sound travels in a different form on each leg of its way, so the schema for it is given. */
export const reportSchemaWith = <Samples extends z.ZodType<Float32Array>>(samples: Samples) =>
  z.discriminatedUnion("type", [
    z.object({ type: z.literal("sound"), samples }),
    /** `live` is sent only once sound really arrives. `problem` is one sentence with the fix. */
    z.object({ type: z.literal("microphone"), live: z.boolean(), problem: z.string().optional() }),
    /** Something else that the person must hear of, such as no speaker or a shortcut that is taken. */
    z.object({ type: z.literal("problem"), text: z.string() }),
    /** A card is painted and can be clicked. Sent again if its buttons move. */
    z.object({ type: z.literal("card-shown"), id: z.string(), buttons: z.array(cardButtonSchema).readonly() }),
    /** The page saw a click. Only the desktop can say whether a person made it. */
    z.object({ type: z.literal("card-clicked"), id: z.string(), answer: z.enum(answers) }),
    /** The panel's switch was clicked. As with a card, only the desktop can say by whom. */
    z.object({ type: z.literal("mode-chosen"), mode: z.enum(modes), button: rectSchema }),
    z.object({ type: z.literal("window"), open: z.boolean() }),
    /** What the system must grant, once at the start. */
    z.object({ type: z.literal("permissions"), permissions: z.array(permissionSchema) }),
    z.object({ type: z.literal("wish"), id: z.int(), wish: wishSchema }),
    z.object({ type: z.literal("command"), command: z.enum(commands) }),
  ]);

export const samplesSchema = z.custom<Float32Array>((value) => value instanceof Float32Array);
export const reportSchema = reportSchemaWith(samplesSchema);

export type OverlayReport =
  | Readonly<z.infer<typeof reportSchema>>
  /** The process died. It is started again and given the latest scene. */
  | Readonly<{ type: "died" }>
  /** It keeps dying, and is not started again. `problem` is one sentence with the fix. */
  | Readonly<{ type: "lost"; problem: string }>;
