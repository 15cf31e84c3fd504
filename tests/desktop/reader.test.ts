import { expect, test } from "vitest";
import { Reader } from "../../src/desktop/native/reader.ts";

// What Windows and macOS share, on trees made in memory.

const box = (y, height = 20) => ({ x: 0, y, width: 400, height });
let count = 0;

function node(role, name, bounds, { value, ...more } = {}, ...children) {
  const plain = { showing: true, enabled: true, focused: false, editable: false, multiline: false };
  const unlessSecret = (answer) => () => (role === "password" ? expect.unreachable("a password was read") : answer);
  const element = {
    ref: `e${++count}`,
    facts: { role, name, bounds, ...plain, ...more },
    refreshed: () => (element.gone ? undefined : element),
    parent: () => element.owner,
    children: (inView) => children.filter(({ facts }) => facts.showing || !inView),
    value: unlessSecret(value),
    field: unlessSecret({ text: value, selection: { start: 0, end: 0 } }),
    selectedText: () => "some words",
    select: unlessSecret(true),
  };
  for (const child of children) child.owner = element;
  return element;
}

function look(children, { kind = "normal", hit } = {}) {
  const root = node("group", "Title", box(0, 300), { isWindow: true }, ...children);
  const reader = new Reader({ rootsOf: () => [root], focused: () => hit, at: () => hit });
  const scope = { window: { kind, bounds: box(0, 300) }, popups: [] };
  const controls = reader.controls(scope);
  const refOf = (name) => controls.find((control) => control.name === name).ref;
  return { reader, scope, controls, refOf, inspect: (name) => reader.inspect(scope, refOf(name)) };
}

test("lists what is in view, cut to its page, without words that repeat a name or other windows' controls", () => {
  const page = node(
    ...["document", "Page", box(50, 100), {}],
    node("heading", "News", box(50), {}, node("text", "News", box(50))),
    node("item", "", box(70), {}, node("text", "First", box(70)), node("text", "row", box(70))),
    node("link", "Half", box(140)),
    node("link", "Below the page", box(200)),
  );
  const owned = node("group", "Owned", box(0), { isWindow: true }, node("button", "Elsewhere", box(0)));
  const { controls } = look([page, node("button", "Hidden", box(0), { showing: false }), owned]);
  expect(controls.map(({ name }) => name)).toEqual(["Page", "News", "First row", "Half"]);
  expect(controls.at(-1).bounds).toEqual(box(140, 10));
});

test("a password is listed and inspected, and never read", () => {
  const { reader, scope, inspect, refOf } = look([node("password", "Secret", box(0))]);
  expect(inspect("Secret")).not.toHaveProperty("value");
  expect(reader.readText(scope, refOf("Secret"))).toBeUndefined();
  expect(reader.select(scope, refOf("Secret"), { start: 0, end: 1 })).toBe(false);
});

test("gives the outermost page's address, a link's target, a file button, and a page's selection", () => {
  const link = node("link", "Terms", box(0), { value: "https://example.org/terms" });
  const frame = node("document", "Frame", box(0, 100), { value: "https://example.net" }, link);
  const upload = node("button", "Photo: No file chosen", box(120));
  const { inspect, reader, scope, refOf } = look([
    node("document", "Page", box(0, 300), { value: "https://example.org" }, frame, upload),
  ]);
  expect(inspect("Terms")).toMatchObject({ pageUrl: "https://example.org", linkUrl: "https://example.org/terms" });
  expect(inspect("Photo: No file chosen").picksFile).toBe(true);
  expect(reader.readText(scope, refOf("Page"))).toEqual({ text: "some words", selection: { start: 0, end: 10 } });
});

test("a file dialog gives its words, default button, folder and selected name", () => {
  const files = node(
    "list",
    "",
    box(40, 100),
    {},
    node("item", "a.txt", box(40)),
    node("item", "b.txt", box(60), { checked: true }),
  );
  const { inspect } = look(
    [
      node("toolbar", "C:\\Letters", box(0), { filePart: "folder" }),
      files,
      node("text", "File name:", box(150)),
      node("textbox", "Name", box(170), { filePart: "name", value: "" }),
      node("button", "Open", box(200), { isDefault: true }),
    ],
    { kind: "dialog" },
  );
  expect(inspect("Open")).toMatchObject({
    ancestors: [{ role: "filechooser", name: "Title" }],
    dialog: { text: "Title File name:", defaultButton: "Open" },
    files: { folder: "C:\\Letters", name: "b.txt" },
  });
});

test("a closed drop-down gives its options, which have no place on the screen", () => {
  const closed = { showing: false };
  const list = node("menu", "", box(0, 0), closed, node("menuitem", "Peru", box(20), closed));
  const { reader, scope, refOf, controls } = look([node("combobox", "Country", box(0), { value: "Peru" }, list)]);
  expect(controls).toMatchObject([{ name: "Country", value: "Peru" }]);
  const [option] = reader.entries(scope, refOf("Country"));
  expect(option).toMatchObject({ role: "option", name: "Peru", bounds: { width: 0, height: 0 } });
  expect(reader.inspect(scope, option.ref)).toMatchObject(option);
});

test("the control at a point is the button round the words, and never another window's", () => {
  const words = node("text", "Send", box(0));
  const own = look([node("button", "Send", box(0), {}, words)], { hit: words });
  expect(own.reader.controlAt(own.scope, { x: 1, y: 1 })).toMatchObject({ role: "button", name: "Send" });

  const foreign = node("button", "OK", box(0));
  const other = look([node("group", "Owned", box(0), { isWindow: true }, foreign)], { hit: foreign });
  expect(other.reader.controlAt(other.scope, { x: 1, y: 1 })).toBeUndefined();
  expect(other.reader.focusedControl(other.scope)).toBeUndefined();
});

test("a control is read afresh, and one that has gone gives nothing", () => {
  const button = node("button", "Preview", box(0));
  const { inspect } = look([button]);
  button.facts.name = "Send";
  expect(inspect("Preview").name).toBe("Send");
  button.gone = true;
  expect(inspect("Preview")).toBeUndefined();
});
