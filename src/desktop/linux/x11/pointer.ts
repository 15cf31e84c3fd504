import { spawn } from "node:child_process";
import type { Point } from "../../../core/geometry.ts";
import type { MouseButton } from "../../desktop.ts";
import { dragPath, dragStepMs } from "../../gestures.ts";
import type { XServer } from "./server.ts";

const buttons = { left: 1, middle: 2, right: 3, up: 4, down: 5, leftwards: 6, rightwards: 7 } as const;

/** Chromium takes two presses with the same time for one. */
const clicksApartMs = 10;

export class Pointer {
  constructor(private readonly server: XServer) {}

  move(point: Point): Promise<void> {
    return this.server.inject(() => this.#moveTo(point));
  }

  async click(point: Point, name: MouseButton, count: number, signal: AbortSignal): Promise<void> {
    const button = await this.#physical(name, signal);
    await this.server.inject(() => {
      this.#moveTo(point);
      this.#tap(button, count, clicksApartMs);
    });
  }

  scroll(point: Point, { x, y }: Point): Promise<void> {
    return this.server.inject(() => {
      this.#moveTo(point);
      this.#tap(y < 0 ? buttons.up : buttons.down, Math.abs(y));
      this.#tap(x < 0 ? buttons.leftwards : buttons.rightwards, Math.abs(x));
    });
  }

  /** The server itself waits between the steps, so that apps can follow them. */
  async drag(from: Point, to: Point, signal: AbortSignal): Promise<void> {
    const { xtest } = this.server.extensions;
    const button = await this.#physical("left", signal);
    // The server drops the rest of a batch when its connection closes. This copy of the socket outlives a crash.
    const { stream } = this.server.client;
    spawn("sleep", ["1"], { stdio: ["ignore", "ignore", "ignore", stream], detached: true })
      .on("error", () => {})
      .unref();
    stream.resume();
    await this.server.inject(() => {
      this.#moveTo(from);
      xtest.FakeInput(xtest.ButtonPress, button, 0, 0, 0, 0);
      for (const point of dragPath(from, to)) this.#moveTo(point, dragStepMs);
      xtest.FakeInput(xtest.ButtonRelease, button, dragStepMs, 0, 0, 0);
    });
  }

  /** A left-handed person's buttons are swapped, also for injected clicks. */
  async #physical(name: MouseButton, signal: AbortSignal): Promise<number> {
    const mapping = await this.server.ask<number[]>((reply) => this.server.client.GetPointerMapping(reply));
    signal.throwIfAborted();
    return mapping.indexOf(buttons[name]) + 1 || buttons[name];
  }

  #moveTo({ x, y }: Point, afterMs = 0): void {
    const { xtest } = this.server.extensions;
    const coordinate = (value: number) => Math.min(Math.max(Math.round(value), 0), 0x7fff);
    xtest.FakeInput(xtest.MotionNotify, 0, afterMs, this.server.root, coordinate(x), coordinate(y));
  }

  #tap(button: number, count: number, apartMs = 0): void {
    const { xtest } = this.server.extensions;
    for (let done = 0; done < count; done++) {
      xtest.FakeInput(xtest.ButtonPress, button, done > 0 ? apartMs : 0, 0, 0, 0);
      xtest.FakeInput(xtest.ButtonRelease, button, 0, 0, 0, 0);
    }
  }
}
