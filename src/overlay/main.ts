import { rmSync } from "node:fs";
import { app, Menu } from "electron";
import { type Launch, launchSchema, launchVariable } from "../link/overlay-messages.ts";
import { dial } from "../link/private-socket.ts";
import { confinePages } from "./pages.ts";
import { relay } from "./relay.ts";

async function run({ invitation, folder, role }: Launch): Promise<void> {
  app.setName("Sayso");
  app.setPath("userData", folder);
  app.disableHardwareAcceleration(); // A few small flat windows are not worth a GPU context's memory.
  // On a Mac, copy and paste work only through a menu.
  Menu.setApplicationMenu(process.platform === "darwin" ? Menu.buildFromTemplate([{ role: "editMenu" }]) : null);

  const [socket] = await Promise.all([dial(invitation), app.whenReady()]);
  const exit = () => {
    rmSync(folder, { recursive: true, force: true }); // An engine that was killed could not.
    app.exit();
  };
  if (!socket || socket.destroyed) return exit();
  socket.once("close", exit);
  app.dock?.hide();
  confinePages();
  relay(socket, role);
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
