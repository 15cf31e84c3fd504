import { PlainError } from "../../../core/errors.ts";
import { intersect, type Rect } from "../../../core/geometry.ts";
import type { Bitmap, Display } from "../../../core/screen.ts";
import { blankBitmap, paintBgrx } from "../../bitmaps.ts";
import type { XServer } from "./server.ts";

const zPixmap = 2;
const allPlanes = 0xffffffff;

async function wholeScreen(server: XServer): Promise<Rect> {
  const { width, height } = await server.ask<{ width: number; height: number }>((reply) =>
    server.client.GetGeometry(server.root, reply),
  );
  return { x: 0, y: 0, width, height };
}

/** The main display comes first. X11 has one scale for them all. */
export async function displays(server: XServer): Promise<Display[]> {
  const [monitors, whole, workAreas, [workspace = 0], resources] = await Promise.all([
    server.ask<Rect[]>((reply) => server.extensions.xinerama.QueryScreens(reply)),
    wholeScreen(server),
    server.numbers(server.root, "_NET_WORKAREA"),
    server.numbers(server.root, "_NET_CURRENT_DESKTOP"),
    server.bytes(server.root, "RESOURCE_MANAGER"),
  ]);
  const [x = 0, y = 0, width = 0, height = 0] = workAreas.slice(workspace * 4);
  const scale = Number(/^Xft\.dpi:\s*([\d.]+)/m.exec(resources.toString())?.[1] ?? 96) / 96;
  return (monitors.length > 0 ? monitors : [whole]).map((bounds) => ({
    bounds,
    workArea: intersect(bounds, { x, y, width, height }) ?? bounds,
    scale,
  }));
}

/** Asks the server for just this area. What lies off the screen stays blank. */
export async function capture(server: XServer, area: Rect): Promise<Bitmap> {
  const bitmap = blankBitmap(area);
  const shown = intersect(area, await wholeScreen(server));
  if (shown) {
    const { x, y, width, height } = shown;
    const { depth, data } = await server.ask<{ depth: number; data: Buffer }>((reply) =>
      server.client.GetImage(zPixmap, server.root, x, y, width, height, allPlanes, reply),
    );
    if (depth !== 24 && depth !== 32)
      throw new PlainError("I can't take pictures here. Set the display to 24-bit colour.");
    paintBgrx(bitmap, shown, data);
  }
  return bitmap;
}
