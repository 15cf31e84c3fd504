type Closable = Readonly<{ close(): Promise<void> }>;

/** Lends something to a piece of work. */
export type OnDemand<Thing> = <Result>(work: (thing: Thing) => Promise<Result>) => Promise<Result>;

/** Opens a thing when it is first needed, and closes it once it has been idle for that long. */
export function onDemand<Thing extends Closable>(open: () => Promise<Thing>, idleMs: number): OnDemand<Thing> {
  let opened: Promise<Thing> | undefined;
  let users = 0;
  let idle: NodeJS.Timeout | undefined;

  function close(): void {
    // If it never opened, the work that wanted it has been told.
    opened?.then((thing) => thing.close()).catch(() => {});
    opened = undefined;
  }

  return async (work) => {
    clearTimeout(idle);
    users++;
    try {
      opened ??= open();
      return await work(await opened);
    } finally {
      if (--users === 0) idle = setTimeout(close, idleMs).unref();
    }
  };
}
