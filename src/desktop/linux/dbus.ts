import dbus, { type Message, type MessageBus } from "dbus-native";
import { patienceMs } from "../faults.ts";

const signalType = 4;

/** Resolves once the other side has accepted the connection. `direct` is for an app's own socket, which is no bus. */
export function openBus(busAddress: string, direct = false): Promise<MessageBus> {
  return new Promise((resolve, reject) => {
    const bus = dbus.createClient({ busAddress, direct, plainValues: true, authMethods: ["EXTERNAL"] });
    const unanswered = setTimeout(closeBus, patienceMs, bus).unref();
    // The error listener stays: a connection that fails later also closes, which fails its calls.
    bus.connection
      .on("error", reject)
      .on("close", () => reject(new Error("The bus closed.")))
      .on("connect", () => {
        clearTimeout(unanswered);
        resolve(bus);
      });
  });
}

export const openSessionBus = (): Promise<MessageBus> =>
  openBus(process.env.DBUS_SESSION_BUS_ADDRESS ?? `unix:path=${process.env.XDG_RUNTIME_DIR}/bus`);

export const openSystemBus = (): Promise<MessageBus> =>
  openBus(process.env.DBUS_SYSTEM_BUS_ADDRESS ?? "unix:path=/var/run/dbus/system_bus_socket");

export const closeBus = (bus: MessageBus): void => void bus.connection.stream.destroy();

/** `rules` are match rules without their type. */
export async function onSignals(bus: MessageBus, rules: readonly string[], listener: (signal: Message) => void) {
  bus.connection.on("message", (message: Message) => message.type === signalType && listener(message));
  await Promise.all(rules.map((rule) => bus.addMatch(`type='signal',${rule}`)));
}
