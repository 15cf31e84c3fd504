import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { centreOf, contains, grow, intersect } from "../../src/core/geometry.ts";
import { restingScene, startRig } from "./rig.ts";

const cardOf = (id, fields = {}) => ({
  id,
  kind: "action",
  text: "Click “Save” in Mousepad?",
  details: [],
  buttons: ["approve", "deny"],
  ...fields,
});

describe.each([
  ["with a compositor", { width: 1280, height: 800 }],
  ["at double scale, without a compositor", { width: 2200, height: 1400, scale: 2, compositor: false }],
])("%s", (_, options) => {
  let rig;
  beforeAll(async () => {
    rig = await startRig(options);
    await rig.desk.openPage(`<body style="background: white"><input autofocus>`);
  });
  afterAll(() => rig.close());

  const ownWindows = async () => (await rig.floating()).filter(({ title }) => title.startsWith("Sayso"));
  const boundsOf = async (surface) => (await ownWindows()).find(({ title }) => title === `Sayso ${surface}`)?.bounds;

  async function colourAt({ x, y }) {
    const start = (y * rig.screen.width + x) * 3;
    return [...(await rig.desk.pixels()).subarray(start, start + 3)];
  }
  const isPurple = (point) => colourAt(point).then(([red, green, blue]) => blue > 200 && red > green + 40);

  test("each button is clicked where it is said to be, and the focus stays where it was", async () => {
    const focus = await rig.focus();
    const answers = ["once", "conversation", "always", "deny"];
    const buttons = await rig.ask(cardOf("app", { kind: "app", buttons: answers }));
    for (const answer of answers) {
      await rig.desk.mouse.click({ x: buttons[answer].x + 12, y: buttons[answer].y + 12 });
      expect(await rig.next({ type: "card-clicked" })).toMatchObject({ id: "app", answer });
    }
    expect(await rig.focus()).toBe(focus);
  });

  test("neither a long quote nor a hint moves the buttons", async () => {
    const short = await rig.ask(cardOf("short"));
    const long = cardOf("long", { quote: "All work and no play. ".repeat(2000) });
    expect(await rig.ask(long)).toEqual(short);
    const bounds = await boundsOf("card");
    await rig.show({ card: { ...long, hint: "That click came from software. ".repeat(20) } });
    expect(await boundsOf("card")).toEqual(bounds);
    expect(await rig.ask(cardOf("short again"))).toEqual(short);
  });

  test("a card moves off its target, and says where its buttons went", async () => {
    const usual = await rig.ask(cardOf("moving"));
    const moved = await rig.ask(cardOf("moving"), { target: { clear: [usual.approve] } });
    expect(intersect(await boundsOf("card"), usual.approve)).toBeUndefined();
    await rig.desk.mouse.click(moved.deny);
    await rig.next({ type: "card-clicked", id: "moving", answer: "deny" });
  });

  test("by the time a scene is shown, the card is gone and nothing covers the target", async () => {
    await rig.ask(cardOf("gone"), { glow: rig.screen });
    const { width, height } = rig.screen;
    const points = [centreOf(await boundsOf("panel")), { x: 0, y: 0 }, { x: width - 1, y: height / 2 }];
    for (const point of [...points, ...points, ...points]) {
      const clear = { ...point, width: 1, height: 1 };
      await rig.show({ glow: rig.screen, target: { clear: [clear], outline: grow(clear, 20) } });
      const windows = await ownWindows();
      expect(windows.filter(({ bounds }) => contains(bounds, point))).toEqual([]);
      expect(windows.map(({ title }) => title)).not.toContain("Sayso card");
      expect(windows.map(({ title }) => title)).toContain("Sayso panel");
      expect(new Set(windows.map(({ pid }) => pid))).toEqual(new Set([rig.overlay.pid]));
    }
  });

  test("the screen's edge is purple, and the pointer passes through it", async () => {
    await rig.show({ glow: rig.screen });
    const { width, height } = rig.screen;
    const edges = [
      { x: 300, y: 0 },
      { x: 0, y: 300 },
      { x: width - 1, y: 300 },
      { x: 300, y: height - 1 },
    ];
    for (const point of edges) {
      await expect.poll(() => isPurple(point)).toBe(true);
      await rig.desk.mouse.move(point);
      expect(await rig.titleUnderPointer()).not.toContain("Sayso");
    }
  });

  test("numbers and the grid are drawn in place, block no click, and leave the rest in view", async () => {
    const scale = options.scale ?? 1;
    const at = (x, y) => ({ x: x * scale, y: y * scale });
    const items = [at(200, 300), at(600, 600)].map((corner, index) => ({
      number: index + 1,
      bounds: { ...corner, width: 80, height: 30 },
    }));
    const area = { ...at(300, 300), width: 300 * scale, height: 300 * scale };
    for (const [marks, point] of [
      [{ kind: "numbers", items }, at(194, 300)],
      [{ kind: "numbers", items }, at(594, 600)],
      [{ kind: "grid", area }, at(439, 450)],
    ]) {
      await rig.show({ marks });
      await expect.poll(() => isPurple(point)).toBe(true);
      expect(await colourAt(at(320, 330))).toEqual([255, 255, 255]);
      await rig.desk.mouse.move(point);
      expect(await rig.titleUnderPointer()).not.toContain("Sayso");
    }
    await rig.show();
    expect(await ownWindows()).toEqual([]);
  });

  test("on a second monitor, the panel and the card open where the glow is", async () => {
    const { width, height } = rig.screen;
    const left = { x: 0, y: 0, width: width * 0.8, height };
    const monitors = {
      left: `${left.width}/1x${height}/1+0+0`,
      right: `${width - left.width}/1x${height}/1+${left.width}+0`,
    };
    for (const [name, place] of Object.entries(monitors))
      await rig.desk.run("xrandr", ["--setmonitor", name, place, "none"]);
    await rig.ask(cardOf("monitor"), { glow: left });
    for (const surface of ["panel", "card", "glow-right"]) {
      const bounds = await boundsOf(surface);
      expect(intersect(bounds, left)).toEqual(bounds);
    }
    for (const name of Object.keys(monitors)) await rig.desk.run("xrandr", ["--delmonitor", name]);
  });

  test.runIf(!options.scale)("a notice goes by itself, and at rest nothing is on the screen", async () => {
    await rig.show({ notice: { text: "Done.", tone: "good" } });
    expect((await ownWindows()).map(({ title }) => title)).toEqual(["Sayso panel"]);
    await expect.poll(ownWindows).toEqual([]);
  });

  test.runIf(!options.scale)("the shortcuts work anywhere, and one that cannot is named", async () => {
    await rig.show();
    await rig.desk.run("xdotool", ["key", "ctrl+alt+shift+s"]);
    await rig.next({ type: "command", command: "stop" });

    await rig.show({ shortcuts: { ...restingScene.shortcuts, pause: "Control+Nonsense" } });
    expect((await rig.next({ type: "problem" })).text).toContain("pause shortcut, Ctrl+Nonsense");
  });
});

test("the first window of the desktop, opening later, covers neither the glow nor a card", async () => {
  const rig = await startRig();
  onTestFinished(rig.close);
  const underPointerAt = (place) => rig.desk.mouse.move(place).then(rig.titleUnderPointer);
  const reds = async () => {
    const pixels = await rig.desk.pixels();
    return [0, 100].map((y) => pixels[(y * rig.screen.width + 300) * 3] === 255);
  };
  await rig.show({ glow: rig.screen });
  rig.desk.spawn("xterm", ["-fullscreen", "-bg", "red"]);
  await expect.poll(reds).toEqual([false, true]);
  const { approve } = await rig.ask(cardOf("late"), { glow: rig.screen });
  expect(await underPointerAt(approve)).toBe("Sayso card");
});
