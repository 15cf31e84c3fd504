import { nativeTheme } from "electron";
import type { Scene } from "../core/scene.ts";
import type { WindowPage } from "../core/view.ts";
import type { FromPage, WindowState } from "./bridge.ts";
import { drawIcon, statusColours } from "./icon.ts";
import { openPage, type Page } from "./pages.ts";
import { listPermissions } from "./permissions.ts";

/** Sayso's one ordinary window: first run, conversation and settings. It has a process only while it is open. */
export class MainWindow {
  #page: Page | undefined;
  #state: WindowState = {};
  #working = false;
  private readonly onMessage: (message: FromPage) => void;

  constructor(onMessage: (message: FromPage) => void) {
    this.onMessage = onMessage;
  }

  open(page: WindowPage): void {
    this.update({ opened: { page } });
    if (this.#page) this.#page.window.show();
    else this.#page = this.#create();
  }

  update(change: WindowState): void {
    this.#state = { ...this.#state, ...change };
    this.#page?.send({ type: "state", change });
  }

  reply(id: number, problem: string | undefined): void {
    this.#page?.send({ type: "reply", id, problem });
  }

  meter(samples: Float32Array): void {
    this.#page?.send({ type: "level", peak: samples.reduce((peak, sample) => Math.max(peak, sample), 0) });
  }

  /** When Sayso starts to work, the window steps behind the others, so that the one before it is in front again. */
  follow({ status, heard, muted, glow }: Scene): void {
    this.update({ live: { status, heard, muted } });
    const working = glow !== undefined && status !== "paused";
    if (working && !this.#working && this.#page?.window.isFocused()) this.#page.window.blur();
    this.#working = working;
  }

  #create(): Page {
    const options = {
      title: "Sayso",
      width: 880,
      height: 660,
      minWidth: 640,
      minHeight: 460,
      icon: drawIcon(statusColours.asleep),
      backgroundColor: nativeTheme.shouldUseDarkColors ? "#211e2b" : "#ffffff",
    };
    const page = openPage("window", options, (message) => {
      if (message.type !== "up") return this.onMessage(message);
      this.update(this.#state);
      this.onMessage({ type: "window", open: true });
      if (this.#working) page.window.showInactive();
      else page.window.show();
    });
    page.window.on("focus", () => this.update({ permissions: listPermissions() }));
    page.window.once("closed", () => {
      this.#page = undefined;
      this.onMessage({ type: "window", open: false });
    });
    return page;
  }
}
