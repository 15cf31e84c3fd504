import { once } from "node:events";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { connectDisplay } from "./person.ts";
import { end, until } from "./processes.ts";

const opcodes = { queryTree: 15, getProperty: 20, getImage: 73, shmGetImage: 4, fakeInput: 2 };
const only = (code) => ({ first: code, last: code });

/** Counts, inside the desk's own X server and accessibility bus, the pictures, lists, queries and input asked of them. */
export async function wiretap(desk, { inputOnly = false } = {}) {
  const [{ client }, { client: recorder }] = [
    await connectDisplay(desk.env.DISPLAY),
    await connectDisplay(desk.env.DISPLAY),
  ];
  const load = (name, from = client) => promisify(from.require.bind(from))(name);
  const [record, shm, xtest, res] = [await load("record"), await load("shm"), await load("xtest"), await load("res")];
  const seen = { pictures: 0, accessibilityQueries: 0, inputTimes: [], listers: new Set() };

  const context = client.AllocID();
  record.CreateContext(
    context,
    0,
    [record.CS.AllClients],
    [
      ...(inputOnly ? [] : [opcodes.queryTree, opcodes.getProperty, opcodes.getImage]).map((code) => ({
        coreRequests: only(code),
      })),
      { extRequests: { major: only(shm.majorOpcode), minor: only(opcodes.shmGetImage) } },
      { extRequests: { major: only(xtest.majorOpcode), minor: only(opcodes.fakeInput) } },
    ],
  );
  const roundTrip = () => promisify(client.GetInputFocus.bind(client))();
  await roundTrip();
  let isRecording = false;
  (await load("record", recorder)).EnableContext(
    context,
    ({ category, data, xidBase }) => {
      isRecording = true;
      if (category !== record.Category.FromClient) return;
      for (let at = 0; at < data.length; at += 4 * data.readUInt16LE(at + 2)) {
        if (data[at] === opcodes.getImage || data[at] === shm.majorOpcode) seen.pictures++;
        else if (data[at] !== xtest.majorOpcode) seen.listers.add(xidBase);
        // The person's own devices use extension events, which have higher numbers than core ones.
        else if (data[at + 4] <= xtest.MotionNotify) seen.inputTimes.push(Date.now());
      }
    },
    () => {},
  );
  await until("the recording", () => isRecording);

  const monitor = desk.spawn(
    "dbus-monitor",
    ["--address", desk.accessibilityBus, "--profile", ...(inputOnly ? ["member=None"] : [])],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const lines = createInterface(monitor.stdout).on("line", (line) => {
    if (/^mc\t.*\torg\.a11y\.atspi\.(Accessible|Component|Text|Collection|Cache)\t/.test(line))
      seen.accessibilityQueries++;
  });
  await once(lines, "line");

  return {
    /** When each piece of injected input arrived. */
    inputTimes: seen.inputTimes,
    /** `windowQueries` says whether that process asked about any window. */
    async counts(pid: number) {
      const owners = await promisify(res.QueryClientIds)([{ client: 0, mask: res.ClientIdMask.LocalClientPID }]);
      await roundTrip();
      return {
        pictures: seen.pictures,
        windowQueries: owners.some((owner) => owner.value[0] === pid && seen.listers.has(owner.client)),
        accessibilityQueries: seen.accessibilityQueries,
        inputs: seen.inputTimes.length,
      };
    },
    async close() {
      recorder.stream.destroy();
      client.terminate();
      await end(monitor);
    },
  };
}
