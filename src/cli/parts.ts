import { watch } from "node:fs";
import type { Surroundings } from "../agent/task.ts";
import { Assistant } from "../assistant/assistant.ts";
import { onActivity, onHearing, onOverlayReport } from "../assistant/senses.ts";
import { messageOf } from "../core/errors.ts";
import type { Event } from "../core/events.ts";
import type { Overlay } from "../core/overlay.ts";
import { connectDesktop } from "../desktop/connect.ts";
import type { Desktop } from "../desktop/desktop.ts";
import { startOverlay } from "../link/overlay-process.ts";
import { homeFolder, modelsFolder } from "../store/folders.ts";
import { storedGrants } from "../store/grants.ts";
import { storedRoutines } from "../store/routines.ts";
import { readSettings, writeSetting } from "../store/settings.ts";
import { openVoice } from "./speech-commands.ts";

export type Parts = Readonly<{ assistant: Assistant; overlay: Overlay; close(): Promise<void> }>;

/** Starts the real parts side by side, and joins them. Resolves once requests are taken. */
export async function startParts(onEvent: (event: Event) => void, quit: (problem?: string) => void): Promise<Parts> {
  const settings = await readSettings();
  const starting = [connectDesktop(), openVoice(settings.voice), startOverlay()] as const;
  const closeAll = async () => void (await Promise.allSettled(starting.map(async (part) => (await part).close())));
  // In this order, so that the first fault to be named is the one to fix first.
  const fault = (await Promise.allSettled(starting)).find((part) => part.status === "rejected");
  if (fault) {
    await closeAll();
    throw fault.reason;
  }
  const [desktop, voice, overlay] = await Promise.all(starting);

  const surroundings = surroundingsOf(desktop, overlay);
  const assistant = new Assistant({ overlay, voice, surroundings, readSettings }, settings).on("event", onEvent);
  const report = (error: unknown) => assistant.report(messageOf(error));
  const reload = () => readSettings().then((changed) => assistant.apply(changed), report);
  const watcher = watch(homeFolder(), (_, file) => file === "settings.json" && void reload());

  voice.onHearing((hearing) => void onHearing(assistant, overlay, surroundings.routines, hearing));
  desktop.watch((activity) => {
    onActivity(assistant, activity);
    if (activity.kind === "lost") quit(activity.reason);
  });
  const microphoneSettled = new Promise<void>((resolve) =>
    overlay.onReport((news) => {
      onOverlayReport(assistant, voice, news);
      if (news.type === "microphone" || news.type === "lost") resolve();
      if (news.type === "lost") quit(news.problem);
      if (news.type !== "command") return;
      if (news.command === "quit") quit();
      if (news.command === "toggle-control")
        writeSetting("control.enabled", !assistant.settings.control.enabled).catch(report);
    }),
  );
  assistant.apply(settings);
  // The list of installed apps comes from files. It tells nothing of the screen.
  const apps = await desktop.sight.installedApps(AbortSignal.timeout(30_000)).catch(() => []);
  voice.expect(apps.map(({ name }) => name));
  await microphoneSettled;
  assistant.tell({ type: "ready" });

  return {
    assistant,
    overlay,
    async close() {
      watcher.close();
      assistant.stop();
      await closeAll();
    },
  };
}

const surroundingsOf = (desktop: Desktop, overlay: Overlay): Surroundings => ({
  desktop,
  grants: storedGrants(),
  routines: storedRoutines(),
  machine: {
    system: desktop.system,
    ownFolders: [homeFolder(), modelsFolder()],
    get ownPid() {
      return overlay.pid;
    },
  },
});
