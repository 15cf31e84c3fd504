import type { MessageBus } from "dbus-native";
import { PlainError } from "../../../core/errors.ts";
import { patienceMs } from "../../faults.ts";
import { abortable } from "../../waiting.ts";
import { idOfProcess } from "../apps/identity.ts";
import { closeBus, onSignals, openBus, openSessionBus } from "../dbus.ts";
import { Peer, propertiesInterface, rootPath } from "./peer.ts";

const launcher = { destination: "org.a11y.Bus", path: "/org/a11y/bus" };
const status = { ...launcher, interface: propertiesInterface };
const isEnabled = ["org.a11y.Status", "IsEnabled"];
const patiently = { timeout: patienceMs };
const registry = "org.a11y.atspi.Registry";
// biome-ignore format: a table
const events = [
  "object:state-changed", "object:children-changed", "object:text-changed", "object:text-selection-changed",
  "object:property-change", "object:selection-changed", "object:visible-data-changed", "object:text-caret-moved",
  "document:load-complete",
];

/** Ends with a plain error if the bus or its registry fails, or hangs. */
async function reaching<T>(work: () => Promise<T>): Promise<T> {
  const patience = new AbortController();
  using _timer = setTimeout(() => patience.abort(), patienceMs);
  try {
    return await abortable(patience.signal, work);
  } catch (cause) {
    throw new PlainError("I can't reach the accessibility service. Install at-spi2-core, then log in again.", {
      cause,
    });
  }
}

async function withSessionBus<T>(use: (session: MessageBus) => PromiseLike<T>): Promise<T> {
  const session = await openSessionBus();
  return Promise.resolve(use(session)).finally(() => closeBus(session));
}

/** Qt and Firefox show their controls only while the session says that an assistive tool is running. */
const announce = (session: MessageBus, on: boolean) =>
  session.invoke({ ...status, member: "Set", signature: "ssv", body: [...isEnabled, ["b", on]] }, patiently);

async function switchOn(session: MessageBus) {
  const [address, wasOn] = await Promise.all([
    session.invoke<string>({ ...launcher, interface: "org.a11y.Bus", member: "GetAddress" }, patiently),
    session.invoke<boolean>({ ...status, member: "Get", signature: "ss", body: isEnabled }, patiently),
  ]);
  if (!wasOn) await announce(session, true);
  return { address, wasOn };
}

/** The session's accessibility bus. Of the events on it, only the fact of a change and the place of the focus are kept. */
export class AccessibilityBus {
  readonly #peers = new Map<string, Peer>();
  readonly #processes = new Map<string, Promise<Readonly<{ pid: number; id: string | undefined }> | undefined>>();

  static async open(onChange: () => void, onClose: () => void): Promise<AccessibilityBus> {
    const { address, wasOn } = await reaching(() => withSessionBus(switchOn));
    const opened = new AccessibilityBus(await reaching(() => openBus(address)), wasOn);
    await reaching(() => opened.#listen(onChange, onClose)).catch(async (fault) => {
      await opened.close();
      throw fault;
    });
    return opened;
  }

  private readonly bus: MessageBus;
  private readonly wasOn: boolean;

  private constructor(bus: MessageBus, wasOn: boolean) {
    this.bus = bus;
    this.wasOn = wasOn;
  }

  async #listen(onChange: () => void, onClose: () => void): Promise<void> {
    this.bus.connection.on("close", () => {
      for (const name of this.#peers.keys()) this.#forget(name);
      onClose();
    });
    const rules = [
      "interface='org.a11y.atspi.Event.Object'",
      "interface='org.a11y.atspi.Event.Document'",
      "member='NameOwnerChanged',arg2=''",
    ];
    await onSignals(this.bus, rules, ({ sender = "", path, member, body = [] }) => {
      if (member === "NameOwnerChanged") return this.#forget(String(body[0]));
      if (member === "StateChanged" && body[0] === "focused" && body[1]) this.peer(sender).noteFocus(path);
      if (member === "TextCaretMoved") this.peer(sender).lastCaretHolder = path;
      if (member !== "NameAcquired") onChange();
    });
    const register = { destination: registry, path: "/org/a11y/atspi/registry", interface: registry };
    await Promise.all(
      events.map((event) =>
        this.bus.invoke({ ...register, member: "RegisterEvent", signature: "s", body: [event] }, patiently),
      ),
    );
  }

  peer(name: string): Peer {
    return this.#peers.getOrInsertComputed(name, () => new Peer(this.bus, name));
  }

  /** Only the registry and the bus are asked, so no other app is touched, and a frozen one is no hindrance. */
  async peersOf(pid: number | undefined, appId: string): Promise<Peer[]> {
    const message = { path: rootPath, interface: "org.a11y.atspi.Accessible", member: "GetChildren" };
    const apps = await reaching(() => this.peer(registry).call<[string, string][]>(message));
    const names = (apps ?? []).map(([name]) => name);
    const processes = await reaching(() => Promise.all(names.map((name) => this.#processOf(name))));
    const own = names.filter((_, index) => processes[index]?.pid === pid);
    // A sandboxed app talks through a proxy, which has another pid.
    const proxied = names.filter((_, index) => appId.startsWith("/flatpak/") && processes[index]?.id === appId);
    return (own.length > 0 ? own : proxied).map((name) => this.peer(name));
  }

  async close(): Promise<void> {
    closeBus(this.bus);
    // A session that has ended has no setting left to restore.
    if (!this.wasOn) await withSessionBus((session) => announce(session, false)).catch(() => {});
  }

  #processOf(name: string) {
    return this.#processes.getOrInsertComputed(name, () =>
      this.bus.invokeDbus<number>({ member: "GetConnectionUnixProcessID", signature: "s", body: [name] }).then(
        async (pid) => ({ pid, id: await idOfProcess(pid) }),
        () => undefined,
      ),
    );
  }

  #forget(name: string): void {
    this.#peers.get(name)?.close();
    this.#peers.delete(name);
    this.#processes.delete(name);
  }
}
