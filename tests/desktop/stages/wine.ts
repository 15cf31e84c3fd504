import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { Listeners } from "../../../src/desktop/waiting.ts";
import { guids } from "../../../src/desktop/windows/constants.ts";
import { startDesk } from "../../desk/desk.ts";
import { openChannel } from "../../windows/channel.ts";
import { layOut, windowsPath } from "../../windows/wine.ts";
import { signal } from "../driver.ts";

/** The Windows back end in Windows' own Node, under Wine, on a private desktop. */
export async function openStage() {
  const desk = await startDesk();
  const { node, host, standIn } = layOut(join(desk.folder, "sayso"));
  // Without Mono, Gecko and the menu builder, Wine downloads nothing and writes nowhere but its prefix.
  // Without the debugger, a program that crashes ends, and does not wait on a dialog.
  const WINEDLLOVERRIDES = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=";
  Object.assign(desk.env, { WINEPREFIX: join(desk.folder, "wine"), WINEDEBUG: "-all", WINEDLLOVERRIDES });
  const wine = (...args) => once(desk.spawn("wine", args), "exit");

  const settings = join(desk.folder, "settings.reg");
  await writeFile(
    settings,
    String.raw`REGEDIT4
[HKEY_CURRENT_USER\Software\Wine]
"Version"="win10"
[HKEY_CURRENT_USER\Software\Wine\Explorer]
"Desktop"="Default"
[HKEY_CURRENT_USER\Software\Wine\Explorer\Desktops]
"Default"="${desk.size.width}x${desk.size.height}"
[HKEY_CLASSES_ROOT\CLSID\{${guids.CLSID_CUIAutomation8}}\InprocServer32]
@=${JSON.stringify(windowsPath(standIn))}
"ThreadingModel"="Both"
`,
  );
  const shortcut = join(desk.folder, "shortcut.vbs");
  await writeFile(
    shortcut,
    String.raw`Set shell = CreateObject("WScript.Shell")
Set link = shell.CreateShortcut(shell.ExpandEnvironmentStrings("%APPDATA%\Microsoft\Windows\Start Menu\Programs\Notepad.lnk"))
link.TargetPath = "C:\windows\system32\notepad.exe"
link.Save`,
  );
  await wine("regedit", windowsPath(settings));
  await wine("wscript", windowsPath(shortcut));
  const endWine = () =>
    desk.run("wineserver", ["--kill"]).then(
      () => desk.run("wineserver", ["--wait"]),
      () => {},
    );
  await endWine(); // The desktop's size is read at the start.

  async function startHost() {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const log = join(desk.folder, `host-${server.address().port}.log`);
    // Node under Wine cannot write to a Unix pipe.
    const child = desk.spawn("wine", [
      "cmd",
      "/c",
      `${windowsPath(node)} ${host} ${server.address().port} <nul >${windowsPath(log)} 2>&1`,
    ]);
    const died = once(child, "exit").then(async () => [undefined, await desk.run("cat", [log])]);
    const [socket, output] = await Promise.race([once(server, "connection"), died]);
    server.close();
    if (!socket) throw new Error(`The Windows process ended: ${output}`);
    void died.then(
      ([, lastWords]) => lastWords && console.error(lastWords),
      () => {},
    );

    const activity = new Listeners();
    const remote = openChannel(socket, { report: (seen) => activity.emit(seen) });
    const part = (name) =>
      new Proxy(
        {},
        {
          get:
            (_, method) =>
            (...args) =>
              remote.call(name, method, args.slice(0, -1), args.at(-1).aborted),
        },
      );
    return {
      remote,
      desktop: { sight: part("sight"), input: part("input"), watch: (listener) => activity.add(listener) },
    };
  }

  const close = () => endWine().then(desk.close);
  const [sayso, otherProgram] = await startHost()
    .then(async (first) => [first, await startHost()])
    .catch(async (error) => {
      await close();
      throw error;
    });
  return {
    desk,
    desktop: sayso.desktop,
    editor: "Notepad",
    command: "ctrl",
    firstLineY: 10,
    // Wine announces a change of focus, but not of text.
    async changeSomething(screen) {
      await screen.press("ctrl+f");
      await screen.click("Cancel");
      await screen.window(({ focused, kind }) => focused && kind === "normal");
    },
    person: { click: desk.mouse.click, tapShift: () => desk.keyboard.tap(50) },
    injectClick: (point) => otherProgram.desktop.input.click(point, { button: "left", count: 1 }, signal),
    isAnythingPressed: () => sayso.remote.isAnythingPressed(),
    close,
  };
}
