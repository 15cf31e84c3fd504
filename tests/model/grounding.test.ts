import { promisify } from "node:util";
import sharp from "sharp";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import x11 from "x11";
import { startDesk } from "../desk/desk.ts";
import { connectDisplay } from "../desk/person.ts";
import { until } from "../desk/processes.ts";
import { never, openWitness } from "../desk/witness.ts";
import { converse } from "./rig.ts";
import { call, picturesIn, sendJson, serve, startScripted, textOf } from "./server.ts";

const targets = {
  red: { corner: "top-left", rgb: [255, 0, 0] },
  green: { corner: "top-right", rgb: [0, 255, 0] },
  blue: { corner: "bottom-left", rgb: [0, 0, 255] },
  yellow: { corner: "bottom-right", rgb: [255, 255, 0] },
};
const colours = Object.keys(targets);
const side = 16;

/** A full-screen window that tells nothing of itself, with a square in each corner. It keeps what was pressed. */
async function openBlindWindow({ env, size }) {
  const { client, screen } = await connectDisplay(env.DISPLAY);
  const atom = (name: string) => promisify(client.InternAtom.bind(client))(false, name);
  const names = new Map();
  const open = (name, parent, x, y, width, height, [r, g, b]) => {
    const id = client.AllocID();
    const look = { backgroundPixel: (r << 16) | (g << 8) | b, eventMask: x11.eventMask.ButtonPress };
    client.CreateWindow(id, parent, x, y, width, height, 0, 0, 0, 0, look);
    names.set(id, name);
    return id;
  };
  const window = open("background", screen[0].root, 0, 0, size.width, size.height, [255, 255, 255]);
  for (const [name, { corner, rgb }] of Object.entries(targets)) {
    const [x, y] = [/left/.test(corner) ? 0 : size.width - side, /top/.test(corner) ? 0 : size.height - side];
    client.MapWindow(open(name, window, x, y, side, side, rgb));
  }
  const state = Buffer.from(Uint32Array.of(await atom("_NET_WM_STATE_FULLSCREEN")).buffer);
  client.ChangeProperty(0, window, await atom("_NET_WM_STATE"), await atom("ATOM"), 32, state);
  client.MapWindow(window);
  const pressed = [];
  client.on("event", ({ name, wid }) => name === "ButtonPress" && pressed.push(names.get(wid)));
  return { pressed, takeFocus: () => client.SetInputFocus(window, 1), close: () => client.terminate() };
}

/** What the stand-in servers do in place of a model: find a colour in the picture that they were sent. */
async function find(png: Buffer, phrase: string) {
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  const rgb = targets[colours.find((colour) => phrase.includes(colour))]?.rgb;
  const [xs, ys] = [[], []];
  for (let pixel = 0; rgb && pixel < info.width * info.height; pixel++) {
    const at = pixel * info.channels;
    if (Math.abs(data[at] - rgb[0]) + Math.abs(data[at + 1] - rgb[1]) + Math.abs(data[at + 2] - rgb[2]) > 90) continue;
    xs.push(pixel % info.width);
    ys.push(Math.floor(pixel / info.width));
  }
  if (xs.length === 0) return undefined;
  const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1];
  const centre = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
  const inThousandths = (numbers) =>
    numbers.map((n, at) => Math.round((n * 1000) / (at % 2 ? info.height : info.width)));
  return { box: inThousandths(box), thousandths: inThousandths(centre), pixels: centre.map(Math.round) };
}

describe.each([1, 2])("at scale %i, a 16-pixel target in each corner is hit", (scale) => {
  let desk, witness, window, model, screenModel, grounding;
  const forms = [];

  beforeAll(async () => {
    desk = await startDesk({ width: 1280 * scale, height: 720 * scale });
    await desk.run("sh", ["-c", `echo "Xft.dpi: ${96 * scale}" | xrdb -nocpp -merge`]);
    witness = await openWitness(desk);
    window = await openBlindWindow(desk);
    await until("the window", async () => {
      window.takeFocus();
      return (await witness.front())?.bounds.height === desk.size.height;
    });
    expect(await witness.desktop.sight.displays(never)).toMatchObject([{ scale }]);
    [model, screenModel] = [await startScripted(), await startScripted()];
    grounding = await serve(async ({ url, headers, body }, response) => {
      if (url !== "/predict-upload") return sendJson(response, { detail: "Wrong route" }, 404);
      const form = Object.fromEntries(await new Response(body, { headers }).formData());
      forms.push(form);
      const found = await find(Buffer.from(await form.image.arrayBuffer()), form.phrase);
      const numbers = found?.[form.output_type === "box" ? "box" : "thousandths"].map((n) => `<${n}>`).join("");
      sendJson(response, { answer: `<ref>${form.phrase}</ref><box>${numbers ?? "None"}</box>` });
    });
  });
  afterAll(async () => {
    for (const part of [window, model, screenModel, grounding, witness, desk]) await part?.close();
  });
  beforeEach(() => {
    window.pressed.length = 0;
  });

  const ask = (settings) => converse(model, { desktop: witness.desktop, settings }).ask("tap all the squares");
  const click = (target) => call("click", { target });
  const allPressed = () => expect.poll(() => window.pressed).toEqual(colours);

  test("through LocateAnything on the full screen, and what it does not find is not clicked", async () => {
    model.script(
      [...colours, "purple"].map((colour) => click(`the ${colour} square`)),
      call("finish"),
    );
    const { outcome, cards } = await ask({ grounding: { url: grounding.origin } });
    await allPressed();
    expect(textOf(model.prompts()[1].messages.at(-1))).toContain("was not found");
    expect(outcome).toBe("unverified");
    expect(cards.filter(({ kind, warning }) => kind === "action" && warning)).toHaveLength(4);
    expect(model.prompts().flatMap(picturesIn)).toEqual([]);
  });

  test("through LocateAnything on a crop, with its four settings", async () => {
    model.script(
      colours.map((what) => call("locate", { what, area: targets[what].corner })),
      ({ text }) => [...text.match(/e\d+/g).map(click), call("finish")],
    );
    const settings = { generationMode: "slow", outputType: "point", temperature: 0.5, maxTokens: 64 };
    await ask({ grounding: { url: `${grounding.origin}/predict-upload`, ...settings } });
    await allPressed();
    const { image, ...fields } = forms.at(-1);
    expect(fields).toMatchObject({
      task: "ground_gui",
      generation_mode: "slow",
      output_type: "point",
      temperature: "0.5",
      max_new_tokens: "64",
    });
    expect(await find(Buffer.from(await image.arrayBuffer()), "red")).toBeUndefined();
  });

  test.each(["thousandths", "pixels"])("through a vision model's own %s", async (coordinates) => {
    model.script(call("look"), async ({ body }) => {
      const found = await Promise.all(colours.map((colour) => find(picturesIn(body).at(-1), colour)));
      return [...found.map((each) => click(each[coordinates].join())), call("finish")];
    });
    await ask({ model: { vision: "on", coordinates } });
    await allPressed();
  });

  test("through a separate screen model, which alone gets pictures", async () => {
    const locating = async ({ body, text }) => {
      const found = await find(picturesIn(body)[0], text);
      return found ? `{"point_2d": [${found.thousandths}]}` : "It is not at 10, 20 or anywhere.";
    };
    screenModel.script("Four squares.", ...Array(5).fill(locating));
    model.script(call("look", { question: "What is there?" }), [...colours, "purple"].map(click), call("finish"));
    await ask({ model: { vision: "on" }, screenModel: { baseUrl: screenModel.baseUrl } });
    await allPressed();
    expect(textOf(model.prompts()[1].messages.at(-1))).toContain("Four squares.");
    expect(model.prompts().flatMap(picturesIn)).toEqual([]);
  });

  test.runIf(scale === 1)("but not when the grounding server objects, whose words are passed on", async () => {
    model.script(click("red"));
    const ending = await ask({ grounding: { url: `${grounding.origin}/other` } });
    expect(ending).toMatchObject({ outcome: "failed", summary: expect.stringContaining("Wrong route"), steps: [] });
  });
});
