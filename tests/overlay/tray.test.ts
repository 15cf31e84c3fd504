import { expect, onTestFinished, test } from "vitest";
import { closeBus, openBus } from "../../src/desktop/linux/dbus.ts";
import { until } from "../desk/processes.ts";
import { startRig } from "./rig.ts";

const watcher = "org.kde.StatusNotifierWatcher";

/** Takes the place of a desktop's panel, and reads and clicks the icon's menu over the bus as a panel does. */
async function hostTray(desk) {
  const bus = await openBus(desk.env.DBUS_SESSION_BUS_ADDRESS);
  let destination;
  bus.connection.on("message", ({ member, sender }) => {
    if (member === "RegisterStatusNotifierItem") destination = sender;
  });
  bus.exportInterface(
    { RegisterStatusNotifierItem: () => null, IsStatusNotifierHostRegistered: true },
    "/StatusNotifierWatcher",
    {
      name: watcher,
      methods: { RegisterStatusNotifierItem: ["s", ""] },
      properties: { IsStatusNotifierHostRegistered: "b" },
    },
  );
  await bus.requestName(watcher, 0);

  const menu = { path: "/com/canonical/dbusmenu", interface: "com.canonical.dbusmenu" };
  async function items() {
    await until("the tray icon", () => destination);
    const layout = { ...menu, destination, member: "GetLayout", signature: "iias", body: [0, -1, []] };
    const [, [, , children]] = await bus.invoke(layout);
    return Object.fromEntries(children.map(([id, properties]) => [properties.label, { id, ...properties }]));
  }
  async function click(label) {
    const body = [(await items())[label].id, "clicked", ["i", 0], 0];
    await bus.invoke({ ...menu, destination, member: "Event", signature: "isvu", body });
  }
  return { items, click, close: () => closeBus(bus) };
}

test("the tray shows the state, and its menu gives commands", async () => {
  let tray;
  const rig = await startRig({}, async (desk) => {
    tray = await hostTray(desk);
  });
  onTestFinished(() => rig.close().finally(tray.close));

  await rig.show();
  await expect.poll(tray.items).toMatchObject({ "Sayso: Asleep": {}, "Computer control": { "toggle-state": 1 } });
  await rig.show({ status: "working", controlEnabled: false });
  await expect.poll(tray.items).toMatchObject({ "Sayso: Working": {}, "Computer control": { "toggle-state": 0 } });

  await tray.click("Stop");
  await rig.next({ type: "command", command: "stop" });
  await tray.click("Settings…");
  await rig.next({ type: "window", open: true });
});
