import type { Message, MessageBus } from "dbus-native";
import { PlainError } from "../../../core/errors.ts";
import { idOfProcess } from "../apps/identity.ts";
import { closeBus, onSignals, openBus, openSessionBus } from "../dbus.ts";

export const rootPath = "/org/a11y/atspi/accessible/root";
export const propertiesInterface = "org.freedesktop.DBus.Properties";

const patienceMs = 5000;
const launcher = { destination: "org.a11y.Bus", path: "/org/a11y/bus" };
const registry = "org.a11y.atspi.Registry";
// biome-ignore format: a table
const events = [
  "object:state-changed", "object:children-changed", "object:text-changed", "object:text-selection-changed",
  "object:property-change", "object:selection-changed", "object:visible-data-changed", "object:text-caret-moved",
  "document:load-complete",
];

/** One app's end of the accessibility bus. */
export class Peer {
  /** The path of the control that last announced that it had the focus. */
  lastFocused: string | undefined;
  #direct: Promise<void> | undefined;
  #route: MessageBus;
  readonly #waiting = new Set<(error: Error) => void>();
  #watchdog: NodeJS.Timeout | undefined;

  constructor(
    private readonly bus: MessageBus,
    readonly name: string,
  ) {
    this.#route = bus;
  }

  /** Gives `undefined` when the object has gone or lacks the method, and fails when the app has stopped answering. */
  call<T>(message: Message): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      this.#watchdog ??= setTimeout(() => this.#giveUp(), patienceMs).unref();
      if (this.#waiting.size === 1) this.#watchdog.refresh();
      message.destination = this.name;
      void this.#route.invoke(message, (error, ...values) => {
        this.#waiting.delete(reject);
        this.#watchdog?.refresh();
        resolve(error ? undefined : values.length > 1 ? values : values[0]);
      });
    });
  }

  /** Many apps offer a socket of their own, which saves the trip through the bus. */
  connectDirectly(): Promise<void> {
    this.#direct ??= (async () => {
      const message = { path: rootPath, interface: "org.a11y.atspi.Application", member: "GetApplicationBusAddress" };
      const address = await this.call<string>(message);
      if (!address?.startsWith("unix:path=")) return;
      const direct = await openBus(address, true);
      direct.connection.on("close", () => {
        this.#route = this.bus;
      });
      this.#route = direct;
    })().catch(() => {}); // The bus still works.
    return this.#direct;
  }

  close(): void {
    clearTimeout(this.#watchdog);
    if (this.#route !== this.bus) closeBus(this.#route);
  }

  #giveUp(): void {
    const error = new PlainError("That app isn't responding. Wait for it or close it, then try again.");
    for (const reject of this.#waiting) reject(error);
    this.#waiting.clear();
  }
}

/** The session's accessibility bus. Of the events on it, only the fact of a change and the focus are kept. */
export class AccessibilityBus {
  readonly #peers = new Map<string, Peer>();
  readonly #processes = new Map<string, Promise<Readonly<{ pid: number; id: string | undefined }> | undefined>>();

  static async open(onChange: () => void, onClose: () => void): Promise<AccessibilityBus> {
    let session: MessageBus | undefined;
    try {
      session = await openSessionBus();
      const message = { ...launcher, interface: "org.a11y.Bus", member: "GetAddress" };
      const address = await session.invoke<string>(message, { timeout: patienceMs });
      const opened = new AccessibilityBus(await openBus(address));
      await opened.#listen(onChange, onClose);
      return opened;
    } catch (cause) {
      throw new PlainError("I can't reach the accessibility service. Install at-spi2-core, then log in again.", {
        cause,
      });
    } finally {
      if (session) closeBus(session);
    }
  }

  private constructor(private readonly bus: MessageBus) {}

  async #listen(onChange: () => void, onClose: () => void): Promise<void> {
    this.bus.connection.on("close", () => {
      this.close();
      onClose();
    });
    const rules = [
      "interface='org.a11y.atspi.Event.Object'",
      "interface='org.a11y.atspi.Event.Document'",
      "member='NameOwnerChanged',arg2=''",
    ];
    await onSignals(this.bus, rules, ({ sender = "", path, member, body = [] }) => {
      if (member === "NameOwnerChanged") return this.#forget(String(body[0]));
      if (member === "StateChanged" && body[0] === "focused" && body[1]) this.peer(sender).lastFocused = path;
      if (member !== "NameAcquired") onChange();
    });
    const register = { destination: registry, path: "/org/a11y/atspi/registry", interface: registry };
    await Promise.all(
      events.map((event) =>
        this.bus.invoke(
          { ...register, member: "RegisterEvent", signature: "s", body: [event] },
          { timeout: patienceMs },
        ),
      ),
    );
  }

  peer(name: string): Peer {
    const peer = this.#peers.get(name) ?? new Peer(this.bus, name);
    this.#peers.set(name, peer);
    return peer;
  }

  /** Only the registry and the bus are asked, so no other app is touched, and a frozen one is no hindrance. */
  async peersOf(pid: number | undefined, appId: string): Promise<Peer[]> {
    const message = { path: rootPath, interface: "org.a11y.atspi.Accessible", member: "GetChildren" };
    const names = ((await this.peer(registry).call<[string, string][]>(message)) ?? []).map(([name]) => name);
    const processes = await Promise.all(names.map((name) => this.#processOf(name)));
    const own = names.filter((_, index) => processes[index]?.pid === pid);
    // A sandboxed app talks through a proxy, which has another pid.
    const proxied = names.filter((_, index) => appId.startsWith("/flatpak/") && processes[index]?.id === appId);
    return (own.length > 0 ? own : proxied).map((name) => this.peer(name));
  }

  close(): void {
    for (const name of this.#peers.keys()) this.#forget(name);
    closeBus(this.bus);
  }

  #processOf(name: string) {
    const known =
      this.#processes.get(name) ??
      this.bus.invokeDbus<number>({ member: "GetConnectionUnixProcessID", signature: "s", body: [name] }).then(
        async (pid) => ({ pid, id: await idOfProcess(pid) }),
        () => undefined,
      );
    this.#processes.set(name, known);
    return known;
  }

  #forget(name: string): void {
    this.#peers.get(name)?.close();
    this.#peers.delete(name);
    this.#processes.delete(name);
  }
}
