/** Chromium lists these beside the real devices that they stand for. */
const aliases = ["default", "communications"];

export type Devices = Readonly<{
  /** Real devices only. What a speaker plays, offered as an input, is no microphone. */
  real: readonly MediaDeviceInfo[];
  /** The one that was asked for, while it is plugged in. */
  chosen: MediaDeviceInfo | undefined;
  /** Changes with the choice, when a device comes or goes, and, on systems that say so, with the default. */
  fingerprint: string;
}>;

/** Devices go by name, because Chromium gives them new ids at each launch. */
export async function listDevices(kind: "audioinput" | "audiooutput", name?: string): Promise<Devices> {
  const all = (await navigator.mediaDevices.enumerateDevices()).filter((device) => device.kind === kind);
  const real = all.filter(({ deviceId, label }) => !aliases.includes(deviceId) && !label.startsWith("Monitor of "));
  return {
    real,
    chosen: real.find(({ label }) => label === name),
    fingerprint: [name, ...all.map(({ deviceId, label }) => `${deviceId} ${label}`)].join("\n"),
  };
}
