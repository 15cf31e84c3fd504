import { Monitor } from "node-screenshots";
import sharp from "sharp";
import { PlainError } from "../../core/errors.ts";
import { intersect, type Rect } from "../../core/geometry.ts";
import type { Bitmap, Display } from "../../core/screen.ts";
import { blankBitmap, paintRgba } from "../bitmaps.ts";
import { library, type Pointer } from "../native/ffi.ts";
import { graphics } from "./foundation.ts";
import { flipped } from "./naming.ts";

library("/System/Library/Frameworks/AppKit.framework/AppKit");
const objc = library("/usr/lib/libobjc.A.dylib");
const objc_getClass = objc<Pointer>("void *objc_getClass(str)");
const selector = objc<Pointer>("void *sel_registerName(str)");
const objc_autoreleasePoolPush = objc<Pointer>("void *objc_autoreleasePoolPush()");
const objc_autoreleasePoolPop = objc("void objc_autoreleasePoolPop(void *)");
// On Apple silicon the one function serves every kind of result.
const sendForObject = objc<Pointer>("void *objc_msgSend(void *, void *, unsigned long)");
const sendForCount = objc("unsigned long objc_msgSend(void *, void *)");
const sendForRect = objc<Rect>("CGRect objc_msgSend(void *, void *)");
const CGPreflightScreenCaptureAccess = graphics<boolean>("bool CGPreflightScreenCaptureAccess()");

const boundsOf = (monitor: Monitor): Rect => ({
  x: monitor.x(),
  y: monitor.y(),
  width: monitor.width(),
  height: monitor.height(),
});

/** Each display less the menu bar and the Dock. Only AppKit knows these. */
export function workAreas(): Rect[] {
  const pool = objc_autoreleasePoolPush();
  const list = sendForObject(objc_getClass("NSScreen"), selector("screens"), 0);
  const screens = Array.from({ length: sendForCount(list, selector("count")) }, (_, index) =>
    sendForObject(list, selector("objectAtIndex:"), index),
  );
  const areas = screens.map((screen) =>
    flipped(sendForRect(screen, selector("visibleFrame")), sendForRect(screens[0], selector("frame")).height),
  );
  objc_autoreleasePoolPop(pool);
  return areas;
}

/** The main display comes first. Coordinates are points, as in all of macOS, so the scale is always 1. */
export function displays(): Display[] {
  const areas = workAreas();
  return Monitor.all()
    .sort((a, b) => Number(b.isPrimary()) - Number(a.isPrimary()))
    .map(boundsOf)
    .map((bounds) => ({
      bounds,
      workArea: areas.map((area) => intersect(area, bounds)).find(Boolean) ?? bounds,
      scale: 1,
    }));
}

export async function capture(area: Rect): Promise<Bitmap> {
  // Without the permission, macOS gives a picture of the wallpaper alone.
  if (!CGPreflightScreenCaptureAccess()) {
    throw new PlainError(
      "macOS doesn't let me see the screen. Allow Sayso under Privacy & Security, Screen Recording, then restart it.",
    );
  }
  const bitmap = blankBitmap(area);
  for (const monitor of Monitor.all()) {
    const bounds = boundsOf(monitor);
    const part = intersect(area, bounds);
    if (!part) continue;
    const image = await monitor.captureImage();
    const rows = await sharp(await image.toRaw(), { raw: { width: image.width, height: image.height, channels: 4 } })
      .resize(bounds.width, bounds.height, { fit: "fill" })
      .extract({ left: part.x - bounds.x, top: part.y - bounds.y, width: part.width, height: part.height })
      .raw()
      .toBuffer();
    paintRgba(bitmap, part, rows);
  }
  return bitmap;
}
