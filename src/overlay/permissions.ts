import { shell, systemPreferences } from "electron";
import type { Permission } from "../core/overlay.ts";

type Gate = Omit<Permission, "granted"> & Readonly<{ isOpen(): boolean; pane: string }>;

const mayRecord = (what: "microphone" | "screen") => () => systemPreferences.getMediaAccessStatus(what) === "granted";
const macPane = (name: string) => `x-apple.systempreferences:com.apple.preference.security?Privacy_${name}`;
const microphone = { name: "Microphone", purpose: "To hear you.", isOpen: mayRecord("microphone") };

/** Linux under X11 asks for none. */
const gatesBySystem: Partial<Record<NodeJS.Platform, readonly Gate[]>> = {
  win32: [{ ...microphone, pane: "ms-settings:privacy-microphone" }],
  darwin: [
    { ...microphone, pane: macPane("Microphone") },
    {
      name: "Accessibility",
      purpose: "To read controls, click and type.",
      isOpen: () => systemPreferences.isTrustedAccessibilityClient(false),
      pane: macPane("Accessibility"),
    },
    {
      name: "Screen Recording",
      purpose: "To take pictures of allowed apps. Restart Sayso after granting it.",
      isOpen: mayRecord("screen"),
      pane: macPane("ScreenCapture"),
    },
  ],
};
const gates = gatesBySystem[process.platform] ?? [];

export const listPermissions = (): Permission[] =>
  gates.map(({ name, purpose, isOpen }) => ({ name, purpose, granted: isOpen() }));

export function openPane(name: string): void {
  const gate = gates.find((each) => each.name === name);
  if (gate) shell.openExternal(gate.pane).catch(console.error);
}
