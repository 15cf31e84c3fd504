import { centreOf } from "../../src/core/geometry.ts";
import { until } from "../desk/processes.ts";

export const signal = new AbortController().signal;

/** Shorthand over a back end, for tests. Whatever it looks for, it waits for. */
export function drive({ sight, input }) {
  const windows = () => sight.windows(signal);
  const window = (matches) => until("a window", async () => (await windows()).find(matches));
  const front = () => window(({ focused }) => focused);
  const controls = async () => sight.controls(await front(), signal);
  const focused = async () => sight.focusedControl(await front(), signal);

  /** A control of the window in front, by its name or by a test. */
  function control(wanted) {
    const matches = typeof wanted === "string" ? ({ name, role }) => name === wanted && role !== "text" : wanted;
    return until(`the control ${wanted}`, async () => (await controls()).find(matches));
  }

  return {
    windows,
    window,
    front,
    controls,
    control,
    focused,
    /** Waits for an app's window, and gives it the focus. */
    async frontOf(app: RegExp) {
      const isOfApp = ({ app: { id }, kind }) => app.test(id) && kind !== "popup";
      return until(`the focus on ${app}`, async () => {
        const found = await window(isOfApp);
        return found.focused ? found : input.activate(found, signal);
      });
    },
    async inspect(wanted) {
      const { ref } = await control(wanted);
      return sight.inspect(await front(), ref, signal);
    },
    async click(wanted, button = "left") {
      await input.click(centreOf((await control(wanted)).bounds), { button, count: 1 }, signal);
    },
    press(keys: string) {
      const modifiers = keys.split("+");
      return input.press({ key: modifiers.pop(), modifiers }, signal);
    },
    /** The text and selection of the focused field. */
    async field() {
      const { ref } = (await focused()) ?? {};
      return ref && sight.readText(await front(), ref, signal);
    },
  };
}
