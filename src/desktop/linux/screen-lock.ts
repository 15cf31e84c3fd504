import type { MessageBus } from "dbus-native";
import { closeBus, onSignals, openSessionBus, openSystemBus } from "./dbus.ts";

const screenSavers = ["freedesktop", "gnome", "xfce", "mate", "cinnamon"].map((maker) => `org.${maker}.ScreenSaver`);
const logind = "org.freedesktop.login1";

async function watchScreenSavers(bus: MessageBus, onLock: () => void): Promise<void> {
  const rules = screenSavers.map((name) => `interface='${name}',member='ActiveChanged'`);
  await onSignals(bus, rules, ({ member, body }) => member === "ActiveChanged" && body?.[0] === true && onLock());
}

async function watchLogind(bus: MessageBus, onLock: () => void): Promise<void> {
  const manager = { destination: logind, path: "/org/freedesktop/login1", interface: `${logind}.Manager` };
  const id = process.env.XDG_SESSION_ID ?? "auto";
  const session = await bus.invoke<string>(
    { ...manager, member: "GetSession", signature: "s", body: [id] },
    { timeout: 1000 },
  );
  await onSignals(bus, [`sender='${logind}',path='${session}'`], ({ member, body }) => {
    const changed = body?.[1] as { LockedHint?: boolean } | undefined;
    if (member === "Lock" || (member === "PropertiesChanged" && changed?.LockedHint)) onLock();
  });
}

/** Lockers announce themselves on one bus or the other, and a desktop may have neither. Returns how to stop. */
export async function watchScreenLock(onLock: () => void): Promise<() => void> {
  const buses: MessageBus[] = [];
  const sources = [
    [openSessionBus, watchScreenSavers],
    [openSystemBus, watchLogind],
  ] as const;
  await Promise.allSettled(
    sources.map(async ([open, watch]) => {
      const bus = await open();
      buses.push(bus);
      await watch(bus, onLock);
    }),
  );
  return () => buses.forEach(closeBus);
}
