import { Menu, Tray } from "electron";
import type { OverlayCommand } from "../core/overlay.ts";
import type { Scene } from "../core/scene.ts";
import { drawIcon } from "./icon.ts";
import { statusWords } from "./wording.ts";

const colours: Record<Scene["status"], number> = {
  starting: 0x77738a,
  asleep: 0x6d3be0,
  listening: 0x12915a,
  thinking: 0xa335e6,
  working: 0xa335e6,
  paused: 0xc27400,
  muted: 0x77738a,
  deaf: 0xcf2e3c,
};

/** The icon and menu in the system's tray. It appears with the first scene. */
export class StatusTray {
  #tray: Tray | undefined;
  #drawn = "";

  constructor(
    private readonly onCommand: (command: OverlayCommand) => void,
    private readonly onReveal: () => void,
  ) {}

  update({ status, controlEnabled, muted = false }: Scene): void {
    const state = JSON.stringify([status, controlEnabled, muted]);
    if (state === this.#drawn) return;
    this.#drawn = state;

    const icon = drawIcon(colours[status], status === "muted" || status === "deaf");
    const item = (label: string, command: OverlayCommand) => ({ label, click: () => this.onCommand(command) });
    const busy = status === "thinking" || status === "working";
    this.#tray ??= new Tray(icon).on("click", this.onReveal);
    this.#tray.setImage(icon);
    this.#tray.setToolTip(`Sayso: ${statusWords[status]}`);
    this.#tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: `Sayso: ${statusWords[status]}`, enabled: false },
        { label: "Show Sayso", click: this.onReveal },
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
