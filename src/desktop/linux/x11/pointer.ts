import { setTimeout as sleep } from "node:timers/promises";
import type { Point } from "../../../core/geometry.ts";
import type { Click, MouseButton } from "../../desktop.ts";
import { dragPath } from "../../gestures.ts";
import type { Keyboard } from "./keyboard.ts";
import { releaseOnExit } from "./release-on-exit.ts";
import type { XServer } from "./server.ts";

const buttons = { left: 1, middle: 2, right: 3, up: 4, down: 5, leftwards: 6, rightwards: 7 } as const;

/** Chromium takes two presses with the same time for one. */
const clicksApartMs = 10;
const dragStepMs = 30;

const coordinate = (value: number) => Math.min(Math.max(Math.round(value), 0), 0x7fff);
const onScreen = ({ x, y }: Point): Point => ({ x: coordinate(x), y: coordinate(y) });

export class Pointer {
  #dragged = Promise.resolve();
  private readonly server: XServer;
  private readonly keyboard: Keyboard;

  constructor(server: XServer, keyboard: Keyboard) {
    this.server = server;
    this.keyboard = keyboard;
  }

  move(point: Point): Promise<void> {
    return this.server.inject(() => this.#moveTo(point));
  }

  async click(point: Point, { button: name, count, holding }: Click, signal: AbortSignal): Promise<void> {
    const { xtest } = this.server.extensions;
    const key = holding && (await this.keyboard.keycodeOf(holding));
    const button = await this.#physical(name, signal);
    await this.server.inject(() => {
      this.#moveTo(point);
      if (key) xtest.FakeInput(xtest.KeyPress, key, 0, 0, 0, 0);
      this.#tap(button, count, clicksApartMs);
      if (key) xtest.FakeInput(xtest.KeyRelease, key, 0, 0, 0, 0);
    });
  }

  scroll(point: Point, { x, y }: Point): Promise<void> {
    return this.server.inject(() => {
      this.#moveTo(point);
      this.#tap(y < 0 ? buttons.up : buttons.down, Math.abs(y));
      this.#tap(x < 0 ? buttons.leftwards : buttons.rightwards, Math.abs(x));
    });
  }

  drag(from: Point, to: Point, signal: AbortSignal): Promise<void> {
    const dragging = this.#drag(from, to, signal);
    this.#dragged = dragging.catch(() => {});
    return dragging;
  }

  /** Resolves once no button is held. */
  idle(): Promise<void> {
    return this.#dragged;
  }

  /** Apps need time to follow a drag, so it is no batch. One that is cut short goes back, and so drops nothing elsewhere. */
  async #drag(from: Point, to: Point, signal: AbortSignal): Promise<void> {
    const { server } = this;
    const { xtest } = server.extensions;
    const button = await this.#physical("left", signal);
    const setButton = (type: number, at: Point) =>
      server.inject(() => {
        this.#moveTo(at);
        xtest.FakeInput(type, button, 0, 0, 0, 0);
      });
    const callOff = releaseOnExit(server, button, onScreen(from));
    try {
      await setButton(xtest.ButtonPress, from);
      for (const point of dragPath(from, to)) {
        await sleep(dragStepMs, undefined, { signal });
        await this.move(point);
      }
    } finally {
      await setButton(xtest.ButtonRelease, signal.aborted ? from : to).finally(callOff);
    }
  }

  /** A left-handed person's buttons are swapped, also for injected clicks. */
  async #physical(name: MouseButton, signal: AbortSignal): Promise<number> {
    const mapping = await this.server.ask<number[]>((reply) => this.server.client.GetPointerMapping(reply));
    signal.throwIfAborted();
    return mapping.indexOf(buttons[name]) + 1 || buttons[name];
  }

  #moveTo(point: Point): void {
    const { xtest } = this.server.extensions;
    const { x, y } = onScreen(point);
    xtest.FakeInput(xtest.MotionNotify, 0, 0, this.server.root, x, y);
  }

  #tap(button: number, count: number, apartMs = 0): void {
    const { xtest } = this.server.extensions;
    for (let done = 0; done < count; done++) {
      xtest.FakeInput(xtest.ButtonPress, button, done > 0 ? apartMs : 0, 0, 0, 0);
      xtest.FakeInput(xtest.ButtonRelease, button, 0, 0, 0, 0);
    }
  }
}
