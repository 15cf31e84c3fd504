import { Menu, Tray } from "electron";
import type { OverlayCommand } from "../core/overlay.ts";
import type { Scene } from "../core/scene.ts";
import type { WindowPage } from "../core/view.ts";
import { drawIcon, statusColours } from "./icon.ts";
import { statusWords } from "./wording.ts";

/** The icon and menu in the system's tray. It appears with the first scene. */
export class StatusTray {
  #tray: Tray | undefined;
  #drawn = "";
  private readonly onCommand: (command: OverlayCommand) => void;
  private readonly onReveal: (page?: WindowPage) => void;

  constructor(onCommand: (command: OverlayCommand) => void, onReveal: (page?: WindowPage) => void) {
    this.onCommand = onCommand;
    this.onReveal = onReveal;
  }

  update({ status, controlEnabled, muted = false }: Scene): void {
    const state = JSON.stringify([status, controlEnabled, muted]);
    if (state === this.#drawn) return;
    this.#drawn = state;

    const icon = drawIcon(statusColours[status], status === "muted" || status === "deaf");
    const item = (label: string, command: OverlayCommand) => ({ label, click: () => this.onCommand(command) });
    const busy = status === "thinking" || status === "working";
    this.#tray ??= new Tray(icon).on("click", () => this.onReveal());
    this.#tray.setImage(icon);
    this.#tray.setToolTip(`Sayso: ${statusWords[status]}`);
    this.#tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: `Sayso: ${statusWords[status]}`, enabled: false },
        { label: "Show the panel", click: () => this.onReveal() },
        { label: "Conversation…", click: () => this.onReveal("conversation") },
        { label: "Settings…", click: () => this.onReveal("settings") },
        { type: "separator" },
        { ...item("Listen now", "talk"), enabled: !muted },
        { ...item("Pause", "pause"), enabled: busy },
        item("Stop", "stop"),
        item("New conversation", "new-conversation"),
        { type: "separator" },
        { ...item("Mute the microphone", "toggle-mute"), type: "checkbox", checked: muted },
        { ...item("Computer control", "toggle-control"), type: "checkbox", checked: controlEnabled },
        { type: "separator" },
        item("Quit Sayso", "quit"),
      ]),
    );
  }
}
