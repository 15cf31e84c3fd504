import type { View } from "../view.ts";
import type { Message } from "./chat.ts";
import { type Frame, frameOf, type Quarter, quarterOf } from "./frame.ts";

export type Picture = Readonly<{ frame: Frame; png: Buffer<ArrayBuffer> }>;

/** What servers take without resizing. */
export const fullPixels = 1_000_000;

/** The display that holds the window in front, or a quarter of it, as far as the view shows it. */
export async function takePicture(
  view: View,
  quarter: Quarter | undefined,
  maxPixels: number,
  signal: AbortSignal,
): Promise<Picture> {
  const { default: sharp } = await import("sharp");
  const { bounds, scale } = await view.displayOf((await view.peek(signal)).window?.bounds, signal);
  const { area, pixels } = await view.picture(quarter ? quarterOf(bounds, quarter) : bounds, signal);
  const frame = frameOf(area, scale, maxPixels);
  const png = await sharp(pixels, { raw: { width: area.width, height: area.height, channels: 4 } })
    .removeAlpha()
    .resize(frame.width, frame.height, { fit: "fill" })
    .png({ compressionLevel: 3 })
    .toBuffer();
  return { frame, png: Buffer.from(png) };
}

/** Servers take pictures only from the user, not from a tool. */
export const showing = ({ png }: Picture, text: string): Message => ({
  role: "user",
  content: [
    { type: "image_url", image_url: { url: `data:image/png;base64,${png.toString("base64")}` } },
    { type: "text", text },
  ],
});
