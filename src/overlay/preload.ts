import { contextBridge, ipcRenderer } from "electron";
import type { Bridge, bridgeChannel } from "./bridge.ts";

// Spelt again, and checked by its type, so that no schema is bundled into every page.
const channel: typeof bridgeChannel = "sayso";

contextBridge.exposeInMainWorld("sayso", {
  send: (message) => ipcRenderer.send(channel, message),
  listen: (listener) => void ipcRenderer.on(channel, (_event, message) => listener(message)),
} satisfies Bridge);
