import { PlainError } from "../../../core/errors.ts";
import { contains, type Point } from "../../../core/geometry.ts";
import type { Control, FieldText, Inspection, TextRange, Window } from "../../../core/screen.ts";
import { abortable } from "../../waiting.ts";
import { AccessibilityBus } from "./bus.ts";
import { listControls } from "./controls.ts";
import { type Frames, findFrames } from "./frames.ts";
import { inspectNode } from "./inspection.ts";
import { Look, type Node } from "./node.ts";
import { readField, selectRange } from "./text.ts";
import { everywhere, walk } from "./walk.ts";

/** Controls, through AT-SPI. It connects at the first question, and again after the bus has died. */
export class Accessibility {
  #bus: Promise<AccessibilityBus> | undefined;

  constructor(private readonly onChange: () => void) {}

  connect(): Promise<AccessibilityBus> {
    const forget = () => {
      if (this.#bus === opening) this.#bus = undefined;
    };
    const opening = this.#bus ?? AccessibilityBus.open(this.onChange, forget);
    opening.catch(forget);
    this.#bus = opening;
    return opening;
  }

  async close(): Promise<void> {
    (await this.#bus)?.close();
  }

  async controls(window: Window, signal: AbortSignal): Promise<Control[]> {
    return (await this.#inWindow(window, signal, (frames) => controlsOf(frames, window))) ?? [];
  }

  async entries(_window: Window, _ref: string, _signal: AbortSignal): Promise<Control[]> {
    return [];
  }

  inspect(window: Window, ref: string, signal: AbortSignal): Promise<Inspection | undefined> {
    return this.#onControl(window, ref, signal, inspectNode);
  }

  focusedControl(window: Window, signal: AbortSignal): Promise<Inspection | undefined> {
    return this.#inWindow(window, signal, async (frames) => {
      const focused = (await controlsOf(frames, window)).find((control) => control.focused);
      return focused && this.inspect(window, focused.ref, signal);
    });
  }

  controlAt(window: Window, point: Point, signal: AbortSignal): Promise<Inspection | undefined> {
    return this.#inWindow(window, signal, async (frames) => {
      const under = (await controlsOf(frames, window)).findLast(({ bounds }) => contains(bounds, point));
      return under && this.inspect(window, under.ref, signal);
    });
  }

  readText(window: Window, ref: string, signal: AbortSignal): Promise<FieldText | undefined> {
    return this.#onControl(window, ref, signal, readField);
  }

  async select(window: Window, ref: string, range: TextRange, signal: AbortSignal): Promise<void> {
    if (await this.#onControl(window, ref, signal, (node) => selectRange(node, range))) return;
    throw new PlainError("I can't select text in that field. Try the arrow keys with Shift.");
  }

  #inWindow<T>(window: Window, signal: AbortSignal, read: (frames: Frames) => Promise<T>): Promise<T | undefined> {
    return abortable(signal, async () => {
      const bus = await this.connect();
      const frames = await findFrames(new Look(bus, signal), await bus.peersOf(window.pid, window.app.id), window);
      return frames && read(frames);
    });
  }

  /** A reference counts only in the window that it came from. */
  #onControl<T>(window: Window, ref: string, signal: AbortSignal, read: (node: Node, ancestors: Node[]) => Promise<T>) {
    return this.#inWindow(window, signal, async ({ frame, popups }) => {
      const node = frame.look.byRef(ref);
      const ancestors = await node?.ancestors();
      if (!node || !ancestors) return undefined;
      const top = ancestors.at(-1) ?? node;
      return top === frame || popups.includes(top) ? read(node, ancestors) : undefined;
    });
  }
}

async function controlsOf({ frame, popups }: Frames, window: Window): Promise<Control[]> {
  const trees = await Promise.all([walk(frame, window.bounds), ...popups.map((popup) => walk(popup, everywhere))]);
  const lists = await Promise.all(trees.map((tree) => (tree ? listControls(tree) : [])));
  return [...new Map(lists.flat().map((control) => [control.ref, control])).values()];
}
