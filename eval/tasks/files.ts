import { call, finish } from "../../tests/model/server.ts";

const keys = (keys: string) => call("keys", { keys });
const click = (target: string, how?: string) => call("click", { target, how });
const type = (text: string) => call("type", { text });

/** A task in Thunar, in a folder with Archive/old.txt, letter.txt and report.txt. */
const filing = (name: string, request: string, isDone, script) => ({
  name: `files/${name}`,
  request,
  async setUp(place) {
    for (const file of ["Archive/old.txt", "letter.txt", "report.txt"]) await place.write(file, file);
    await place.start(["thunar", place.path()]);
  },
  isDone,
  script,
});

const holds =
  (files: string, archived = "old.txt") =>
  async (place) =>
    (await place.list()) === files && (await place.list("Archive")) === archived;

export const fileTasks = [
  filing("new-folder", "Make a folder called Taxes here.", holds("Archive,Taxes,letter.txt,report.txt"), [
    call("choose", { target: "File", item: "Create Folder" }),
    [type("Taxes"), click("Create"), finish("Taxes")],
  ]),
  filing("rename", "The file report.txt should be called summary.txt.", holds("Archive,letter.txt,summary.txt"), [
    [click("report.txt"), keys("f2")],
    [keys("ctrl+a"), type("summary.txt"), click("Rename"), finish("summary.txt")],
  ]),
  filing(
    "move",
    "I want letter.txt moved into the Archive folder.",
    holds("Archive,report.txt", "letter.txt,old.txt"),
    [
      [click("letter.txt"), keys("ctrl+x"), click("Archive", "double")],
      [keys("ctrl+v"), finish("old.txt")],
    ],
  ),
  filing("drag", "File report.txt away in Archive by dragging it.", holds("Archive,letter.txt", "old.txt,report.txt"), [
    call("look"),
    ({ id }) => [
      call("drag", { target: id("report.txt"), to: id("Archive") }),
      call("finish", { summary: "It is in Archive.", gone: "report.txt" }),
    ],
  ]),
  filing(
    "copy",
    "Archive should get a copy of report.txt.",
    holds("Archive,letter.txt,report.txt", "old.txt,report.txt"),
    [
      [click("report.txt"), keys("ctrl+c"), click("Archive", "double")],
      [keys("ctrl+v"), finish("old.txt")],
    ],
  ),
  filing("delete", "Get rid of letter.txt for good.", holds("Archive,report.txt"), [
    [click("letter.txt"), keys("shift+delete")],
    [click("Delete"), call("finish", { summary: "It is deleted.", gone: "letter.txt" })],
  ]),
  filing("look-inside", "Which file is in the Archive folder?", (_place, summary) => /\bold\b/i.test(summary), [
    click("Archive", "double"),
    ({ find }) => finish(find(/"(\w+\.txt)"/), `It holds ${find(/"(\w+\.txt)"/)}.`),
  ]),
];
