import type { Socket } from "node:net";
import type { OverlayCommand } from "../core/overlay.ts";
import type { WindowPage } from "../core/view.ts";
import { openChannel } from "../link/channel.ts";
import { type Launch, newsSchema, type Order, orderSchema } from "../link/overlay-messages.ts";
import type { FromPage } from "./bridge.ts";
import { MainWindow } from "./main-window.ts";
import { openPage } from "./pages.ts";
import { listPermissions, openPane } from "./permissions.ts";
import { Stage } from "./screen/stage.ts";
import { Shortcuts } from "./shortcuts.ts";
import { watchSoundServer } from "./sound/sound-server.ts";
import { StatusTray } from "./tray.ts";

const picturesInPanel = 3;

/** Builds the overlay's parts, and passes each message between them and the engine to whom it concerns. */
export function relay(socket: Socket, role: Launch["role"]): void {
  const engine = openChannel(socket, { incoming: orderSchema, outgoing: newsSchema }, fromEngine);
  const page = openPage("overlay", { width: 1, height: 1, skipTaskbar: true }, fromPage);
  const window = new MainWindow(fromPage);
  const stage = new Stage(page, engine);
  const command = (command: OverlayCommand) => engine.send({ type: "command", command });
  const reveal = (wanted?: WindowPage) => (wanted ? window.open(wanted) : page.send({ type: "reveal" }));
  const shortcuts = new Shortcuts(command, (text) => engine.send({ type: "problem", text }));
  const tray = new StatusTray(command, reveal);
  let hasScene = false;

  function fromEngine(order: Order) {
    switch (order.type) {
      case "scene":
        if (!hasScene) engine.send({ type: "permissions", permissions: listPermissions() });
        hasScene = true;
        window.follow(order.scene);
        stage.show(order.id, order.scene);
        shortcuts.update(order.scene.shortcuts);
        return tray.update(order.scene);
      case "view": {
        const pictures = order.view.turns?.at(-1)?.steps.flatMap(({ picture }) => picture ?? []) ?? [];
        if (order.view.turns) page.send({ type: "pictures", pictures: pictures.slice(-picturesInPanel) });
        return window.update(order.view);
      }
      case "reveal":
        return reveal(order.page);
      case "reply":
        return window.reply(order.id, order.problem);
      default:
        return page.send(order);
    }
  }

  function fromPage(message: FromPage) {
    switch (message.type) {
      case "drawn":
        return stage.arrange(message.id, message.sizes);
      case "card-painted":
        return stage.cardPainted(message.id, message.buttons);
      case "mode-chosen":
        return stage.modeChosen(message.mode, message.button);
      case "open":
        return reveal(message.page);
      case "open-pane":
        return openPane(message.name);
      case "sound":
        window.meter(message.samples);
        break;
      case "microphone":
        window.update({ microphone: message });
        break;
      case "up":
        if (role === "speaker") break;
        void watchSoundServer((defaultIsSpeaker) => page.send({ type: "sources-changed", defaultIsSpeaker }));
    }
    engine.send(message);
  }
}
