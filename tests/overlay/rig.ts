import { promisify } from "node:util";
import x11 from "x11";
import { startOverlay } from "../../src/link/overlay-process.ts";
import { startDesk } from "../desk/desk.ts";
import { until } from "../desk/processes.ts";

export const restingScene = {
  status: "asleep",
  controlEnabled: true,
  mode: "supervised",
  shortcuts: { pause: "Control+Alt+Shift+P", stop: "Control+Alt+Shift+S" },
};

/** The real overlay on a private desktop, with the test in the engine's place. */
export async function startRig(deskOptions = {}, prepare = async (_desk) => {}) {
  const desk = await startDesk(deskOptions);
  desk.enter();
  const { client, screen } = await promisify(x11.createClient)({ display: desk.env.DISPLAY });
  client.atoms = {}; // The library shares one cache among all displays.
  const call = (request, ...args) => promisify(client[request].bind(client))(...args);
  const property = async (id, name) =>
    (await call("GetProperty", 0, id, await call("InternAtom", false, name), 0, 0, 100)).data;

  await prepare(desk);
  const overlay = await startOverlay();
  const reports = [];
  const sound = [];
  overlay.onReport((report) => (report.type === "sound" ? sound.push(report.samples) : reports.push(report)));

  /** The windows that no window manager holds and that are on the screen now, as the X server has them. */
  async function floating() {
    const { children } = await call("QueryTree", screen[0].root);
    const describe = async (id) => {
      const { mapState, overrideRedirect } = await call("GetWindowAttributes", id);
      if (mapState !== 2 || !overrideRedirect) return [];
      const { xPos: x, yPos: y, width, height } = await call("GetGeometry", id);
      const pid = await property(id, "_NET_WM_PID");
      const title = String(await property(id, "_NET_WM_NAME"));
      return x + width > 0 ? { title, pid: pid.length && pid.readUInt32LE(), bounds: { x, y, width, height } } : [];
    };
    return (await Promise.all(children.map(describe))).flat();
  }

  /** Waits for a report with these fields, and takes it off the list. */
  const next = (fields) =>
    until(`a report of ${JSON.stringify(fields)}`, () => {
      const index = reports.findIndex((report) => Object.entries(fields).every(([key, is]) => report[key] === is));
      return index >= 0 && reports.splice(index, 1)[0];
    });
  const show = (scene = {}) => overlay.show({ ...restingScene, ...scene });

  return {
    desk,
    overlay,
    reports,
    sound,
    screen: { x: 0, y: 0, ...desk.size },
    floating,
    next,
    show,
    titleUnderPointer: async () =>
      String(await property((await call("QueryPointer", screen[0].root)).child || screen[0].root, "_NET_WM_NAME")),
    focus: async () => (await call("GetInputFocus")).focus,
    /** Shows a card, and gives its buttons by answer. */
    async ask(card, scene = {}) {
      await show({ status: "working", ...scene, card });
      const { buttons } = await next({ type: "card-shown", id: card.id });
      return Object.fromEntries(buttons.map((button) => [button.id, button]));
    },
    async close() {
      await overlay.close();
      client.terminate();
      await desk.close();
    },
  };
}
