import { centreOf, contains, type Point } from "../../../core/geometry.ts";
import type { Control, FieldText, Inspection, TextRange, Window } from "../../../core/screen.ts";
import { menuRoles } from "../../control-rules.ts";
import { cannotSelect } from "../../faults.ts";
import { abortable } from "../../waiting.ts";
import type { Windows } from "../x11/windows.ts";
import { AccessibilityBus } from "./bus.ts";
import { listControls, listEntries } from "./controls.ts";
import { ancestorsWithin, type Frames, findFrames, walkFrames } from "./frames.ts";
import { inspectNode } from "./inspection.ts";
import { Look, type Node } from "./node.ts";
import { findAt, findFocused } from "./targets.ts";
import { caretIfFocused, readField, selectRange } from "./text.ts";

type Find = (frames: Frames) => Node | undefined | Promise<Node | undefined>;

const byRef =
  (ref: string): Find =>
  ({ frame }) =>
    frame.look.byRef(ref);

/** Controls, through AT-SPI. It connects at the first question, and again after the bus has died. */
export class Accessibility {
  #bus: Promise<AccessibilityBus> | undefined;
  private readonly windows: Windows;

  constructor(windows: Windows) {
    this.windows = windows;
  }

  connect(): Promise<AccessibilityBus> {
    const forget = () => {
      if (this.#bus === opening) this.#bus = undefined;
    };
    const opening = this.#bus ?? AccessibilityBus.open(() => this.windows.changes.emit(), forget);
    if (!this.#bus) opening.catch(forget);
    this.#bus = opening;
    return opening;
  }

  async close(): Promise<void> {
    await (await this.#bus)?.close();
  }

  async controls(window: Window, signal: AbortSignal): Promise<Control[]> {
    const controls = await this.#inWindow(window, signal, async (frames) => {
      const lists = (await walkFrames(frames)).map(async (tree) => {
        const listed = await listControls(tree);
        // A browser draws some of its own popups as pages.
        return tree.node === frames.frame ? listed : listed.filter(({ role }) => role !== "document");
      });
      const all = (await Promise.all(lists)).flat();
      const isInMenu = ({ role, bounds }: Control) => menuRoles.has(role) && contains(window.bounds, centreOf(bounds));
      return frames.window.id === window.id ? all : all.filter(isInMenu);
    });
    // Some toolkits show an open menu both under its owner and as a window of its own.
    return [...new Map(controls?.map((control) => [control.ref, control])).values()];
  }

  async entries(window: Window, ref: string, signal: AbortSignal): Promise<Control[]> {
    return (await this.#onNode(window, signal, byRef(ref), listEntries)) ?? [];
  }

  inspect(window: Window, ref: string, signal: AbortSignal): Promise<Inspection | undefined> {
    return this.#inspect(window, signal, byRef(ref));
  }

  focusedControl(window: Window, signal: AbortSignal): Promise<Inspection | undefined> {
    return this.#inspect(window, signal, findFocused);
  }

  controlAt(window: Window, point: Point, signal: AbortSignal): Promise<Inspection | undefined> {
    return this.#inspect(window, signal, (frames) => findAt(frames, point));
  }

  readText(window: Window, ref: string, signal: AbortSignal): Promise<FieldText | undefined> {
    return this.#onNode(window, signal, byRef(ref), readField);
  }

  /** One round trip to the app, with no search for its window. */
  caretIn(ref: string, signal: AbortSignal): Promise<number | undefined> {
    return abortable(signal, async () => {
      const field = new Look(await this.connect(), signal).byRef(ref);
      return field && caretIfFocused(field);
    });
  }

  async select(window: Window, ref: string, range: TextRange, signal: AbortSignal): Promise<void> {
    if (await this.#onNode(window, signal, byRef(ref), (node) => selectRange(node, range))) return;
    throw cannotSelect();
  }

  #inspect(window: Window, signal: AbortSignal, find: Find): Promise<Inspection | undefined> {
    return this.#onNode(window, signal, find, inspectNode);
  }

  #onNode<T>(
    window: Window,
    signal: AbortSignal,
    find: Find,
    read: (node: Node, ancestors: Node[], frames: Frames) => Promise<T>,
  ) {
    return this.#inWindow(window, signal, async (frames) => {
      const node = await find(frames);
      const ancestors = node && (await ancestorsWithin(frames, node));
      return node && ancestors && read(node, ancestors, frames);
    });
  }

  #inWindow<T>(window: Window, signal: AbortSignal, read: (frames: Frames) => Promise<T>): Promise<T | undefined> {
    return abortable(signal, async () => {
      const [bus, all] = await Promise.all([this.connect(), this.windows.list()]);
      // The window may have moved or closed since the caller saw it.
      const current = all.find(({ id, pid }) => id === window.id && pid === window.pid);
      if (!current) return undefined;
      const siblings = all.filter(({ pid, visible }) => pid === window.pid && visible);
      const peers = await bus.peersOf(window.pid, window.app.id);
      const frames = await findFrames(new Look(bus, signal), peers, current, siblings);
      return frames && read(frames);
    });
  }
}
