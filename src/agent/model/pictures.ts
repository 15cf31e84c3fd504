import type { View } from "../view.ts";
import type { Message } from "./chat.ts";
import { areaAround, type Frame, frameOf, type Quarter, quarterOf } from "./frame.ts";

export type Picture = Readonly<{ frame: Frame; png: Buffer<ArrayBuffer> }>;

/** What servers take without resizing. */
export const fullPixels = 1_000_000;

/** The allowed windows on the display that holds the window in front, or a quarter of that. */
export async function takePicture(
  view: View,
  quarter: Quarter | undefined,
  maxPixels: number,
  signal: AbortSignal,
): Promise<Picture> {
  const { default: sharp } = await import("sharp");
  const display = await view.displayOf((await view.peek(signal)).window?.bounds, signal);
  const whole = areaAround(await view.openParts(signal), display);
  const { area, pixels } = await view.picture(quarter ? quarterOf(whole, quarter) : whole, signal);
  const frame = frameOf(area, display.scale, maxPixels);
  const png = await sharp(pixels, { raw: { width: area.width, height: area.height, channels: 4 } })
    .removeAlpha()
    .resize(frame.width, frame.height, { fit: "fill" })
    .png({ compressionLevel: 2 })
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
