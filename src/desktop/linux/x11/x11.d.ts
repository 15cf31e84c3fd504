/** The part of the `x11` package that Sayso uses. */
declare module "x11" {
  import type { EventEmitter } from "node:events";
  import type { Socket } from "node:net";

  /** Returning true marks an error as handled. */
  export type Reply<T> = (error: Error | null | undefined, value: T) => unknown;

  /** Each kind of event fills only some of these. */
  export type XEvent = Readonly<{
    name?: string;
    /** The last of this connection's requests that the server had begun when the event happened. */
    seq: number;
    wid?: number;
    /** The window that was configured, as against the one that reports it. */
    wid1?: number;
    overrideRedirect?: number;
    x?: number;
    y?: number;
    width?: number;
    height?: number;
    atom?: number;
    message_type?: number;
    data?: ArrayLike<number>;
    deviceId?: number;
    sourceId?: number;
    detail?: number;
    xkbType?: number;
  }>;

  export type Extensions = {
    xtest: Record<
      "majorOpcode" | "KeyPress" | "KeyRelease" | "ButtonPress" | "ButtonRelease" | "MotionNotify",
      number
    > & {
      FakeInput(type: number, detail: number, delayMs: number, root: number, x: number, y: number): void;
    };
    xinput: {
      AllDevices: number;
      XIQueryDevice(device: number, reply: Reply<{ deviceId: number; name: string }[]>): void;
      XISelectEvents(window: number, masks: { deviceId: number; mask: readonly string[] | 0 }): void;
    };
    xkb: {
      UseCoreKbd: number;
      EventType: Record<"NewKeyboardNotify" | "MapNotify", number>;
      SelectEvents(device: number, affect: number, clear: number, all: number, affectMap: number, map: number): void;
      GetState(device: number, reply: Reply<{ lockedMods: number; lockedGroup: number }>): void;
      LatchLockState(
        device: number,
        affectLocks: number,
        locks: number,
        lockGroup: boolean,
        group: number,
        affectLatches: number,
        latches: number,
        latchGroup: boolean,
        groupLatch: number,
      ): void;
    };
    res: {
      ClientIdMask: { LocalClientPID: number };
      QueryClientIds(specs: { client: number; mask: number }[], reply: Reply<{ value: number[] }[]>): void;
    };
    xinerama: { QueryScreens(reply: Reply<{ x: number; y: number; width: number; height: number }[]>): void };
  };

  export interface Client extends EventEmitter {
    seq_num: number;
    atoms: Record<string, number>;
    screenNum: number | string;
    stream: Socket;
    require<Name extends keyof Extensions>(name: Name, reply: Reply<Extensions[Name]>): void;
    terminate(): void;
    QueryExtension(name: string, reply: Reply<{ present: number }>): void;
    InternAtom(onlyIfExists: boolean, name: string, reply: Reply<number>): void;
    ChangeWindowAttributes(window: number, values: { eventMask: number }): void;
    GetWindowAttributes(
      window: number,
      reply: Reply<{ klass: number; mapState: number; overrideRedirect: number }>,
    ): void;
    GetGeometry(window: number, reply: Reply<{ width: number; height: number }>): void;
    TranslateCoordinates(
      from: number,
      to: number,
      x: number,
      y: number,
      reply: Reply<{ destX: number; destY: number }>,
    ): void;
    QueryTree(window: number, reply: Reply<{ parent: number; children: number[] }>): void;
    GetProperty(
      remove: 0,
      window: number,
      name: number,
      type: number,
      offset: number,
      length: number,
      reply: Reply<{ data: Buffer }>,
    ): void;
    SendClientMessage(to: number, window: number, type: number, format: 32, data: number[], mask?: number): void;
    GetInputFocus(reply: Reply<{ focus: number }>): void;
    QueryPointer(window: number, reply: Reply<{ rootX: number; rootY: number }>): void;
    GetPointerMapping(reply: Reply<number[]>): void;
    GetKeyboardMapping(first: number, count: number, reply: Reply<number[][]>): void;
    ChangeKeyboardMapping(first: number, keysymsPerKeycode: number, keysyms: number[]): void;
    GetImage(
      format: number,
      window: number,
      x: number,
      y: number,
      width: number,
      height: number,
      planes: number,
      reply: Reply<{ depth: number; data: Buffer }>,
    ): void;
  }

  export type Setup = Readonly<{
    client: Client;
    screen: { root: number }[];
    min_keycode: number;
    max_keycode: number;
  }>;

  const x11: {
    createClient(options: object, reply: Reply<Setup>): Client;
    eventMask: Record<"StructureNotify" | "SubstructureNotify" | "PropertyChange" | "FocusChange", number>;
  };
  export default x11;
}
