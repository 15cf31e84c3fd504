import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { app, BrowserWindow, type BrowserWindowConstructorOptions, type Session, session } from "electron";
import { bridgeChannel, type FromPage, fromPageSchema, type ToPage } from "./bridge.ts";

export type Page = Readonly<{ window: BrowserWindow; send(message: ToPage): void }>;

/** Without `persist:`, nothing of this session is written to disk. */
const partition = "sayso";

/** Takes from every page all but its own files, the microphone and the speaker. Call once, before any page opens. */
export function confinePages(): void {
  for (const each of [session.defaultSession, session.fromPartition(partition)]) confine(each);
  app.on("web-contents-created", (_event, contents) => {
    contents.on("will-navigate", (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: "deny" }));
    contents.on("render-process-gone", () => app.exit(1)); // The engine starts a new overlay.
  });
}

function confine(pages: Session): void {
  pages.setSpellCheckerLanguages([]); // Chromium would download their dictionaries.
  pages.setSpellCheckerEnabled(false);
  const ownFiles = decodeURI(`${pathToFileURL(__dirname).href}/`);
  pages.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !decodeURI(url).startsWith(ownFiles) }));
  pages.setPermissionCheckHandler((_contents, permission) => ["media", "speaker-selection"].includes(permission));
  pages.setPermissionRequestHandler((_contents, permission, decide, details) =>
    decide(permission === "media" && "mediaTypes" in details && String(details.mediaTypes) === "audio"),
  );
}

export function openPage(
  name: string,
  options: BrowserWindowConstructorOptions,
  onMessage: (message: FromPage) => void,
): Page {
  const window = new BrowserWindow({
    ...options,
    show: false,
    webPreferences: {
      partition,
      preload: join(__dirname, "preload.cjs"),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      backgroundThrottling: false,
    },
  });
  window.webContents.ipc.on(bridgeChannel, (_event, message: unknown) => onMessage(fromPageSchema.parse(message)));
  void window.loadFile(join(__dirname, `${name}.html`));
  return { window, send: (message) => window.webContents.send(bridgeChannel, message) };
}
