import { connectDesktop } from "../../../src/desktop/connect.ts";
import { startDesk } from "../../desk/desk.ts";

export async function openStage(options?) {
  const desk = await startDesk(options);
  desk.enter();
  const desktop = await connectDesktop();
  return {
    desk,
    desktop,
    editor: "Mousepad",
    command: "ctrl",
    firstLineY: 8,
    person: { click: desk.mouse.click, tapShift: () => desk.keyboard.tap(50) },
    injectClick: ({ x, y }) => desk.run("xdotool", ["mousemove", `${x}`, `${y}`, "click", "1"]),
    isAnythingPressed: desk.isAnythingPressed,
    openPage: desk.openPage,
    async close() {
      await desktop.close();
      await desk.close();
    },
  };
}
