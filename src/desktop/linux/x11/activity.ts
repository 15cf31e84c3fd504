import type { XEvent } from "x11";
import type { Point } from "../../../core/geometry.ts";
import type { Activity, InputSource } from "../../desktop.ts";
import { Listeners } from "../../waiting.ts";
import type { XServer } from "./server.ts";

const softwareDevice = /XTEST|vnc|xrdp|ydotool/i;
const wheelButtons = [4, 5, 6, 7];
const kinds: Readonly<Record<string, "press" | "move" | "key">> = {
  XIRawButtonPress: "press",
  XIRawTouchBegin: "press",
  XIRawMotion: "move",
  XIRawKeyPress: "key",
};

/** What the person does, from XInput's raw events: these name their device, and no grab holds them back. */
export async function watchInput(server: XServer): Promise<Listeners<Activity>> {
  const { xinput } = server.extensions;
  const activity = new Listeners<Activity>();
  const readPhysicalDevices = async () => {
    const devices = await server.ask<{ deviceId: number; name: string }[]>((reply) =>
      xinput.XIQueryDevice(xinput.AllDevices, reply),
    );
    return new Set(devices.filter(({ name }) => !softwareDevice.test(name)).map(({ deviceId }) => deviceId));
  };
  // A device that is plugged in takes a free number, so events wait for the new list.
  const refresh = () => readPhysicalDevices().catch(() => new Set<number>());
  let physical = refresh();

  async function locatePointer(): Promise<Point> {
    const { rootX, rootY } = await server.ask<{ rootX: number; rootY: number }>((reply) =>
      server.client.QueryPointer(server.root, reply),
    );
    return { x: rootX, y: rootY };
  }

  async function report(kind: "press" | "move" | "key", device: number, duringOwnInput: boolean): Promise<void> {
    const source: InputSource = (await physical).has(device) ? "physical" : "software";
    if (source === "software" && duringOwnInput) return;
    activity.emit(kind === "key" ? { kind, source } : { kind, source, point: await locatePointer() });
  }

  function onEvent(event: XEvent): void {
    const { name = "", deviceId, sourceId = 0, detail = 0 } = event;
    if (name === "XIHierarchyChanged") physical = refresh();
    const kind = kinds[name];
    // Each event comes twice: at once from its device, and from the master device when no grab has frozen that.
    if (!kind || deviceId !== sourceId) return;
    if (name === "XIRawButtonPress" && wheelButtons.includes(detail)) return;
    report(kind, sourceId, server.isOwn(event)).catch(() => {}); // A lost connection is reported below.
  }

  server.events.add(onEvent);
  server.lost.add((reason) => activity.emit({ kind: "lost", reason }));
  const mask = ["HierarchyChanged", "RawButtonPress", "RawKeyPress", "RawMotion", "RawTouchBegin"];
  xinput.XISelectEvents(server.root, { deviceId: xinput.AllDevices, mask });
  await server.focus();
  return activity;
}
