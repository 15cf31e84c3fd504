import { setTimeout as sleep } from "node:timers/promises";
import { initialState, sceneOf } from "../assistant/state.ts";
import { messageOf, PlainError } from "../core/errors.ts";
import type { Overlay, OverlayReport } from "../core/overlay.ts";
import { type Settings, settingsSchema } from "../core/settings.ts";
import { connectDesktop } from "../desktop/connect.ts";
import { startOverlay } from "../link/overlay-process.ts";
import { modelsFolder } from "../store/folders.ts";
import { logFile } from "../store/log.ts";
import { readSettings } from "../store/settings.ts";
import { isSet, testConnection, testGrounding } from "./connection.ts";
import { openVoice } from "./speech-commands.ts";

/** A `note` is worth knowing, but Sayso works with it. */
type Finding = Readonly<{ status: "ok" | "note" | "problem"; text: string }>;
/** Gives a sentence on what is well, or throws one with the fix. */
type Check = () => Promise<string | Finding>;

const patienceMs = 20_000;

/** Checks all that Sayso needs. It takes no picture, lists no window and keeps no sound. */
export async function doctor({ json, selfTest }: Readonly<{ json?: boolean; selfTest?: boolean }>): Promise<void> {
  const settings = await readSettings().catch(() => settingsSchema.parse({}));
  const examine = async (name: string, check: Check | undefined) => {
    const result = await check?.().catch((error): Finding => ({ status: "problem", text: messageOf(error) }));
    if (!result) return;
    const { status, text }: Finding = typeof result === "string" ? { status: "ok", text: result } : result;
    console.log(json ? JSON.stringify({ check: name, status, text }) : `${status.padEnd(8)}${name.padEnd(18)}${text}`);
    if (status === "problem") process.exitCode = 1;
  };

  await examine("Settings", () => readSettings().then(() => "They are valid."));
  await examine("Computer control", async () => checkControl(settings));
  await examine("Display", checkDisplay);
  await examine("Accessibility", process.platform === "linux" ? checkAccessibilityBus : undefined);
  for (const [name, check] of await overlayChecks(settings)) await examine(name, check);
  await examine("Speech models", () => checkSpeechModels(settings));
  await examine("Language model", () => checkModel(settings, "model"));
  await examine("Screen model", isSet(settings.screenModel) ? () => checkModel(settings, "screenModel") : undefined);
  const { url } = settings.grounding;
  await examine("Grounding", url ? () => testGrounding(url) : undefined);
  await examine("Self-test", selfTest ? async () => (await import("./self-test.ts")).selfTest() : undefined);
  if (!json) console.log(`\nThe log is ${logFile()}`);
}

const checkControl = ({ control }: Settings): string | Finding =>
  control.enabled
    ? "It is on."
    : { status: "note", text: "It is off. Switch it on in Settings, or run: sayso config set control.enabled true" };

async function checkDisplay(): Promise<string> {
  const desktop = await connectDesktop();
  const displays = await desktop.sight.displays(AbortSignal.timeout(patienceMs)).finally(() => desktop.close());
  return `${displays.map(({ bounds, scale }) => `${bounds.width}×${bounds.height} at scale ${scale}`).join(", ")}.`;
}

async function checkAccessibilityBus(): Promise<string> {
  const { AccessibilityBus } = await import("../desktop/linux/atspi/bus.ts");
  const ignore = () => {};
  await (await AccessibilityBus.open(ignore, ignore)).close();
  return "The service answers.";
}

/** Only the overlay can reach the microphone, the speaker and the system's permissions. */
async function overlayChecks(settings: Settings): Promise<[string, Check][]> {
  const reports = await startOverlay().then((overlay) => sound(overlay, settings), messageOf);
  const fail = (problem: string) => Promise.reject(new PlainError(problem));
  if (typeof reports === "string")
    return [
      ["Microphone", () => fail(reports)],
      ["Speaker", () => fail(reports)],
    ];

  const microphone = reports.findLast((report) => report.type === "microphone");
  const noSpeaker = reports.find((report) => report.type === "problem")?.text;
  const missing = reports
    .flatMap((report) => (report.type === "permissions" ? report.permissions : []))
    .flatMap(({ name, granted }) => (granted ? [] : name));
  const silent = microphone?.problem ?? "It did not open in time. Check your system's sound settings.";
  const grantThem = `Grant ${missing.join(" and ")}. Sayso's Settings has a button for each.`;
  return [
    ["Microphone", async () => (microphone?.live ? "Sound arrives." : fail(silent))],
    ["Speaker", async () => (noSpeaker ? fail(noSpeaker) : "It plays.")],
    ["Permissions", async () => (missing.length > 0 ? fail(grantThem) : "None is missing.")],
  ];
}

/** Opens the microphone and plays a moment of silence. Gives all that the overlay reported. */
async function sound(overlay: Overlay, { devices }: Settings): Promise<OverlayReport[]> {
  const reports: OverlayReport[] = [];
  const settled = new Promise<void>((resolve) =>
    overlay.onReport((report) => {
      if (report.type !== "sound") reports.push(report);
      if (report.type === "microphone") resolve();
    }),
  );
  await overlay.show(sceneOf({ ...initialState, devices }));
  await overlay.play({ samples: new Float32Array(800), sampleRateHz: 8000 }, () => {}, AbortSignal.timeout(patienceMs));
  await Promise.race([settled, sleep(patienceMs, undefined, { ref: false })]);
  await overlay.close();
  return reports;
}

async function checkSpeechModels({ voice }: Settings): Promise<string> {
  await (await openVoice(voice)).close();
  return `They load, from ${modelsFolder()}`;
}

async function checkModel(settings: Settings, section: "model" | "screenModel"): Promise<Finding> {
  const { works, text } = await testConnection(settings, section, false);
  return { status: works ? "ok" : isSet(settings[section]) ? "problem" : "note", text };
}
