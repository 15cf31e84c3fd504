import type { Message, MessageBus } from "dbus-native";
import { PlainError } from "../../../core/errors.ts";
import { closeBus, openBus } from "../dbus.ts";

export const rootPath = "/org/a11y/atspi/accessible/root";
export const propertiesInterface = "org.freedesktop.DBus.Properties";
/** How long an app may leave every question unanswered. */
export const patienceMs = 5000;

/** One app's end of the accessibility bus. */
export class Peer {
  /** The path of the control that last announced that it had the focus. */
  lastFocused: string | undefined;
  #direct: Promise<void> | undefined;
  #route: MessageBus;
  #toolkit: string | undefined;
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

  async isGtk4(): Promise<boolean> {
    const ask = (name: string) =>
      this.call<string>({
        path: rootPath,
        interface: propertiesInterface,
        member: "Get",
        signature: "ss",
        body: ["org.a11y.atspi.Application", name],
      });
    this.#toolkit ??= (await Promise.all([ask("ToolkitName"), ask("Version")])).join(" ");
    return /^gtk 4/i.test(this.#toolkit);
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
