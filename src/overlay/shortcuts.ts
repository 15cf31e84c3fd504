import { globalShortcut } from "electron";
import type { OverlayCommand } from "../core/overlay.ts";
import type { Scene } from "../core/scene.ts";
import { keysOf } from "./wording.ts";

const commands = ["pause", "stop", "talk"] as const satisfies OverlayCommand[];

/** Keeps the system-wide shortcuts as the scene names them. */
export class Shortcuts {
  #registered = "";
  private readonly onCommand: (command: OverlayCommand) => void;
  private readonly onProblem: (text: string) => void;

  constructor(onCommand: (command: OverlayCommand) => void, onProblem: (text: string) => void) {
    this.onCommand = onCommand;
    this.onProblem = onProblem;
  }

  update(shortcuts: Scene["shortcuts"]): void {
    if (JSON.stringify(shortcuts) === this.#registered) return;
    this.#registered = JSON.stringify(shortcuts);
    globalShortcut.unregisterAll();
    for (const command of commands) {
      const accelerator = shortcuts[command];
      if (!accelerator || this.#register(accelerator, command)) continue;
      const keys = keysOf(accelerator, process.platform === "darwin");
      this.onProblem(`The ${command} shortcut, ${keys}, is taken or is not a shortcut. Choose another in Settings.`);
    }
  }

  #register(accelerator: string, command: OverlayCommand): boolean {
    try {
      return globalShortcut.register(accelerator, () => this.onCommand(command));
    } catch {
      return false; // Electron throws on keys that it does not know.
    }
  }
}
