import type { Point, Rect } from "../../../core/geometry.ts";
import type { AccessibilityBus } from "./bus.ts";
import type { Peer } from "./peer.ts";
import { type NativeRole, nativeRoleOf, type State, stateBits } from "./roles.ts";

type Address = readonly [name: string, path: string];
type Interface =
  "Accessible" | "Application" | "Component" | "Document" | "Hyperlink" | "Selection" | "Table" | "Text" | "Value";
export type States = (state: State) => boolean;

/** From `AtspiRelationType`. */
const relationKinds = { labelledBy: 2, flowsTo: 10, flowsFrom: 11 };
/** What GTK 4 calls a widget that has no name. */
const className = /^(Gtk|Adw|Editor)[A-Z]\w+$/;
const noReply = 1;
const [screenCoordinates, windowCoordinates] = [0, 1];

/** How a toolkit's coordinates become physical pixels on the desktop. */
export type Placement = Readonly<{ scale: number; origin?: Point }>;

/** One look at an app. Within it each fact is read once; the next look reads afresh. */
export class Look {
  placement: Placement = { scale: 1 };
  readonly #nodes = new Map<string, Node>();
  private readonly bus: AccessibilityBus;
  readonly signal: AbortSignal;

  constructor(bus: AccessibilityBus, signal: AbortSignal) {
    this.bus = bus;
    this.signal = signal;
  }

  at(address: Address | undefined): Node | undefined {
    if (!address || address[1].endsWith("/null") || !address[0]) return undefined;
    const ref = address.join("");
    return this.#nodes.getOrInsertComputed(ref, () => new Node(this, this.bus.peer(address[0]), address[1], ref));
  }

  all(addresses: readonly Address[] = []): Node[] {
    return addresses.flatMap((address) => this.at(address) ?? []);
  }

  byRef(ref: string): Node | undefined {
    const [, name, path] = /^(:[\d.]+)((?:\/\w+)+)$/.exec(ref) ?? [];
    return name && path ? this.at([name, path]) : undefined;
  }
}

/** An accessible object. One that has gone has no states, no name and no children. */
export class Node {
  readonly #facts = new Map<string, Promise<unknown>>();
  #foundIn: Node | undefined;
  readonly look: Look;
  readonly peer: Peer;
  readonly path: string;
  readonly ref: string;

  constructor(look: Look, peer: Peer, path: string, ref: string) {
    this.look = look;
    this.peer = peer;
    this.path = path;
    this.ref = ref;
  }

  async call<T>(on: Interface, member: string, signature?: string, ...body: unknown[]): Promise<T | undefined> {
    this.look.signal.throwIfAborted();
    return this.peer.call({ path: this.path, interface: `org.a11y.atspi.${on}`, member, signature, body });
  }

  /** A call whose answer is not waited for. */
  async tell(on: Interface, member: string, signature: string, ...body: unknown[]): Promise<void> {
    this.look.signal.throwIfAborted();
    await this.peer.call({
      path: this.path,
      interface: `org.a11y.atspi.${on}`,
      member,
      signature,
      body,
      flags: noReply,
    });
  }

  property<T>(on: Interface, name: string): Promise<T | undefined> {
    return this.#once(name, async () => {
      this.look.signal.throwIfAborted();
      return this.peer.property<T>(this.path, on, name);
    });
  }

  role(): Promise<NativeRole | undefined> {
    return this.#once("role", async () => nativeRoleOf((await this.call<number>("Accessible", "GetRole")) ?? 0));
  }

  states(): Promise<States> {
    return this.#once("states", async () => {
      const words = (await this.call<number[]>("Accessible", "GetState")) ?? [];
      const has: States = (state) => Boolean((words[stateBits[state] >> 5] ?? 0) & (1 << (stateBits[state] & 31)));
      // Early versions of GTK 4 never call a widget showing, and give those that are not no size.
      return this.peer.toolkit === "gtk4" ? (state) => has(state === "showing" ? "visible" : state) : has;
    });
  }

  async name(): Promise<string> {
    const name = (await this.property<string>("Accessible", "Name")) ?? "";
    return this.peer.toolkit === "gtk4" && className.test(name) ? "" : name;
  }

  attributes(): Promise<Readonly<Record<string, string>>> {
    return this.#once("attributes", async () => (await this.call("Accessible", "GetAttributes")) ?? {});
  }

  /** Asking through an interface that an object lacks makes some apps log warnings, and a few crash. */
  async offers(wanted: Interface): Promise<boolean> {
    const all = await this.#once("interfaces", () => this.call<string[]>("Accessible", "GetInterfaces"));
    return all?.includes(`org.a11y.atspi.${wanted}`) ?? false;
  }

  /** In the toolkit's own units. */
  extents(inWindow = false): Promise<Rect> {
    return this.#once(`extents ${inWindow}`, async () => {
      const found = await this.call<number[]>(
        "Component",
        "GetExtents",
        "u",
        inWindow ? windowCoordinates : screenCoordinates,
      );
      const [x = 0, y = 0, width = 0, height = 0] = found ?? [];
      return { x, y, width, height };
    });
  }

  async bounds(): Promise<Rect> {
    const { origin } = this.look.placement;
    const [{ x, y, width, height }, scale] = await Promise.all([this.extents(origin !== undefined), this.#scale()]);
    return {
      x: Math.round(x * scale) + (origin?.x ?? 0),
      y: Math.round(y * scale) + (origin?.y ?? 0),
      width: Math.round(width * scale),
      height: Math.round(height * scale),
    };
  }

  async childAtPoint({ x, y }: Point): Promise<Node | undefined> {
    const [{ origin }, scale] = [this.look.placement, await this.#scale()];
    const place = [x - (origin?.x ?? 0), y - (origin?.y ?? 0)].map((value) => Math.floor(value / scale));
    const coordinates = origin ? windowCoordinates : screenCoordinates;
    return this.look.at(await this.call("Component", "GetAccessibleAtPoint", "iiu", ...place, coordinates));
  }

  async parent(): Promise<Node | undefined> {
    return this.look.at(await this.property("Accessible", "Parent"));
  }

  async childCount(): Promise<number> {
    return (await this.property<number>("Accessible", "ChildCount")) ?? 0;
  }

  children(): Promise<Node[]> {
    return this.#once("children", async () =>
      this.look.all(await this.call("Accessible", "GetChildren")).map((child) => this.#adopt(child)),
    );
  }

  child(index: number): Promise<Node | undefined> {
    return this.#once(`child ${index}`, async () => {
      const child = this.look.at(await this.call("Accessible", "GetChildAtIndex", "i", index));
      return child && this.#adopt(child);
    });
  }

  async related(how: keyof typeof relationKinds): Promise<Node[]> {
    const relations = await this.#once("relations", () =>
      this.call<[number, Address[]][]>("Accessible", "GetRelationSet"),
    );
    return this.look.all(relations?.find(([kind]) => kind === relationKinds[how])?.[1]);
  }

  /** Nearest first, ending with the top-level window. Undefined if the chain is broken, as it is once a node has gone. */
  ancestors(): Promise<Node[] | undefined> {
    return this.#once("ancestors", async () => {
      const chain: Node[] = [];
      for (let node = await this.parent(); node && !chain.includes(node); node = await node.parent()) {
        if (node.path.endsWith("/root")) return chain;
        chain.push(node);
      }
      return undefined;
    });
  }

  /** Chromium counts its own controls in logical pixels, but its pages in physical ones: they outgrow their parent. */
  #scale(): number | Promise<number> {
    const { scale } = this.look.placement;
    if (scale === 1 || this.peer.toolkit !== "chromium") return scale;
    return this.#once("scale", async () => {
      const parent = this.#foundIn ?? (await this.parent());
      const outer = parent && !parent.path.endsWith("/root") ? await parent.#scale() : scale;
      if (outer === 1 || !parent || (await this.role()) !== "documentWeb") return outer;
      return (await this.extents()).width > (await parent.extents()).width + 2 ? 1 : outer;
    });
  }

  #adopt(child: Node): Node {
    child.#foundIn = this;
    return child;
  }

  #once<T>(fact: string, read: () => Promise<T>): Promise<T> {
    return this.#facts.getOrInsertComputed(fact, read) as Promise<T>;
  }
}
