import { promisify } from "node:util";
import x11 from "x11";
import { centreOf } from "../../src/core/geometry.ts";

const deviceEvents = { keyPress: 1, keyRelease: 2, press: 3, release: 4, motion: 5 };

export const keycodes = { escape: 9, enter: 36, space: 65, shift: 50 };

export async function connectDisplay(name: string) {
  const display = await new Promise((resolve, reject) => {
    x11.createClient({ display: name }, (error, ready) => (error ? reject(error) : resolve(ready))).on("error", reject);
  });
  display.client.atoms = {}; // The library shares one cache among all clients, though each server has its own atoms.
  return display;
}

/**
 * The hand of a person at the private desktop. Xvfb has a mouse and a keyboard besides its XTEST pair, and input sent
 * as those devices is reported exactly as hardware's is.
 */
export async function connectPerson(displayName: string) {
  const display = await connectDisplay(displayName);
  const { client } = display;
  const load = promisify(client.require.bind(client));
  const [xtest, xinput] = [await load("xtest"), await load("xinput")];
  const devices = await promisify(xinput.XIQueryDevice)(xinput.AllDevices);
  const idOf = (name) => devices.find((device) => device.name === name).deviceId;
  const [mouseId, keyboardId] = [idOf("Xvfb mouse"), idOf("Xvfb keyboard")];
  const queryPointer = () => promisify(client.QueryPointer.bind(client))(display.screen[0].root);

  function fake(deviceId, event, detail, point) {
    const request = Buffer.alloc(point ? 68 : 36);
    request.set([xtest.majorOpcode, 2, request.length / 4, 0, xinput.firstEvent + deviceEvents[event], detail]);
    request[35] = point ? deviceId | 0x80 : deviceId; // The high bit: a valuator event follows.
    if (point) {
      request.set([xinput.firstEvent, deviceId, 0, 0, 0, 0, 2], 36);
      request.writeInt32LE(point.x, 44);
      request.writeInt32LE(point.y, 48);
    }
    client.seq_num++;
    client.pack_stream.put(request);
    client.pack_stream.submit();
    return queryPointer();
  }

  const pointOf = (place) => ("width" in place ? centreOf(place) : place);
  const mouse = {
    move: (place) => fake(mouseId, "motion", 0, pointOf(place)),
    /** Clicks a point, or the middle of a rectangle. */
    async click(place, button = 1) {
      await mouse.move(place);
      await fake(mouseId, "press", button);
      await fake(mouseId, "release", button);
    },
    async position() {
      const { rootX, rootY } = await queryPointer();
      return { x: rootX, y: rootY };
    },
  };
  const keyboard = {
    async tap(keycode) {
      await fake(keyboardId, "keyPress", keycode);
      await fake(keyboardId, "keyRelease", keycode);
    },
  };
  /** Whether any key or mouse button is down, whoever pressed it. */
  async function isAnythingPressed() {
    const keys = await promisify(client.QueryKeymap.bind(client))();
    return ((await queryPointer()).keyMask & 0x1f00) !== 0 || [...keys].some((bits) => bits !== 0);
  }
  return { display, mouse, keyboard, isAnythingPressed };
}
