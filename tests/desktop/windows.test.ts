import * as fc from "fast-check";
import { expect, test } from "vitest";
import { modifiers, namedKeys } from "../../src/core/chord.ts";
import { controlTypeIds as types, win } from "../../src/desktop/windows/constants.ts";
import { charactersUpTo, factsOf, withPlainBreaks } from "../../src/desktop/windows/facts.ts";
import { buttonEvents, chordEvents, moveEvent, wheelEvents } from "../../src/desktop/windows/input-events.ts";
import { idOf, isSeeThrough, kindOf, splitArguments } from "../../src/desktop/windows/naming.ts";

// The Windows back end's logic, which needs no Windows.

const german = {
  scan: (unit) => ({ "/": 0x137, "@": 0x651, z: 0x5a })[String.fromCharCode(unit)] ?? -1,
  scanCodeOf: () => 1,
};
const isUp = ({ dwFlags }) => (dwFlags & win.KEYEVENTF_KEYUP) !== 0;
const keysOf = (modifiers, key) => chordEvents({ modifiers, key }, german).filter((event) => !isUp(event));

test("every chord releases exactly what it pressed, in reverse", async () => {
  const property = fc.property(
    fc.subarray([...modifiers]),
    fc.constantFrom(...namedKeys, ...modifiers, ..."/@z"),
    (held, key) => {
      const events = chordEvents({ modifiers: held, key }, german);
      const keys = events.map(({ wVk }) => wVk);
      expect(keys.every(Number.isInteger)).toBe(true);
      expect(keys).toEqual(keys.toReversed());
      expect(events.map(isUp)).toEqual(events.map((_, index) => index >= events.length / 2));
    },
  );
  await fc.assert(property, { seed: 1 });
});

test("a chord's character is found in the layout, else by its Latin key, else typed", () => {
  expect(keysOf(["ctrl"], "/").map(({ wVk }) => wVk)).toEqual([win.VK_CONTROL, win.VK_SHIFT, 0x37]);
  expect(keysOf(["ctrl"], "c").map(({ wVk }) => wVk)).toEqual([win.VK_CONTROL, 0x43]);
  expect(keysOf([], "é")).toEqual([{ wVk: 0, wScan: 0xe9, dwFlags: win.KEYEVENTF_UNICODE }]);
  expect(keysOf(["shift"], "left")[1].dwFlags).toBe(win.KEYEVENTF_EXTENDEDKEY);
  expect(keysOf([], "f12")[0].wVk).toBe(0x7b);
  expect(() => keysOf(["ctrl"], "é")).toThrow("lacks a key");
});

test("a move lands on its pixel on any desktop, also left of and above the main display", async () => {
  const [origin, size] = [fc.integer({ min: -8000, max: 0 }), fc.integer({ min: 640, max: 16_000 })];
  const property = fc.property(
    fc.record({ x: origin, y: origin, width: size, height: size }),
    fc.nat(),
    (desktop, offset) => {
      const point = { x: desktop.x + (offset % desktop.width), y: desktop.y + (offset % desktop.height) };
      const { dx, dy } = moveEvent(point, desktop);
      expect({ x: desktop.x + ((dx * desktop.width) >> 16), y: desktop.y + ((dy * desktop.height) >> 16) }).toEqual(
        point,
      );
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 500 });
});

test("buttons follow a left-handed setting, and the wheel turns towards the person to go down", () => {
  expect(buttonEvents("left", true)).toEqual(buttonEvents("right", false));
  expect(wheelEvents({ x: 1, y: 1 })).toEqual([
    { dwFlags: win.MOUSEEVENTF_WHEEL, mouseData: -120 },
    { dwFlags: win.MOUSEEVENTF_HWHEEL, mouseData: 120 },
  ]);
});

test("an offset is reached whatever a field counts as a character", async () => {
  const pieces = fc.array(fc.constantFrom("a", "😀", "\r\n", "é"), { maxLength: 30 });
  const property = fc.property(pieces, fc.nat(), fc.constantFrom("units", "points", "whole"), (all, at, counting) => {
    const before = all.slice(0, at % (all.length + 1)).join("");
    const characters = { units: all.join("").split(""), points: [...all.join("")], whole: all }[counting];
    const first = (count) => characters.slice(0, count).join("");
    expect(first(charactersUpTo(withPlainBreaks(before).length, (count) => withPlainBreaks(first(count)).length))).toBe(
      before,
    );
  });
  await fc.assert(property, { seed: 3 });
});

const writable = { IsValuePatternAvailable: true, ValueIsReadOnly: false };

test.each([
  [{ ControlType: types.Edit, IsPassword: true, AriaRole: "searchbox" }, { role: "password" }],
  [
    { ControlType: types.Document, FrameworkId: "Win32" },
    { role: "textbox", multiline: true, editable: true },
  ],
  [
    { ControlType: types.Document, FrameworkId: "Chrome", ...writable, ValueIsReadOnly: true },
    { role: "document", editable: false },
  ],
  [{ ControlType: types.Text, ClassName: "TermControl" }, { role: "terminal" }],
  [{ ControlType: types.Edit, ClassName: "OmniboxViewViews" }, { role: "searchbox" }],
  [
    { ControlType: types.ComboBox, FrameworkId: "Chrome", ...writable, AriaProperties: "haspopup=menu" },
    { role: "combobox" },
  ],
  [{ ControlType: types.MenuItem, IsExpandCollapsePatternAvailable: true }, { role: "menu" }],
  [{ IsExpandCollapsePatternAvailable: true, ExpandCollapseExpandCollapseState: 0 }, { expanded: false }],
  [{ IsExpandCollapsePatternAvailable: true, ExpandCollapseExpandCollapseState: 3 }, { expanded: undefined }],
  [
    { ControlType: types.Slider, RangeValueMinimum: 0, RangeValueMaximum: 9, RangeValueValue: 4 },
    { scale: { least: 0, most: 9, at: 4 } },
  ],
  [{ ControlType: types.Slider, RangeValueMinimum: 0, RangeValueMaximum: 0, RangeValueValue: 0 }, { scale: undefined }],
  [{ ControlType: types.CheckBox, IsTogglePatternAvailable: true, ToggleToggleState: 1 }, { checked: true }],
  [
    { ControlType: types.Button, ToggleToggleState: 2, LegacyIAccessibleState: 0x100100 },
    { checked: undefined, isDefault: true },
  ],
  [
    { ClassName: "ToolbarWindow32", AutomationId: "1001", Name: "Address: C:\\Letters" },
    { filePart: "folder", name: "C:\\Letters" },
  ],
  [
    { BoundingRectangle: [-1920, 10, 80, 30], HelpText: "Find" },
    { bounds: { x: -1920, y: 10, width: 80, height: 30 }, name: "Find" },
  ],
])("%j means %j", (properties, facts) => expect(factsOf(properties)).toMatchObject(facts));

test("a shortcut and the process that it starts have one id", () => {
  const home = "C:\\Users\\Me\\AppData\\Local\\Chat";
  expect(idOf(`${home}\\Update.exe`, splitArguments('--processStart "Chat.exe"'))).toBe(
    idOf(`${home}\\app-1.2.3\\chat.exe`, []),
  );
  expect(idOf("C:\\Python\\pythonw.exe", splitArguments('-s "C:\\My Apps\\idle.pyw"'))).toBe(
    "c:\\python\\pythonw.exe c:\\my apps\\idle.pyw",
  );
});

const framed = { className: "App", style: win.WS_CAPTION, extended: 0, owned: false };

test.each([
  [{}, "normal"],
  [{ style: win.WS_POPUP }, "normal"],
  [{ className: "#32770" }, "dialog"],
  [{ owned: true }, "dialog"],
  [{ className: "#32768", style: win.WS_POPUP }, "popup"],
  [{ style: win.WS_POPUP, extended: win.WS_EX_TOOLWINDOW }, "popup"],
  [{ className: "Shell_TrayWnd" }, "shell"],
])("a window with %j is %s", (styles, kind) => expect(kindOf({ ...framed, ...styles })).toBe(kind));

test("other programs' click-through panes are left out, and Sayso's own are not", () => {
  const pane = { ...framed, extended: win.WS_EX_LAYERED | win.WS_EX_TRANSPARENT };
  expect([isSeeThrough(pane, "Overlay"), isSeeThrough(pane, "Sayso glow-top"), isSeeThrough(framed, "")]).toEqual([
    true,
    false,
    false,
  ]);
});
