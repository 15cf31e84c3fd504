import assert from "node:assert/strict";
import { join } from "node:path";
import { centreOf } from "../../../src/core/geometry.ts";
import { call } from "../../../tests/model/server.ts";
import { fromNpm, fromPyPi, run } from "../install.ts";
import { startMcp } from "../lines.ts";
import { startScriptedSayso, think } from "../scripted-sayso.ts";

const assertPicture = ({ content }) =>
  assert.ok(
    content.some(({ type, data }) => type === "image" && data),
    "The look gave no picture.",
  );

/** Makes a call as a model would, after a moment's thought. */
async function afterThought(makeCall) {
  await think();
  const askedAt = Date.now();
  const result = await makeCall();
  return { askedAt, returnedAt: Date.now(), result };
}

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
      const window = { pid, window_id: id };
      // It stops listing after a second. That counts as a look if it holds the target; else its manual says to ask again.
      const look = await afterThought(
        async () => (await lookFor(name, window)) ?? lookFor(name, { ...window, query: name, timeout_ms: 2000 }),
      );
      assert.ok(look.result, `The look did not list “${name}”.`);
      return [look, await afterThought(() => use("click", { pid, element_token: look.result }))];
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
      const look = await afterThought(() => use("computer", { action: "get_screenshot" }));
      assertPicture(look.result);
      const scale = JSON.parse(look.result.content[0].text).image_width / desk.size.width;
      const { x, y } = centreOf(bounds);
      const coordinate = [x * scale, y * scale];
      return [look, await afterThought(() => use("computer", { action: "left_click", coordinate }))];
    },
  };
}

/** Each one's `lookAndClick` gives, for the look and for the click, when it was asked for and when it returned. */
export const contenders = {
  Sayso: startSayso,
  "`cua-driver` 0.37.0": startCuaDriver,
  "`computer-use-mcp` 1.8.0 (no controls)": startComputerUseMcp,
};
