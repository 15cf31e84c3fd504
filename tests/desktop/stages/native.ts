import { execFile, spawn } from "node:child_process";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { connectDesktop } from "../../../src/desktop/connect.ts";
import { servePages } from "../../desk/browser.ts";

/** What the stages of Windows and macOS share. They use the real desktop, so they belong on a throwaway machine. */
export async function openNativeStage(chrome: string) {
  const desktop = await connectDesktop();
  const closers = [() => desktop.close()];
  return {
    desktop,
    /** The back end in another process, whose input has another mark. */
    injectClick(point) {
      const script = `
        const desktop = await (await import("${new URL("../../../src/desktop/connect.ts", import.meta.url)}")).connectDesktop();
        await desktop.input.click(${JSON.stringify(point)}, { button: "left", count: 1 }, new AbortController().signal);
        await desktop.close();`;
      return promisify(execFile)(process.execPath, ["--input-type=module", "--eval", script]);
    },
    async openPage(html: string) {
      const site = await servePages();
      const flags = [
        "--no-first-run",
        "--no-default-browser-check",
        "--use-mock-keychain",
        "--force-renderer-accessibility",
      ];
      const profile = `--user-data-dir=${await mkdtemp(join(tmpdir(), "sayso-chrome-"))}`;
      await site.loaded(() => {
        const browser = spawn(chrome, [...flags, profile, "--start-maximized", site.add(html)], { stdio: "ignore" });
        closers.push(() => browser.kill(), site.close);
      });
      return { evaluate: site.evaluate };
    },
    close: () => Promise.all(closers.map((close) => close())),
  };
}
