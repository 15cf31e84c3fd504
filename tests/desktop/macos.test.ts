import * as fc from "fast-check";
import { expect, test } from "vitest";
import { modifiers, namedKeys } from "../../src/core/chord.ts";
import { blankBitmap, paintRgba } from "../../src/desktop/bitmaps.ts";
import { factsOf } from "../../src/desktop/macos/facts.ts";
import { activityOf, chordEvents, clickEvents, eventTypes, textEvents } from "../../src/desktop/macos/input-events.ts";
import { appOfBundle, argumentsIn, bundleOf, flipped, windowsIn } from "../../src/desktop/macos/naming.ts";

// The macOS back end's logic, which needs no Mac.

const [command, shift] = [0x100000, 0x20000];
const pressOf = (modifiers, key, layout = []) => chordEvents({ modifiers, key }, layout)[0];

test("every chord is one key down and up, so no modifier is ever held", async () => {
  const property = fc.property(fc.subarray([...modifiers]), fc.constantFrom(...namedKeys, ..."az09+/"), (held, key) => {
    const [down, ...rest] = chordEvents({ modifiers: held, key }, []);
    expect(down).toMatchObject({ down: true, keycode: expect.any(Number) });
    expect(rest).toEqual([{ ...down, down: false }]);
  });
  await fc.assert(property, { seed: 1 });
});

test("a shortcut's key is the layout's, else the US one", () => {
  const french = Object.assign([], { 0: "q", 12: "a" });
  expect(pressOf(["super"], "a", french)).toMatchObject({ keycode: 12, flags: command });
  expect([..."cvqt1l`"].map((key) => pressOf(["super"], key).keycode)).toEqual([
    0x08, 0x09, 0x0c, 0x11, 0x12, 0x25, 0x32,
  ]);
  expect(pressOf(["super"], "+")).toMatchObject({ keycode: 0x18, flags: command | shift });
  expect(() => pressOf(["super"], "ж")).toThrow("lacks a key");
});

test("text goes as whole characters, and a double click counts its clicks", () => {
  expect(textEvents("É😀").map(({ text }) => text)).toEqual(["É", "É", "😀", "😀"]);
  expect(
    clickEvents({ x: 1, y: 2 }, { button: "right", count: 2 }).map(({ type, clicks }) => [type, clicks].join()),
  ).toEqual(["5,0", "3,1", "4,1", "3,2", "4,2"]);
});

test("a held key goes as the click's flag", () => {
  const events = clickEvents({ x: 1, y: 2 }, { button: "left", count: 1, holding: "super" });
  expect(events.map(({ flags }) => flags)).toEqual([undefined, command, command]);
});

test("only hardware's events are physical, and Sayso's own are not reported", () => {
  const hardware = { sourcePid: 0, sourceState: 1, isOwn: false };
  const seen = (origin, type = eventTypes.leftDown) =>
    activityOf(type, { x: -5.5, y: 2.2 }, { ...hardware, ...origin });
  expect(seen({})).toEqual({ kind: "press", source: "physical", point: { x: -6, y: 2 } });
  expect(seen({}, eventTypes.keyDown)).toEqual({ kind: "key", source: "physical" });
  expect([seen({ sourcePid: 501 }).source, seen({ sourceState: 0 }).source]).toEqual(["software", "software"]);
  expect([seen({ isOwn: true }), seen({}, eventTypes.leftUp)]).toEqual([undefined, undefined]);
});

const extras = {
  value: () => 1,
  label: () => "Label",
  isWritable: () => true,
  hasChildren: () => true,
  isDefault: () => true,
};

test.each([
  [{ AXRole: "AXTextArea" }, { role: "textbox", multiline: true, editable: true, name: "Label" }],
  [{ AXRole: "AXTextField", AXSubrole: "AXSearchField" }, { role: "searchbox" }],
  [
    { AXRole: "AXCheckBox", AXTitle: "Subscribe" },
    { role: "checkbox", name: "Subscribe", checked: true },
  ],
  [
    { AXRole: "AXButton", AXSubrole: "AXCloseButton" },
    { role: "button", name: "Close", isDefault: true },
  ],
  [
    { AXRole: "AXMenuItem", AXSize: [0, 0] },
    { role: "menu", showing: false },
  ],
  [{ AXRole: "AXRow", AXDisclosing: false }, { expanded: false }],
  [{ AXRole: "AXSlider", AXMinValue: 0, AXMaxValue: 5 }, { scale: { least: 0, most: 5, at: 1 } }],
  [{ AXRole: "AXSheet", AXIdentifier: "save-panel" }, { role: "filechooser" }],
  [
    { AXRole: "AXWindow", AXPosition: [-800.4, 25], AXSize: [640, 480] },
    { isWindow: true, bounds: { x: -800, y: 25, width: 640, height: 480 } },
  ],
])("%j means %j", (attributes, facts) => expect(factsOf(attributes, extras)).toMatchObject(facts));

test("a secure field is a password, and its value is not asked for", () => {
  const secret = { ...extras, value: () => expect.unreachable("a password was read") };
  expect(factsOf({ AXRole: "AXTextField", AXSubrole: "AXSecureTextField" }, secret).role).toBe("password");
});

test("an app is its outermost bundle, named as Finder shows it", () => {
  const path = bundleOf(
    "/Applications/Visual Studio Code.app/Contents/Frameworks/Code Helper.app/Contents/MacOS/Code Helper",
  );
  expect(appOfBundle(path, { CFBundleIdentifier: "com.microsoft.VSCode", CFBundleName: "Code" })).toEqual({
    id: "com.microsoft.VSCode",
    name: "Visual Studio Code",
    categories: [],
    otherNames: ["Code"],
  });
  expect(
    bundleOf(
      "/System/Library/Frameworks/Security.framework/MachServices/SecurityAgent.bundle/Contents/MacOS/SecurityAgent",
    ),
  ).toMatch(/SecurityAgent\.bundle$/);
  expect(bundleOf("/usr/bin/python3")).toBeUndefined();
});

test("a process's arguments are read without its environment", () => {
  expect(argumentsIn(Buffer.from("\x03\0\0\0/usr/bin/python3\0\0\0\0python3\0-s\0app.py\0HOME=/Users/me\0"))).toEqual([
    "-s",
    "app.py",
  ]);
});

test("windows keep their order, the Dock is cut to its strip, and minimised ones follow", () => {
  const info = (id, layer, more = {}) => ({
    ...{
      kCGWindowNumber: id,
      kCGWindowOwnerPID: 7,
      kCGWindowLayer: layer,
      kCGWindowAlpha: 1,
      kCGWindowIsOnscreen: true,
    },
    kCGWindowBounds: { X: 0, Y: 0, Width: 1440, Height: 900 },
    ...more,
  });
  const shown = [info(1, 101), info(2, 20), info(3, 0, { kCGWindowAlpha: 0 }), info(4, 8), info(5, 0)];
  const away = [
    info(6, 0, { kCGWindowIsOnscreen: undefined, kCGWindowName: "Notes" }),
    info(7, 0, { kCGWindowIsOnscreen: undefined }),
  ];
  const workArea = flipped({ x: 0, y: 70, width: 1440, height: 805 }, 900);
  const windows = windowsIn(shown, [...away, ...shown], [workArea]);
  expect(windows.map(({ id, kind, visible }) => [id, kind, visible].join())).toEqual([
    ...["1,popup,true", "2,shell,true", "4,dialog,true", "5,normal,true", "6,normal,false"],
  ]);
  expect(windows[1].bounds).toEqual({ x: 0, y: 830, width: 1440, height: 70 });
});

test("each display's part is painted at its place in a picture", () => {
  const bitmap = blankBitmap({ x: -1, y: 10, width: 3, height: 2 });
  paintRgba(bitmap, { x: 0, y: 11, width: 2, height: 1 }, new Uint8Array(8).fill(9));
  expect([...bitmap.pixels].filter((_, index) => index % 4 === 0)).toEqual([0, 0, 0, 0, 9, 9]);
});
