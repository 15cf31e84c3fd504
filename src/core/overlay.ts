import type { Rect } from "./geometry.ts";
import type { Answer, Scene } from "./scene.ts";
import type { Clip } from "./sound.ts";

/** The overlay process as the engine sees it: it draws, records and plays, and decides nothing. */
export interface Overlay {
  /** The process that owns the overlay's windows just now. */
  readonly pid: number | undefined;
  /** Resolves once the windows are where the scene puts them. Never hangs or rejects if the overlay is down. */
  show(scene: Scene): Promise<void>;
  /** Queues a clip behind those playing. `onStart` marks its first sound. Resolves when it ends or is aborted. */
  play(clip: Clip, onStart: () => void, signal: AbortSignal): Promise<void>;
  /** Reports what happens in the overlay until the returned function is called. */
  onReport(listener: (report: OverlayReport) => void): () => void;
  close(): Promise<void>;
}

export type CardButton = Readonly<{ id: Answer }> & Rect;

export type OverlayReport =
  | Readonly<{ type: "sound"; samples: Float32Array }>
  /** `live` is sent only once sound really arrives. `problem` is one sentence with the fix. */
  | Readonly<{ type: "microphone"; live: boolean; problem?: string }>
  /** Something else that the person must hear of, such as no speaker or a shortcut that is taken. */
  | Readonly<{ type: "problem"; text: string }>
  /** A card is painted and can be clicked. Sent again if its buttons move. */
  | Readonly<{ type: "card-shown"; id: string; buttons: readonly CardButton[] }>
  /** The page saw a click. Only the desktop can say whether a person made it. */
  | Readonly<{ type: "card-clicked"; id: string; answer: Answer }>
  | Readonly<{ type: "command"; command: "stop" | "pause" | "toggle-control" | "new-conversation" | "quit" }>
  /** The process died. It is started again and given the latest scene. */
  | Readonly<{ type: "died" }>;
