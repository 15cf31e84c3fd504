import x11, { type Client, type Reply, type XEvent } from "x11";
import type { Rect } from "../../../core/geometry.ts";
import type { Window } from "../../../core/screen.ts";
import type { Owner } from "../../app-names.ts";
import { Listeners } from "../../waiting.ts";
import { type AtomName, unlessGone, type XServer } from "./server.ts";

type Attributes = Parameters<Parameters<Client["GetWindowAttributes"]>[1]>[1];
export type XWindow = Window & Readonly<{ isTooltip: boolean }>;
type Listed = Readonly<{ window: Omit<XWindow, "focused">; frame: number }>;

const viewable = 2;
const inputOnly = 2;
const structureEvents = /^(Map|Unmap|Configure|Destroy|Reparent|Circulate)Notify$/;
// biome-ignore format: a table
const listedProperties: readonly AtomName[] = [
  "WM_CLASS", "WM_NAME", "WM_TRANSIENT_FOR", "_GTK_FRAME_EXTENTS", "_NET_CLIENT_LIST", "_NET_FRAME_EXTENTS",
  "_NET_WM_NAME", "_NET_WM_STATE", "_NET_WM_WINDOW_TYPE",
];

/** How far a window's visible edge lies outside its own area: the window manager's frame, less the app's shadow. */
export async function marginsOf(server: XServer, id: number) {
  const [frame, shadow] = await Promise.all([
    server.numbers(id, "_NET_FRAME_EXTENTS"),
    server.numbers(id, "_GTK_FRAME_EXTENTS"),
  ]);
  const side = (index: number) => (frame[index] ?? 0) - (shadow[index] ?? 0);
  return { left: side(0), top: side(2), width: side(0) + side(1), height: side(2) + side(3) };
}

/** The window list. It is read again only after the server has reported a change, so asking often is cheap. */
export class Windows {
  readonly changes = new Listeners();
  readonly #popupPlaces = new Map<number, string>();
  #listing: Promise<Listed[]> | undefined;
  #focus: Readonly<{ id: number; lineage: Promise<number[] | undefined> }> | undefined;
  #owners = new Map<string, Promise<Owner>>();
  private readonly server: XServer;
  private readonly identify: (pid: number | undefined) => Promise<Owner>;

  constructor(server: XServer, identify: (pid: number | undefined) => Promise<Owner>) {
    this.server = server;
    this.identify = identify;
    const properties = new Set<number | undefined>(listedProperties.map((name) => server.atoms[name]));
    server.events.add((event) => {
      const { name = "", atom } = event;
      const outdates = structureEvents.test(name) || (name === "PropertyNotify" && properties.has(atom));
      if (outdates) this.#listing = this.#focus = undefined;
      if (this.#onlyRaisesPopup(event)) return;
      if (outdates || name === "FocusIn" || name === "FocusOut") this.changes.emit();
    });
  }

  async list(): Promise<XWindow[]> {
    const focus = await this.server.focus();
    this.#listing ??= this.#read();
    const [listed, lineage] = await Promise.all([this.#listing, this.#lineageOf(focus)]);
    return listed.map(({ window }) => ({ ...window, focused: lineage?.includes(window.id) ?? false }));
  }

  /** Toolkits often give the focus to a hidden child window. Values below 2 mean "nowhere" and "under the pointer". */
  #lineageOf(id: number): Promise<number[] | undefined> | undefined {
    if (id < 2) return undefined;
    if (this.#focus?.id !== id) this.#focus = { id, lineage: this.server.lineage(id).catch(unlessGone) };
    return this.#focus.lineage;
  }

  /** Popups that must stay on top raise themselves again and again, which is no news. */
  #onlyRaisesPopup({ name, overrideRedirect, wid1: id = 0, x, y, width, height }: XEvent): boolean {
    if (name === "UnmapNotify" || name === "DestroyNotify") this.#popupPlaces.clear();
    if (name !== "ConfigureNotify" || !overrideRedirect) return false;
    const [before, now] = [this.#popupPlaces.get(id), [x, y, width, height].join()];
    this.#popupPlaces.set(id, now);
    return before === now;
  }

  async #read(): Promise<Listed[]> {
    const { server } = this;
    server.listenToRoot();
    const [{ children }, managed] = await Promise.all([
      server.tree(server.root),
      server.numbers(server.root, "_NET_CLIENT_LIST"),
    ]);
    const owners = new Map<string, Promise<Owner>>();
    const found = await Promise.all(
      [...new Set([...managed, ...children])]
        .map(async (id) => {
          const attributes = await server.ask<Attributes>((reply) => server.client.GetWindowAttributes(id, reply));
          const isPopup =
            attributes.overrideRedirect && attributes.mapState === viewable && attributes.klass !== inputOnly;
          return isPopup || managed.includes(id) ? this.#describe(id, attributes, owners) : undefined;
        })
        .map((reading) => reading.catch(unlessGone)),
    );
    this.#owners = owners;
    const height = ({ frame }: Listed) => children.indexOf(frame);
    return found
      .filter((listed) => listed !== undefined)
      .filter(({ window }) => window.kind !== "popup" || !isHelper(window.bounds))
      .sort((a, b) => height(b) - height(a));
  }

  async #describe(id: number, attributes: Attributes, owners: Map<string, Promise<Owner>>): Promise<Listed> {
    const { server } = this;
    const { atoms } = server;
    const { StructureNotify, PropertyChange, FocusChange } = x11.eventMask;
    server.client.ChangeWindowAttributes(id, { eventMask: StructureNotify | PropertyChange | FocusChange });
    const [lineage, bounds, owner, title, oldTitle, classes, types, states, parents, { mapState }] = await Promise.all([
      server.lineage(id),
      this.#bounds(id),
      this.#owner(id, owners),
      server.bytes(id, "_NET_WM_NAME"),
      server.bytes(id, "WM_NAME"),
      server.bytes(id, "WM_CLASS"),
      server.numbers(id, "_NET_WM_WINDOW_TYPE"),
      server.numbers(id, "_NET_WM_STATE"),
      server.numbers(id, "WM_TRANSIENT_FOR"),
      // Read again now that changes are reported, so that none falls between.
      server.ask<Attributes>((reply) => server.client.GetWindowAttributes(id, reply)),
    ]);
    const isShell = types.includes(atoms._NET_WM_WINDOW_TYPE_DESKTOP) || types.includes(atoms._NET_WM_WINDOW_TYPE_DOCK);
    const isDialog = types.includes(atoms._NET_WM_WINDOW_TYPE_DIALOG) || parents.length > 0;
    const [instanceName = "", className = ""] = classes.toString("latin1").split("\0");
    const managedKind = isShell ? "shell" : isDialog ? "dialog" : "normal";
    return {
      frame: lineage.at(-1) ?? id,
      window: {
        id,
        ...owner,
        title: title.toString() || oldTitle.toString("latin1"),
        className,
        instanceName,
        kind: attributes.overrideRedirect ? "popup" : managedKind,
        isTooltip: types.includes(atoms._NET_WM_WINDOW_TYPE_TOOLTIP),
        bounds,
        visible: mapState === viewable && !states.includes(atoms._NET_WM_STATE_HIDDEN),
      },
    };
  }

  async #bounds(id: number): Promise<Rect> {
    const { server } = this;
    const [size, origin, margins] = await Promise.all([
      server.ask((reply: Reply<{ width: number; height: number }>) => server.client.GetGeometry(id, reply)),
      server.ask((reply: Reply<{ destX: number; destY: number }>) =>
        server.client.TranslateCoordinates(id, server.root, 0, 0, reply),
      ),
      marginsOf(server, id),
    ]);
    return {
      x: origin.destX - margins.left,
      y: origin.destY - margins.top,
      width: size.width + margins.width,
      height: size.height + margins.height,
    };
  }

  /** The server knows which process made the connection. A window's own `_NET_WM_PID` can say anything. */
  async #owner(id: number, owners: Map<string, Promise<Owner>>): Promise<Owner> {
    const { res } = this.server.extensions;
    const ids = await this.server.ask<{ value: number[] }[]>((reply) =>
      res.QueryClientIds([{ client: id, mask: res.ClientIdMask.LocalClientPID }], reply),
    );
    const pid = ids[0]?.value[0];
    const key = `${id} ${pid}`;
    const owner = this.#owners.get(key) ?? this.identify(pid);
    owners.set(key, owner);
    return owner;
  }
}

/** Toolkits keep windows that nobody can see, for grabs and selections. */
const isHelper = ({ x, y, width, height }: Rect) => width * height <= 1 || x + width <= 0 || y + height <= 0;
