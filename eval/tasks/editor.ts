import { call, finish } from "../../tests/model/server.ts";

const look = call("look");
const keys = (keys: string) => call("keys", { keys });
const type = (text: string) => call("type", { text });
const save = keys("ctrl+s");

/** A task on notes.txt, open in Mousepad. It is done when the saved file holds `after`. */
const editing = (name: string, request: string, before: string, after: string, script) => ({
  name: `editor/${name}`,
  request,
  async setUp(place) {
    await place.write("notes.txt", before);
    await place.start(["mousepad", place.path("notes.txt")]);
  },
  isDone: async (place) => (await place.read("notes.txt")) === after,
  script,
});

export const editorTasks = [
  {
    name: "editor/new-note",
    request: 'I need a new Mousepad note that says "call the dentist".',
    isDone: async (place) => (await place.documentText())?.trim().toLowerCase() === "call the dentist",
    script: [[call("open", { name: "Mousepad" }), type("call the dentist"), finish("call the dentist")]],
  },
  editing("write", 'This file should say "back at noon". Save it too.', "", "back at noon", [
    [type("back at noon"), save, finish("back at noon")],
  ]),
  editing("append", "Add eggs as the last line of this list, and save it.", "milk\nbread\n", "milk\nbread\neggs", [
    [keys("ctrl+end"), type("eggs"), save, finish("bread eggs")],
  ]),
  editing("prepend", 'Give this list the first line "Shopping", and save it.', "milk\nbread", "Shopping\nmilk\nbread", [
    [keys("ctrl+home"), type("Shopping\n"), save, finish("Shopping milk")],
  ]),
  editing("fix-spelling", "Fix the spelling mistake and save the file.", "See you tomorow.", "See you tomorrow.", [
    look,
    ({ find }) => [keys("ctrl+a"), type(find(/= "(.*)"/).replace("tomorow", "tomorrow")), save, finish("tomorrow")],
  ]),
  editing("remove-line", "Take the pears off this list and save it.", "apples\npears\nplums", "apples\nplums", [
    look,
    [keys("ctrl+home, down, shift+down, backspace"), save, call("finish", { summary: "It is off.", gone: "pears" })],
  ]),
  editing("sort", "Sort these lines alphabetically and save the file.", "pear\napple\nfig", "apple\nfig\npear", [
    call("read"),
    ({ find }) => [
      keys("ctrl+a"),
      type(
        find(/pear.*?fig/)
          .split("\\n")
          .sort()
          .join("\n"),
      ),
      save,
      finish("fig pear"),
    ],
  ]),
  editing("upper-case", "Turn all of this into capitals and save it.", "keep out", "KEEP OUT", [
    [keys("ctrl+a"), call("choose", { target: "Edit", item: "Convert > To Uppercase" }), save, finish("KEEP OUT")],
  ]),
  {
    ...editing("save-as", "Keep a copy of this under the name backup.txt, in the same folder.", "draft", "draft", [
      call("choose", { target: "File", item: "Save As" }),
      [call("type", { target: "Name", text: "backup.txt\n" }), finish("backup.txt")],
    ]),
    isDone: async (place) =>
      (await place.read("backup.txt")) === "draft" && (await place.read("notes.txt")) === "draft",
  },
  {
    ...editing(
      "long-text",
      "What is the door code in this file?",
      `${"Nothing to see on this line.\n".repeat(60)}The door code is 4821.\n${"More filler.\n".repeat(40)}`,
      "",
      [call("read"), ({ find }) => `It is ${find(/code is (\d+)/)}.`],
    ),
    isDone: (_place, summary) => summary.includes("4821"),
  },
];
