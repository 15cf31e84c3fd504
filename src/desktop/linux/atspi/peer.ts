import type { Message, MessageBus } from "dbus-native";
import { notResponding, patienceMs } from "../../faults.ts";
import { closeBus, openBus } from "../dbus.ts";

export const rootPath = "/org/a11y/atspi/accessible/root";
export const propertiesInterface = "org.freedesktop.DBus.Properties";

/** One app's end of the accessibility bus. */
export class Peer {
  /** The path of the control that last announced that it had the focus. */
  lastFocused: string | undefined;
  /** The path of the text in which the caret last moved, since the focus did. */
  lastCaretHolder: string | undefined;
  /** The toolkits that need telling apart. Known once `greet` has resolved. */
  toolkit: "chromium" | "gecko" | "gtk4" | undefined;
  #greeting: Promise<unknown> | undefined;
  #route: MessageBus;
  readonly #waiting = new Set<(error: Error) => void>();
  #watchdog: NodeJS.Timeout | undefined;
  private readonly bus: MessageBus;
  readonly name: string;

  constructor(bus: MessageBus, name: string) {
    this.bus = bus;
    this.name = name;
    this.#route = bus;
  }

  /** Gives `undefined` when the object has gone or lacks the method, and fails when the app has stopped answering. */
  call<T>(message: Message): Promise<T | undefined> {
    message.destination = this.name;
    return this.#patiently((done) => {
      void this.#route.invoke(message, (error, ...values) =>
        done(error ? undefined : values.length > 1 ? values : values[0]),
      );
    });
  }

  property<T>(path: string, on: string, name: string): Promise<T | undefined> {
    const body = [`org.a11y.atspi.${on}`, name];
    return this.call({ path, interface: propertiesInterface, member: "Get", signature: "ss", body });
  }

  noteFocus(path: string | undefined): void {
    if (path !== this.lastFocused) this.lastCaretHolder = undefined;
    this.lastFocused = path;
  }

  greet(): Promise<unknown> {
    this.#greeting ??= Promise.all([this.#learnToolkit(), this.#connectDirectly()]).catch((error) => {
      this.#greeting = undefined;
      throw error;
    });
    return this.#greeting;
  }

  /** Many apps offer a socket of their own, which saves the trip through the bus. A sandboxed app's is out of reach. */
  async #connectDirectly(): Promise<void> {
    const message = { path: rootPath, interface: "org.a11y.atspi.Application", member: "GetApplicationBusAddress" };
    const address = await this.call<string>(message);
    if (!address?.startsWith("unix:path=")) return;
    const direct = await this.#patiently<MessageBus | undefined>((done) => {
      openBus(address, true).then(done, () => done(undefined));
    });
    direct?.connection.on("close", () => {
      this.#route = this.bus;
    });
    this.#route = direct ?? this.bus;
  }

  async #learnToolkit(): Promise<void> {
    const [name, version] = await Promise.all(
      ["ToolkitName", "Version"].map((property) => this.property<string>(rootPath, "Application", property)),
    );
    if (name === "Chromium") this.toolkit = "chromium";
    if (name === "Gecko") this.toolkit = "gecko";
    if (name?.toLowerCase() === "gtk" && version?.startsWith("4")) this.toolkit = "gtk4";
  }

  close(): void {
    clearTimeout(this.#watchdog);
    if (this.#route !== this.bus) closeBus(this.#route);
  }

  /** One timer serves thousands of questions: it runs from the last answer. */
  #patiently<T>(ask: (done: (answer: T) => void) => void): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#watchdog ??= setTimeout(() => this.#giveUp(), patienceMs).unref();
      if (this.#waiting.size === 0) this.#watchdog.refresh();
      this.#waiting.add(reject);
      ask((answer) => {
        this.#waiting.delete(reject);
        this.#watchdog?.refresh();
        resolve(answer);
      });
    });
  }

  #giveUp(): void {
    const error = notResponding();
    for (const reject of this.#waiting) reject(error);
    this.#waiting.clear();
  }
}
