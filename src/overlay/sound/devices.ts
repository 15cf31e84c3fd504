/** Chromium lists these beside the real devices that they stand for. */
const aliases = ["default", "communications"];

export type Devices = Readonly<{
  /** Real devices only. What a speaker plays, offered as an input, is no microphone. */
  real: readonly MediaDeviceInfo[];
  /** Changes when a device comes or goes, and on systems that say so, when the default changes. */
  fingerprint: string;
}>;

export async function listDevices(kind: "audioinput" | "audiooutput"): Promise<Devices> {
  const all = (await navigator.mediaDevices.enumerateDevices()).filter((device) => device.kind === kind);
  return {
    real: all.filter(({ deviceId, label }) => !aliases.includes(deviceId) && !label.startsWith("Monitor of ")),
    fingerprint: all.map(({ deviceId, label }) => `${deviceId} ${label}`).join("\n"),
  };
}
