import assert from "node:assert/strict";
import { join } from "node:path";
import { centreOf } from "../../../src/core/geometry.ts";
import { call } from "../../../tests/model/server.ts";
import { fromNpm, fromPyPi, run } from "../install.ts";
import { startMcp } from "../lines.ts";
import { startScriptedSayso } from "../scripted-sayso.ts";

const assertPicture = ({ content }) =>
  assert.ok(
    content.some(({ type, data }) => type === "image" && data),
    "The look gave no picture.",
  );

async function startSayso(desk) {
  const { lookThen, close } = await startScriptedSayso(desk);
  return { close, lookAndClick: (_window, { name }) => lookThen(({ id }) => call("click", { target: id(name) })) };
}

/** With no daemon in between and no gliding cursor. It pictures only the window, and presses through accessibility. */
async function startCuaDriver(desk) {
  const python = join(await fromPyPi("cua-driver", "0.37.0"), "python");
  const { stdout } = await run(python, "-c", "from cua_driver.wrapper import *; print(get_binary_path())");
  const { use, close } = await startMcp(desk, stdout.trim(), ["mcp", "--direct", "--no-overlay"]);

  async function lookFor(name: string, given: object) {
    const look = await use("get_window_state", given);
    assertPicture(look);
    const { snapshot_id, tree_markdown } = look.structuredContent;
    const [, row] = new RegExp(`\\[(\\d+)\\] [\\w ]+ "${name}"`).exec(tree_markdown) ?? [];
    return row && `${snapshot_id}:${row}`;
  }

  return {
    close,
    async lookAndClick({ pid, id }, { name }) {
      const askedAt = Date.now();
      const window = { pid, window_id: id };
      // It stops listing after a second. That counts as a look if it holds the target; else its manual says to ask again.
      const token =
        (await lookFor(name, window)) ?? (await lookFor(name, { ...window, query: name, timeout_ms: 2000 }));
      const lookedAt = Date.now();
      assert.ok(token, `The look did not list “${name}”.`);
      await use("click", { pid, element_token: token });
      return [askedAt, lookedAt, Date.now()];
    },
  };
}

/** It lists no controls, so it is told where the target is. Its look begins with a fixed wait of one second. */
async function startComputerUseMcp(desk) {
  const folder = await fromNpm("computer-use-mcp", "1.8.0");
  const { use, close } = await startMcp(desk, process.execPath, [join(folder, "dist", "main.js")]);
  return {
    close,
    async lookAndClick(_window, { bounds }) {
      const askedAt = Date.now();
      const look = await use("computer", { action: "get_screenshot" });
      const lookedAt = Date.now();
      assertPicture(look);
      const scale = JSON.parse(look.content[0].text).image_width / desk.size.width;
      const { x, y } = centreOf(bounds);
      await use("computer", { action: "left_click", coordinate: [x * scale, y * scale] });
      return [askedAt, lookedAt, Date.now()];
    },
  };
}

/** Each one's `lookAndClick` gives three times: the look is asked for, the look is in hand, the click has returned. */
export const contenders = {
  Sayso: startSayso,
  "`cua-driver` 0.37.0": startCuaDriver,
  "`computer-use-mcp` 1.8.0 (no controls)": startComputerUseMcp,
};
