import { execFileSync } from "node:child_process";
import { graphics } from "../../../src/desktop/macos/foundation.ts";
import { openNativeStage } from "./native.ts";

const isKeyDown = graphics("bool CGEventSourceKeyState(int32, uint16)");
const isButtonDown = graphics("bool CGEventSourceButtonState(int32, uint32)");
const wholeSession = 0;

/** TextEdit is to start with a plain empty document, correct nothing, and ask before closing. */
const preferences = [
  ["RichText", "NO"],
  ["NSShowAppCentricOpenPanelInsteadOfUntitledFile", "NO"],
  ["CorrectSpellingAutomatically", "NO"],
  ["NSAutomaticCapitalizationEnabled", "NO"],
  ["NSCloseAlwaysConfirmsChanges", "YES"],
];

export async function openStage() {
  for (const [key, value] of preferences)
    execFileSync("defaults", ["write", "com.apple.TextEdit", key, "-bool", value]);
  return {
    ...(await openNativeStage("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")),
    editor: "TextEdit",
    command: "super",
    firstLineY: 7,
    isAnythingPressed: () =>
      [0, 1, 2].some((button) => isButtonDown(wholeSession, button)) ||
      Array.from({ length: 128 }, (_, key) => isKeyDown(wholeSession, key)).includes(true),
  };
}
