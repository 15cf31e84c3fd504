import { PlainError } from "../../core/errors.ts";
import type { Desktop } from "../desktop.ts";
import { abortable } from "../waiting.ts";
import { Apps } from "./apps/apps.ts";
import { Accessibility } from "./atspi/accessibility.ts";
import { watchScreenLock } from "./screen-lock.ts";
import { watchInput } from "./x11/activity.ts";
import { Keyboard } from "./x11/keyboard.ts";
import { Pointer } from "./x11/pointer.ts";
import { capture, displays } from "./x11/screen.ts";
import { XServer } from "./x11/server.ts";
import { activate, arrange } from "./x11/window-manager.ts";
import { Windows } from "./x11/windows.ts";

async function connectServer(): Promise<XServer> {
  const { DISPLAY, WAYLAND_DISPLAY, XDG_SESSION_TYPE } = process.env;
  const wayland = new PlainError(
    "Under Wayland I can't see or control other windows. Log out, and choose an X11 or Xorg session on the login screen.",
  );
  if (XDG_SESSION_TYPE === "wayland" || (WAYLAND_DISPLAY && XDG_SESSION_TYPE !== "x11")) throw wayland;
  const noDisplay =
    "With no display I can't see or control other windows. Log in to an X11 desktop, and start me there.";
  if (!DISPLAY) throw new PlainError(noDisplay);
  const server = await XServer.connect(DISPLAY).catch((cause) => {
    throw new PlainError(noDisplay, { cause });
  });
  if (!(await server.isXwayland())) return server;
  server.close();
  throw wayland;
}

export async function connectLinux(): Promise<Desktop> {
  const server = await connectServer();
  const apps = new Apps();
  const windows = new Windows(server, (pid) => apps.ownerOf(pid));
  const accessibility = new Accessibility(windows);
  const keyboard = new Keyboard(server);
  const pointer = new Pointer(server, keyboard);
  const activity = await watchInput(server);
  const stopWatchingLock = await watchScreenLock(() => activity.emit({ kind: "lock" }));

  return {
    system: "linux",
    sight: {
      displays: (signal) => abortable(signal, () => displays(server)),
      installedApps: (signal) => abortable(signal, () => apps.installed()),
      windows: (signal) => abortable(signal, () => windows.list()),
      controls: (window, signal) => accessibility.controls(window, signal),
      entries: (window, ref, signal) => accessibility.entries(window, ref, signal),
      inspect: (window, ref, signal) => accessibility.inspect(window, ref, signal),
      focusedControl: (window, signal) => accessibility.focusedControl(window, signal),
      controlAt: (window, point, signal) => accessibility.controlAt(window, point, signal),
      readText: (window, ref, signal) => accessibility.readText(window, ref, signal),
      caretIn: (_window, ref, signal) => accessibility.caretIn(ref, signal),
      capture: (area, signal) => abortable(signal, () => capture(server, area)),
      async changed(timeoutMs, signal) {
        signal.throwIfAborted();
        // News comes only of what has been looked at. A fault in looking is reported when the caller next looks.
        void Promise.allSettled([windows.list(), accessibility.connect()]);
        return windows.changes.next(timeoutMs, signal);
      },
    },
    input: {
      launch: (app, signal) => abortable(signal, () => apps.launch(app, signal)),
      activate: (window, signal) => abortable(signal, () => activate(server, window)),
      arrange: (window, how, signal) => abortable(signal, () => arrange(server, window, how, signal)),
      move: (point, signal) => abortable(signal, () => pointer.move(point)),
      click: (point, click, signal) => abortable(signal, () => pointer.click(point, click, signal)),
      drag: (from, to, signal) => abortable(signal, () => pointer.drag(from, to, signal)),
      scroll: (point, notches, signal) => abortable(signal, () => pointer.scroll(point, notches)),
      press: (chord, signal) => abortable(signal, () => keyboard.press(chord, signal)),
      type: (text, signal) => abortable(signal, () => keyboard.type(text, signal)),
      select: (window, ref, range, signal) => accessibility.select(window, ref, range, signal),
    },
    watch: (listener) => activity.add(listener),
    async close() {
      stopWatchingLock();
      await Promise.allSettled([pointer.idle(), keyboard.giveBack(), accessibility.close()]);
      server.close();
    },
  };
}
