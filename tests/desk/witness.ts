import { connectDesktop } from "../../src/desktop/connect.ts";
import { until } from "./processes.ts";

export const never = new AbortController().signal;

/** Sees the desk from outside Sayso's process, to learn what is really on the screen. */
export async function openWitness(desk) {
  desk.enter();
  const desktop = await connectDesktop();
  const { sight, input } = desktop;
  const windows = () => sight.windows(never);
  const windowOf = async (app: RegExp) =>
    (await windows()).find(({ app: { id }, kind }) => app.test(id) && (kind === "normal" || kind === "dialog"));
  const front = async () => (await windows()).find(({ focused }) => focused);

  /** The text of an app's first multi-line field. */
  async function documentText(app = /mousepad/) {
    const window = (await windows()).find((each) => app.test(each.app.id) && each.kind === "normal");
    const field =
      window && (await sight.controls(window, never)).find(({ editable, multiline }) => editable && multiline);
    return field && (await sight.readText(window, field.ref, never))?.text;
  }

  async function focus(app: RegExp) {
    const window = await until(`a window of ${app}`, () => windowOf(app));
    // A window manager that has only just started can miss the first request.
    await until(
      `the focus on ${app}`,
      async () => app.test((await front())?.app.id ?? "") || input.activate(window, never),
    );
    return front();
  }

  return {
    desktop,
    windows,
    windowOf,
    front,
    focus,
    documentText,
    async focused() {
      const window = await front();
      return window && sight.focusedControl(window, never);
    },
    /** Starts an app as the person would have, and waits until it has the focus. */
    async open(command: string, args = [], app = new RegExp(command)) {
      const child = desk.spawn(command, args);
      await focus(app);
      return child;
    },
    /** Waits for a control of the window in front. */
    control: (name: string) =>
      until(`the control "${name}"`, async () => {
        const window = await front();
        return window && (await sight.controls(window, never)).find((control) => control.name === name);
      }),
    close: () => desktop.close(),
  };
}
