import { join } from "node:path";
import { isAnythingPressed } from "../../windows/pressed.ts";
import { openNativeStage } from "./native.ts";

export const openStage = async () => ({
  ...(await openNativeStage(join(process.env.ProgramFiles, "Google/Chrome/Application/chrome.exe"))),
  editor: "Notepad",
  command: "ctrl",
  firstLineY: 10,
  isAnythingPressed,
});
