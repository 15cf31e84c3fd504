import { watch } from "node:fs";
import type { Surroundings } from "../agent/task.ts";
import { Assistant, type AssistantPorts } from "../assistant/assistant.ts";
import { onActivity, onHearing, onOverlayReport } from "../assistant/senses.ts";
import { messageOf, PlainError } from "../core/errors.ts";
import type { Event } from "../core/events.ts";
import type { Overlay } from "../core/overlay.ts";
import type { Settings } from "../core/settings.ts";
import type { VoiceSettings } from "../core/voice-settings.ts";
import { connectDesktop } from "../desktop/connect.ts";
import type { Desktop } from "../desktop/desktop.ts";
import { startOverlay } from "../link/overlay-process.ts";
import { homeFolder, modelsFolder } from "../store/folders.ts";
import { storedGrants } from "../store/grants.ts";
import { findModels, type PullProgress, pullModels } from "../store/models.ts";
import { storedRoutines } from "../store/routines.ts";
import { hasSettingsFile, readSettings, writeSetting } from "../store/settings.ts";
import { ReplaceableVoice } from "./replaceable-voice.ts";
import { openVoice } from "./speech-commands.ts";
import { chronicle } from "./window/chronicle.ts";
import { formOf } from "./window/form.ts";
import { grantWishes } from "./window/wishes.ts";

export type Parts = Readonly<{
  assistant: Assistant;
  overlay: Overlay;
  /** Resolves once requests are taken. On a first run, that is after a download. */
  ready: Promise<void>;
  close(): Promise<void>;
}>;

type Quit = (problem?: string) => void;

/** Starts the real parts side by side, and joins them. */
export async function startParts(onEvent: (event: Event) => void, quit: Quit): Promise<Parts> {
  const settings = await readSettings();
  const desktop = await connectDesktop();
  const startingOverlay = startOverlay();
  const voice = new ReplaceableVoice(async (wanted, signal) => {
    await findModels(wanted).catch(async (missing) =>
      download(wanted, await startingOverlay, onEvent, signal).catch((cause) => {
        throw new PlainError([...new Set([missing, cause].map(messageOf))].join(" "), { cause });
      }),
    );
    return openVoice(wanted);
  });
  const voiceLoaded = voice.use(settings.voice);
  voiceLoaded.catch(() => {}); // It is awaited once there is an overlay.
  const closeAll = async () =>
    void (await Promise.allSettled([desktop.close(), voice.close(), startingOverlay.then((each) => each.close())]));
  const overlay = await startingOverlay.catch(async (fault) => {
    await closeAll();
    throw fault;
  });

  const surroundings = surroundingsOf(desktop, overlay);
  const assistant = new Assistant({ overlay, voice, surroundings, readSettings }, settings).on("event", onEvent);
  const microphoneSettled = joinSenses(assistant, { overlay, voice, surroundings }, quit);
  chronicle(assistant, overlay);
  grantWishes(assistant, overlay, surroundings);
  const stopFollowing = followSettings(assistant, overlay, voice);
  if (!hasSettingsFile()) overlay.reveal("welcome");

  async function becomeReady() {
    // The list of installed apps comes from files. It tells nothing of the screen.
    const apps = await desktop.sight.installedApps(AbortSignal.timeout(30_000)).catch(() => []);
    voice.expect(apps.map(({ name }) => name));
    await Promise.all([voiceLoaded, microphoneSettled]);
    void assistant.presenter.update({ hasModels: true });
    assistant.tell({ type: "ready" });
  }

  return {
    assistant,
    overlay,
    ready: becomeReady(),
    async close() {
      stopFollowing();
      assistant.stop();
      await closeAll();
    },
  };
}

/** Shows its progress in the window, in whole megabytes. */
async function download(
  settings: VoiceSettings,
  overlay: Overlay,
  onEvent: (event: Event) => void,
  signal: AbortSignal,
): Promise<void> {
  const text = 'A speech model is missing, so Sayso is downloading it, as "sayso models pull" would.';
  const megabytes = (bytes: number) => Math.round(bytes / 1e6);
  let shown: number | undefined;
  const onProgress = ({ doneBytes, totalBytes }: PullProgress) => {
    if (megabytes(doneBytes) === shown) return;
    if (shown === undefined) onEvent({ type: "problem", text });
    shown = megabytes(doneBytes);
    overlay.present({ download: { doneMb: shown, totalMb: megabytes(totalBytes) } });
  };
  await pullModels(settings, onProgress, signal).finally(() => overlay.present({ download: null }));
}

/** Resolves once the microphone is live, or is known not to be. */
function joinSenses(
  assistant: Assistant,
  { overlay, voice, surroundings }: Omit<AssistantPorts, "readSettings">,
  quit: Quit,
): Promise<void> {
  voice.onHearing((hearing) => void onHearing(assistant, overlay, surroundings.routines, hearing));
  surroundings.desktop.watch((activity) => {
    onActivity(assistant, activity);
    if (activity.kind === "lost") quit(activity.reason);
  });
  const toggleControl = () =>
    writeSetting("control.enabled", !assistant.settings.control.enabled).catch((error) =>
      assistant.report(messageOf(error)),
    );
  return new Promise((settled) =>
    overlay.onReport((news) => {
      onOverlayReport(assistant, voice, news);
      if (news.type === "microphone") settled();
      if (news.type === "lost") quit(news.problem);
      if (news.type === "command" && news.command === "quit") quit();
      if (news.type === "command" && news.command === "toggle-control") void toggleControl();
    }),
  );
}

/** Applies the settings now, and again whenever their file changes, until the returned function is called. */
function followSettings(assistant: Assistant, overlay: Overlay, voice: ReplaceableVoice): () => void {
  const show = (settings: Settings) => {
    assistant.apply(settings);
    overlay.present({ sections: formOf(settings) });
  };
  async function reload() {
    const settings = await readSettings();
    show(settings);
    await voice.use(settings.voice);
  }
  show(assistant.settings);
  const watcher = watch(homeFolder(), (_, file) => {
    if (file === "settings.json") reload().catch((error) => assistant.report(messageOf(error)));
  });
  return () => watcher.close();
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
