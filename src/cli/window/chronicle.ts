import type { Assistant } from "../../assistant/assistant.ts";
import type { Overlay } from "../../core/overlay.ts";
import type { Bitmap } from "../../core/screen.ts";
import type { Turn } from "../../core/view.ts";
import { withEvent, withPicture } from "./history.ts";

type Change = (turns: readonly Turn[]) => readonly Turn[];

/** Changes are sent in batches, so that they do not hold up the scenes that actions wait for. */
const batchMs = 100;
const pictureSide = 560;

/** Keeps the overlay told of each request, step, picture and outcome of this conversation. */
export function chronicle(assistant: Assistant, overlay: Overlay): void {
  let turns: readonly Turn[] = [];
  let queue = Promise.resolve();
  let batch: NodeJS.Timeout | undefined;
  const send = () => {
    batch = undefined;
    overlay.present({ turns });
  };
  // A picture takes a moment to shrink, and what happened after it must wait its turn.
  const record = (coming: Change | Promise<Change>) => {
    queue = queue.then(async () => {
      const before = turns;
      turns = (await coming)(turns);
      if (turns !== before && !batch) batch = setTimeout(send, batchMs).unref();
    });
  };
  assistant.on("event", (event) => record((turns) => withEvent(turns, event)));
  assistant.on("conversation", () => record(() => []));
  assistant.on("picture", (picture) =>
    record(
      shrink(picture).then(
        (jpeg) => (turns) => withPicture(turns, jpeg),
        () => (turns) => turns,
      ),
    ),
  );
}

async function shrink({ area: { width, height }, pixels }: Bitmap): Promise<string> {
  const { default: sharp } = await import("sharp");
  const picture = sharp(pixels, { raw: { width, height, channels: 4 } });
  const small = picture.resize(pictureSide, pictureSide, { fit: "inside", withoutEnlargement: true });
  return (await small.jpeg({ quality: 70 }).toBuffer()).toString("base64");
}
