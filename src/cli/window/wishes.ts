import type { Surroundings } from "../../agent/task.ts";
import type { Assistant } from "../../assistant/assistant.ts";
import { messageOf } from "../../core/errors.ts";
import type { Overlay } from "../../core/overlay.ts";
import { requireWithinLimit } from "../../core/request-limit.ts";
import type { View, Wish } from "../../core/view.ts";
import type { InputSource } from "../../desktop/desktop.ts";
import { setStartAtLogin, startsAtLogin } from "../../store/launchers.ts";
import { readSettings, writeSetting } from "../../store/settings.ts";

const testClickMs = 5000;

/** Does what the person asks for in the window, and tells the window what came of it. */
export function grantWishes(assistant: Assistant, overlay: Overlay, { grants, routines, desktop }: Surroundings): void {
  let lastPress: Readonly<{ source: InputSource; atMs: number }> | undefined;
  desktop.watch((activity) => {
    if (activity.kind === "press") lastPress = { source: activity.source, atMs: performance.now() };
  });

  const stored = async (): Promise<View> => ({
    grants: await grants.list(),
    routines: (await routines.list()).map(({ name }) => name),
    startsAtLogin: startsAtLogin(),
  });

  /** Gives what has changed in the view. Settings reach it through their file, like anyone else's changes. */
  async function grant(wish: Wish): Promise<View> {
    switch (wish.kind) {
      case "refresh":
        await readSettings(); // A broken file is named in the window.
        return stored();
      case "request":
        requireWithinLimit(wish.text);
        void assistant.request({ text: wish.text, via: "typed" });
        return {};
      case "set":
        await writeSetting(wish.key, wish.value);
        return {};
      case "revoke":
        return grants.revoke(wish.id).then(stored);
      case "forget":
        return routines.forget(wish.name).then(stored);
      case "start-at-login":
        return setStartAtLogin(wish.on).then(stored);
      case "connect": {
        const { testConnection } = await import("../connection.ts"); // The model's client is slow to load.
        return { [wish.section]: await testConnection(await readSettings(), wish.section, wish.thorough) };
      }
      case "test-click": {
        const press = lastPress && performance.now() - lastPress.atMs < testClickMs ? lastPress : undefined;
        return { pointer: press?.source ?? "software" };
      }
      case "finish-welcome":
        // The first run is over once there is a settings file.
        await writeSetting("control.enabled", (await readSettings()).control.enabled);
        return {};
    }
  }

  overlay.onReport(async (report) => {
    if (report.type !== "wish") return;
    const problem = await grant(report.wish).then((view) => void overlay.present(view), messageOf);
    overlay.reply(report.id, problem);
  });
}
