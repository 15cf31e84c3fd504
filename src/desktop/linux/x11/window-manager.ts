import type { Rect } from "../../../core/geometry.ts";
import type { Window } from "../../../core/screen.ts";
import type { Arrangement } from "../../desktop.ts";
import { type AtomName, unlessGone, type XServer } from "./server.ts";
import { marginsOf } from "./windows.ts";

// Values from the Extended Window Manager Hints and the ICCCM.
const fromPager = 2; // A request on the user's behalf, which focus-stealing prevention lets through.
const iconicState = 3;
const staticGravity = 10;
const setsPositionAndSize = 0xf00;

function request(server: XServer, { id }: Window, type: AtomName, data: number[]): Promise<unknown> {
  server.client.SendClientMessage(server.root, id, server.atoms[type], 32, data);
  return server.focus();
}

export async function activate(server: XServer, window: Window): Promise<void> {
  await request(server, window, "_NET_ACTIVE_WINDOW", [fromPager]);
}

export async function arrange(
  server: XServer,
  window: Window,
  arrangement: Arrangement,
  signal: AbortSignal,
): Promise<void> {
  if (arrangement === "close") await request(server, window, "_NET_CLOSE_WINDOW", [0, fromPager]);
  else if (arrangement === "minimise") await request(server, window, "WM_CHANGE_STATE", [iconicState]);
  else if (arrangement === "maximise") await setMaximised(server, window, true);
  else if (arrangement === "restore") await (window.visible ? shrink(server, window) : activate(server, window));
  else await moveTo(server, window, arrangement.moveTo, signal);
}

function setMaximised(server: XServer, window: Window, maximised: boolean): Promise<unknown> {
  const { _NET_WM_STATE_MAXIMIZED_HORZ: across, _NET_WM_STATE_MAXIMIZED_VERT: down } = server.atoms;
  return request(server, window, "_NET_WM_STATE", [Number(maximised), across, down, fromPager]);
}

async function shrink(server: XServer, window: Window): Promise<void> {
  await request(server, window, "_NET_WM_STATE", [0, server.atoms._NET_WM_STATE_FULLSCREEN, 0, fromPager]);
  await setMaximised(server, window, false);
}

async function moveTo(
  server: XServer,
  window: Window,
  { x, y, width, height }: Rect,
  signal: AbortSignal,
): Promise<void> {
  const { atoms } = server;
  const states = await server.numbers(window.id, "_NET_WM_STATE").catch(unlessGone);
  const filling = [
    atoms._NET_WM_STATE_FULLSCREEN,
    atoms._NET_WM_STATE_MAXIMIZED_HORZ,
    atoms._NET_WM_STATE_MAXIMIZED_VERT,
  ];
  if (states?.some((state) => filling.includes(state))) {
    // A window that fills the screen has no borders, and their size is needed below.
    const bordersReturn = server.events.next(
      500,
      signal,
      ({ wid, atom }) => wid === window.id && (atom === atoms._NET_FRAME_EXTENTS || atom === atoms._GTK_FRAME_EXTENTS),
    );
    await Promise.all([bordersReturn, shrink(server, window)]);
  }
  const margins = await marginsOf(server, window.id).catch(unlessGone);
  signal.throwIfAborted();
  if (!margins) return;
  const area = [x + margins.left, y + margins.top, width - margins.width, height - margins.height].map(Math.round);
  const flags = staticGravity | setsPositionAndSize | (fromPager << 12);
  await request(server, window, "_NET_MOVERESIZE_WINDOW", [flags, ...area]);
}
