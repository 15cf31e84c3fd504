import { rmSync } from "node:fs";
import { app, Menu } from "electron";
import type { OverlayCommand } from "../core/overlay.ts";
import { openChannel } from "../link/channel.ts";
import { type Launch, launchSchema, launchVariable, newsSchema, orderSchema } from "../link/overlay-messages.ts";
import { dial } from "../link/private-socket.ts";
import { confinePages, openPage } from "./pages.ts";
import { Stage } from "./screen/stage.ts";
import { Shortcuts } from "./shortcuts.ts";
import { watchSoundServer } from "./sound/sound-server.ts";
import { StatusTray } from "./tray.ts";

async function run({ invitation, folder, role }: Launch): Promise<void> {
  app.setName("Sayso");
  app.setPath("userData", folder);
  app.disableHardwareAcceleration(); // A few small flat windows are not worth a GPU context's memory.
  Menu.setApplicationMenu(null);

  const [socket] = await Promise.all([dial(invitation), app.whenReady()]);
  const exit = () => {
    rmSync(folder, { recursive: true, force: true }); // An engine that was killed could not.
    app.exit();
  };
  if (!socket || socket.destroyed) return exit();
  socket.once("close", exit);
  app.dock?.hide();
  confinePages();

  const engine = openChannel(socket, { incoming: orderSchema, outgoing: newsSchema }, (order) => {
    if (order.type !== "scene") return page.send(order);
    stage.show(order.id, order.scene);
    shortcuts.update(order.scene.shortcuts);
    tray.update(order.scene);
  });
  const page = openPage("overlay", { width: 1, height: 1, skipTaskbar: true }, (message) => {
    if (message.type === "drawn") stage.arrange(message.id, message.sizes);
    else if (message.type === "card-painted") stage.cardPainted(message.id, message.buttons);
    else engine.send(message);
  });
  const command = (command: OverlayCommand) => engine.send({ type: "command", command });
  const stage = new Stage(page, engine);
  const shortcuts = new Shortcuts(command, (text) => engine.send({ type: "problem", text }));
  const tray = new StatusTray(command, () => page.send({ type: "reveal" }));
  page.window.webContents.once("did-finish-load", () => {
    if (role === "full")
      void watchSoundServer((defaultIsSpeaker) => page.send({ type: "sources-changed", defaultIsSpeaker }));
  });
}

function crash(error: unknown): void {
  console.error(error);
  app.exit(1);
}

// Electron would show a dialog and carry on. Exiting makes the engine deny the open card and start afresh.
process.on("uncaughtException", crash).on("unhandledRejection", crash);
const launch = launchSchema.parse(JSON.parse(process.env[launchVariable] ?? "null"));
delete process.env[launchVariable];
void run(launch);
